"""Particular objects and players: "this", "target creature", "its owner"."""

from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.settled_words import Player
from cardjudge.magic.text.noun_parts import HOSTS, RESULTS, SIMPLE
from cardjudge.magic.text.nouns import Nouns
from cardjudge.magic.text.phrases import NOTHING, article, either, listed, t
from cardjudge.magic.text.terms import term


class References(Nouns):
    """Remembers which targets and choices one ability has already introduced."""

    def __init__(self, host: str | None = None) -> None:
        self.host = host
        self.this = Text("this", "これ")
        self.introduced: set[v.Ref] = set()

    def ref(self, ref: v.Ref) -> Text:
        if ref == v.Linked(v.Zone.BATTLEFIELD):
            return Text("what this put onto the battlefield", "これが戦場に出したもの")
        if type(ref) in SIMPLE:
            return SIMPLE[type(ref)]
        match ref:
            case v.This():
                return self.this
            case v.Host(v.This()):
                return HOSTS[self.host]
            case v.Host(of):
                return t("what {0} is attached to", "{0}がついているもの", self.ref(of))
            case Player(number):
                return Text(PLAYER_NAMES[number], PLAYER_NAMES[number])
            case v.ControllerOf(of):
                return t("{0} controller", "{0}コントローラー", self.owning(of))
            case v.OwnerOf(of):
                return t("{0} owner", "{0}オーナー", self.owning(of))
            case v.Each(test, zone):
                return t("each {0}", "{0}", self.noun(test, zone, marker="すべての"))
            case v.Target() | v.Pick():
                return self._chosen_ones(ref)
            case v.Top(count, of, zone):
                cards = Text("card", "1枚") if count == 1 else t("{0} cards", "{0}枚", self.amount(count))
                return t("the top {0} of {1} {2}", "{1}{2}の上から{0}", cards, self.owning(of), term(zone))
            case v.That(role):
                return {
                    "subject": t("that one", "それ"),
                    "other": t("the other one", "その相手"),
                    "player": t("that player", "そのプレイヤー"),
                }[role]
            case v.Result(outcome):
                return RESULTS[outcome]
            case v.Both(refs):
                return listed(map(self.ref, refs))
            case v.Only(of, test):
                return t(
                    "each {1} among {0}",
                    "{0}のうちの{1}",
                    self.ref(of),
                    self.noun(test, default=t("one", "もの")),
                )
            case v.Newest(of):
                return t("the latest of {0}", "{0}のうち最後のもの", self.ref(of))
            case v.Same(of):
                again = ref in self.introduced
                if again and any(isinstance(each, v.Pick) and each.among == ref for each in self.introduced):
                    return t("the rest", "残り")
                self.introduced.add(ref)
                return t("those", "それら") if again else self.ref(of)
            case v.Chosen(aspect):
                return t("the chosen {0}", "選ばれた{0}", term(aspect))
            case v.ValuesOf(aspect, of):
                return t("each {0} of {1}", "{1}の持つ{0}", term(aspect), self.ref(of))
        raise TypeError(ref)

    def is_plural(self, ref: v.Ref) -> bool:
        return (
            isinstance(ref, v.You | v.Both)
            or (isinstance(ref, v.Target | v.Pick) and ref.most != 1)
            or (isinstance(ref, v.Same) and ref in self.introduced)
        )

    def owning(self, ref: v.Ref) -> Text:
        name = self.ref(ref)
        return Text(
            {"you": "your", "it": "its", "this": "this one's"}.get(name.en, f"{name.en}'s"), f"{name.ja}の"
        )

    def _chosen_ones(self, ref: v.Target | v.Pick) -> Text:
        many = ref.most != 1
        if ref == v.ANY_TARGET and ref not in self.introduced:
            self.introduced.add(ref)
            return t("any target", "任意の対象1つ")
        first = isinstance(ref, v.Target) and ref not in self.introduced
        marker = "対象の" if first else ""
        if isinstance(ref, v.Target) and (ref.filter is None or ref.players is not None):
            player = t("opponent", "対戦相手") if ref.players == v.Opponent() else t("player", "プレイヤー")
            player = Text(player.en + "s" * many, player.ja)
            kind = player if ref.filter is None else either((self.noun(ref.filter, ref.zone, many), player))
        elif isinstance(ref, v.Pick) and ref.among is not None:
            kind = t(
                "{0} from among {1}",
                "{1}のうちの{0}",
                self.noun(ref.filter, plural=many, default=t("card", "カード")),
                self.ref(ref.among) if ref not in self.introduced else NOTHING,
            )
        elif isinstance(ref, v.Pick) and ref.own and ref.by == v.You():
            kind = self.noun(v.all_of(ref.filter or v.ANY_OBJECT, v.YOURS), ref.zone, many)
        else:
            kind = self.noun(ref.filter, ref.zone, many, marker=marker)
        if ref in self.introduced:
            several = sum(isinstance(each, type(ref)) for each in self.introduced) > 1
            if several:
                return t("that {0}", "その{0}", kind)
            if isinstance(ref, v.Target) and ref.filter is None:
                return t("that player", "そのプレイヤー")
            return t("those", "それら") if many else t("it", "それ")
        self.introduced.add(ref)
        if isinstance(ref, v.Target):
            japanese = kind.ja if marker in kind.ja else marker + kind.ja
            kind = Text(f"target {kind.en}", japanese)
            kind = t("other {0}", "それとは別の{0}", kind) if ref.another else kind
        elif ref.at_random:
            kind = t("{0} taken at random", "無作為に選んだ{0}", kind)
        elif ref.by != v.You():
            own = t(" from their own", "自分のものから") if ref.own and ref.among is None else NOTHING
            kind = t("{0} chosen by {1}{2}", "{1}が{2}選んだ{0}", kind, self.ref(ref.by), own)
        if ref.most is None:
            return (
                t("any number of {0}", "望む数の{0}", kind)
                if ref.least == 0
                else t("at least {1} {0}", "{1}つ以上の{0}", kind, self.amount(ref.least))
            )
        if ref.least == ref.most:
            if many:
                return t("{1} {0}", "{0}{1}つ", kind, self.amount(ref.most))
            unit = "人" if isinstance(ref, v.Target) and ref.filter is None else "つ"
            return t("{0}", "{0}1" + unit, kind if kind.en.startswith("target") else article(kind))
        if ref.least == 0:
            return t("up to {1} {0}", "{0}最大{1}つ", kind, self.amount(ref.most))
        return t("{1} to {2} {0}", "{0}{1}～{2}つ", kind, self.amount(ref.least), self.amount(ref.most))
