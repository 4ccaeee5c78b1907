"""Noun phrases, amounts and conditions."""

import re

from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.happenings import Player
from cardjudge.magic.wording.grammar import NOTHING, article, either, in_a_row, listed, pluralised, t
from cardjudge.magic.wording.happenings import event_clause
from cardjudge.magic.wording.set_phrases import (
    HOSTS,
    OPPOSITES,
    OPS,
    PLACES,
    RESULTS,
    SIMPLE,
    SPELL_OR_PERMANENT,
    STATUS,
)
from cardjudge.magic.wording.terms import term


def _flat(test: v.Predicate | None) -> tuple[v.Predicate, ...]:
    if isinstance(test, v.AllOf):
        return tuple(each for part in test.tests for each in _flat(part))
    return () if test is None else (test,)


def _is_noun(test: v.Predicate) -> bool:
    if isinstance(test, v.AnyOf):
        return bool(test.tests) and all(any(map(_is_noun, _flat(each))) for each in test.tests)
    if isinstance(test, v.Is):
        quality = test.quality
        return isinstance(quality, str) and quality not in tuple(v.Color) and quality not in v.SUPERTYPES
    return isinstance(test, v.IsPlayer)


def _lower(word: str) -> Text:
    return Text(word.lower(), term(word).ja) if word in v.NOT_SUBTYPES else term(word)


class Nouns:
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

    def noun(
        self,
        test: v.Predicate | None,
        zone: v.Zone = v.Zone.BATTLEFIELD,
        plural: bool = False,
        default: Text | None = None,
        marker: str = "",
    ) -> Text:
        """Without an article: "other white creature that you control".

        In Japanese `marker` stands after the relative clauses, where it cannot be taken for part of one.
        """
        tests = list(_flat(test))
        if zone is v.Zone.ANYWHERE and SPELL_OR_PERMANENT in tests:
            rest_of_it = v.AllOf(tuple(each for each in tests if each != SPELL_OR_PERMANENT))
            return either((self.noun(rest_of_it, v.Zone.STACK, plural), self.noun(rest_of_it, plural=plural)))
        place = NOTHING
        if zone in PLACES:
            place = NOTHING if zone in (v.Zone.BATTLEFIELD, v.Zone.STACK) else PLACES[zone]
        else:
            owner = next((each for each in tests if isinstance(each, v.OwnedBy | v.ControlledBy)), None)
            tests = [each for each in tests if each is not owner]
            whose = t("a", "") if owner is None else self.owning(owner.player)
            place = t("in {0} {1}", "{0}{1}にある", whose, term(zone))
        nouns = sorted(
            filter(_is_noun, tests),
            key=lambda each: (
                v.CARD_TYPES.index(each.quality)
                if isinstance(each, v.Is) and each.quality in v.CARD_TYPES
                else -1
            ),
        )
        heads = [
            self._head(each, plural and each is nouns[-1] and zone is v.Zone.BATTLEFIELD) for each in nouns
        ]
        if zone is not v.Zone.BATTLEFIELD or not heads:
            kinds = {
                v.Zone.BATTLEFIELD: t("permanent", "パーマネント"),
                v.Zone.STACK: t("spell", "呪文"),
                v.Zone.ANYWHERE: t("object", "オブジェクト"),
            }
            last = default or kinds.get(zone, t("card", "カード"))
            heads.append(Text(pluralised(last.en) if plural else last.en, last.ja))
        rest = sorted((each for each in tests if not _is_noun(each)), key=lambda each: each != v.OTHER)
        before = [word for each in rest if (word := self._adjective(each))]
        after = [*(self._relative(each) for each in rest if not self._adjective(each)), place]
        head, adjectives = in_a_row(heads, ja="・"), in_a_row(before)
        head = Text(head.en, head.ja.replace("土地・カード", "土地カード"))
        return Text(
            in_a_row((adjectives, head, *after)).en,
            "".join(each.ja for each in (*after[::-1], Text("", marker), adjectives, head)),
        )

    def _head(self, test: v.Predicate, plural: bool) -> Text:
        if isinstance(test, v.AnyOf):
            return either(self.noun(each, plural=plural) for each in test.tests)
        word = (
            _lower(test.quality)
            if isinstance(test, v.Is) and isinstance(test.quality, str)
            else t("player", "プレイヤー")
        )
        return Text(pluralised(word.en), word.ja) if plural else word

    def _adjective(self, test: v.Predicate) -> Text | None:
        match test:
            case v.Not(v.Among(v.This())):
                return t("other", "他の")
            case v.Is(str(word)):
                return Text(_lower(word).en, term(word).ja + ("" if word in v.SUPERTYPES else "の"))
            case v.Not(v.Is(str(word))):
                return t(
                    "non{0}{1}",
                    "{1}でない",
                    "" if _lower(word).en.islower() else "-",
                    Text(_lower(word).en, term(word).ja.removesuffix("の")),
                )
            case v.Has(status):
                return Text(*STATUS[status][:2])
            case v.Not(v.Has(status)):
                english = STATUS[status][0]
                return Text(OPPOSITES.get(english, f"non{english}"), STATUS[status][2])
            case v.AnyOf(tests) if tests and all(words := [self._adjective(each) for each in tests]):
                return listed((word for word in words if word), " or ", "、または")
        return None

    def _relative(self, test: v.Predicate) -> Text:
        match test:
            case v.ControlledBy(player):
                return t(
                    "that {0} [controls|control]",
                    "{0}がコントロールする",
                    self.ref(player),
                    plural=self.is_plural(player),
                )
            case v.OwnedBy(player):
                return t(
                    "that {0} [owns|own]",
                    "{0}がオーナーである",
                    self.ref(player),
                    plural=self.is_plural(player),
                )
            case v.Not(v.ControlledBy(player)):
                return t("not controlled by {0}", "{0}がコントロールしていない", self.ref(player))
            case v.Is(v.Chosen() as chosen):
                return t("of {0}", "{0}の", self.ref(chosen))
            case v.Among(ref):
                return t("that is {0}", "{0}である", self.ref(ref))
            case v.Not(v.Among(ref)):
                return t("other than {0}", "{0}以外の", self.ref(ref))
            case v.InZone(zone):
                return PLACES.get(zone) or t("in a {0}", "{0}にある", term(zone))
            case v.Named(name):
                return t("named {0}", "名前が{0}である", self.word(name))
            case v.HasKeyword(name):
                return t("with {0}", "{0}を持つ", term(name))
            case v.Not(v.HasKeyword(name)):
                return t("without {0}", "{0}を持たない", term(name))
            case v.HasCounter(kind):
                return t(
                    "with any {0}counter",
                    "{0}カウンターが置かれている",
                    t("{0} ", "{0}", term(kind)) if kind else "",
                )
            case v.Not(v.HasCounter(kind)):
                return t(
                    "with no {0}counter",
                    "{0}カウンターが置かれていない",
                    t("{0} ", "{0}", term(kind)) if kind else "",
                )
            case v.Marked(mark):
                return t('marked "{0}"', "「{0}」の状態である", term(mark))
            case v.With(stat, op, amount):
                return t("with {0} {1}", "{0}が{1}の", term(stat), t(*OPS[op], self.amount(amount)))
            case v.Shares(aspect, ref):
                return t("with a {0} in common with {1}", "{1}と共通の{0}を持つ", term(aspect), self.ref(ref))
            case v.AttachedTo(ref):
                return t("attached to {0}", "{0}についている", self.ref(ref))
            case v.InCombatWith(ref, role):
                en, ja = {
                    "blocking": ("blocking {0}", "{0}をブロックしている"),
                    "blocked by": ("blocked by {0}", "{0}にブロックされている"),
                    "either": ("blocking or blocked by {0}", "{0}とブロックの関係にある"),
                }[role]
                return t(en, ja, self.ref(ref))
            case v.Attacking(ref):
                return t("attacking {0}", "{0}を攻撃している", self.ref(ref))
            case v.Targeting(inner):
                return t("that targets {0}", "{0}を対象とする", self.one(inner))
            case v.AnyOf(tests) if all(isinstance(each, v.InZone) for each in tests):
                return listed(map(self._relative, tests), " or ", "か、")
            case v.AnyOf(tests):
                return t("that is {0}", "{0}である", either(map(self.one, tests)))
            case v.Not(inner) if not _is_condition(inner):
                return t("that is not {0}", "{0}ではない", self.one(inner, t("one", "もの")))
        return t("such that {0}", "「{0}」を満たす", self.condition(test))

    def one(self, test: v.Predicate | None, default: Text | None = None) -> Text:
        """With an article, or by name if the filter only points at something."""
        if isinstance(test, v.Among):
            return self.ref(test.ref)
        if isinstance(test, v.AnyOf) and not _is_noun(test):
            return either(self.one(each, default) for each in test.tests)
        tests = _flat(test)
        named = next((each for each in tests if isinstance(each, v.Among)), None)
        if named is not None:
            rest = v.AllOf(tuple(each for each in tests if each is not named))
            return t("{0}, being {1},", "{1}である{0}", self.ref(named.ref), self.one(rest, t("one", "もの")))
        return article(self.noun(test, default=default))

    def word(self, word: object) -> Text:
        return self.ref(word) if isinstance(word, v.Ref) else _lower(str(word))

    def things(self, ref: v.Ref) -> Text:
        """As what is counted: "creatures that you control"."""
        return self.noun(ref.filter, ref.zone, plural=True) if isinstance(ref, v.Each) else self.ref(ref)

    def amount(self, amount: v.Amount) -> Text:
        match amount:
            case int():
                return Text(str(amount), str(amount))
            case v.X():
                return t("X", "X")
            case v.ThatMuch():
                return t("that amount", "その値")
            case v.Paid(keyword):
                return t(
                    "the number of times its {0} cost was paid", "{0}・コストを支払った回数", term(keyword)
                )
            case v.Count(ref):
                return t("the number of {0}", "{0}の数", self.things(ref))
            case v.StatOf(stat, ref, take):
                if take == "total" and not isinstance(ref, v.Each):
                    return t("{1} {0}", "{1}{0}", term(stat), self.owning(ref))
                ja = {"total": "合計", "greatest": "最大値", "least": "最小値"}[take]
                return t("the {2} {0} of {1}", "{1}の{0}の{2}", term(stat), self.things(ref), Text(take, ja))
            case v.CountersOn(kind, ref):
                return t(
                    "the number of {0}counters on {1}",
                    "{1}の{0}カウンターの数",
                    t("{0} ", "{0}", term(kind)) if kind else "",
                    self.things(ref),
                )
            case v.Distinct(aspect, ref):
                return t(
                    "the number of different {0}s among {1}",
                    "{1}の中の{0}の種類数",
                    term(aspect),
                    self.things(ref),
                )
            case v.Symbols(colors, ref) if ref == v.Each(v.YOURS):
                return t("your devotion to {0}", "あなたの{0}への信心", listed(map(self.word, colors)))
            case v.Symbols(colors, ref):
                return t(
                    "the number of {0} symbols in the costs of {1}",
                    "{1}のマナ・コストに含まれる{0}のシンボルの数",
                    either(map(self.word, colors)),
                    self.things(ref),
                )
            case v.Depth(test, of):
                return t(
                    "as many as it takes to reach {0} in {1} library",
                    "{1}ライブラリーで最初の{0}までの枚数",
                    self.one(test),
                    self.owning(of),
                )
            case v.Resolutions():
                return t(
                    "the number of times this turn that this ability has resolved",
                    "このターンにこの能力が解決された回数",
                )
            case v.Sum(amounts):
                return in_a_row(map(self.amount, amounts), " plus ", "＋")
            case v.Times(-1, inner):
                return t("minus {0}", "マイナス{0}", self.amount(inner))
            case v.Times(factor, inner):
                return t("{0} times {1}", "{1}の{0}倍", self.amount(factor), self.amount(inner))
            case v.Divided(inner, by, round_up):
                return t(
                    "{0} divided by {1}, rounded {2}",
                    "{0}÷{1}（端数{2}）",
                    self.amount(inner),
                    by,
                    t("up", "切り上げ") if round_up else t("down", "切り捨て"),
                )
            case v.Depending(condition, then, otherwise):
                return t(
                    "{1} if {0}, or else {2}",
                    "{0}なら{1}、そうでなければ{2}",
                    self.condition(condition),
                    self.amount(then),
                    self.amount(otherwise),
                )
            case v.Happened(event, total, last_turn):
                when = t("last turn", "直前のターン") if last_turn else t("this turn", "このターン")
                en, ja = (
                    ("the total amount {1} of this: {0}", "{1}に「{0}」の総量")
                    if total
                    else ("the number of times {1} that {0}", "{1}に「{0}」が起きた回数")
                )
                return t(en, ja, event_clause(self, event), when)
            case v.Chosen():
                return self.ref(amount)
        raise TypeError(amount)

    def count(self, amount: v.Amount) -> Text:
        """An amount that stands before a noun."""
        return (
            self.amount(amount)
            if isinstance(amount, int | v.X)
            else t("({0})", "（{0}）", self.amount(amount))
        )

    def condition(self, test: v.Predicate) -> Text:
        match test:
            case v.AllOf(tests) if any(map(_is_condition, tests)):
                return listed(map(self.condition, tests), ja="、かつ")
            case v.AnyOf(tests) if any(map(_is_condition, tests)):
                return listed(map(self.condition, tests), " or ", "、または")
            case v.Exists(v.Each(inner, zone)):
                return t("there is {0}", "{0}がある", article(self.noun(inner, zone)))
            case v.Exists(ref):
                return t("{0} exists", "{0}がある", self.ref(ref))
            case v.Not(v.Exists(v.Each(inner, zone))):
                return t("there is no {0}", "{0}がない", self.noun(inner, zone))
            case v.Fits(ref, v.HasCounter() | v.HasKeyword() | v.Not(v.HasCounter()) | v.With() as inner):
                having = self._relative(inner)
                japanese = re.sub("の$", "である", having.ja)
                return t(
                    "{0} [has|have] {1}",
                    "{0}に{1}" if japanese.endswith(("置かれている", "置かれていない")) else "{0}が{1}",
                    self.ref(ref),
                    Text(having.en.removeprefix("with ").replace("any ", "a "), japanese),
                    plural=self.is_plural(ref),
                )
            case v.Fits(ref, inner):
                text = t(
                    "{0} [is|are] {1}",
                    "{0}が{1}である",
                    self.ref(ref),
                    self._quality(inner),
                    plural=self.is_plural(ref),
                )
                return Text(text.en, re.sub("(?<=[るつい])ものである$", "", text.ja))
            case v.Not(v.Fits(ref, inner)):
                return t(
                    "{0} [is|are] not {1}",
                    "{0}が{1}でない",
                    self.ref(ref),
                    self._quality(inner),
                    plural=self.is_plural(ref),
                )
            case v.Compare(v.Paid(keyword), ">=", 1):
                return t("its {0} cost was paid", "{0}・コストが支払われていた", term(keyword))
            case v.Compare(left, op, right):
                return t("{0} is {1}", "{0}が{1}である", self.amount(left), t(*OPS[op], self.amount(right)))
            case v.TurnOf(player):
                return t("it is {0} turn", "{0}ターンである", self.owning(player))
            case v.During(part):
                return t("it is a {0}" if part[0] in "mc" else "it is an {0}", "{0}中である", term(part))
            case v.ChoiceIs(word):
                return t('"{0}" was chosen', "「{0}」が選ばれていた", word)
            case v.Not(inner) if _is_condition(inner):
                return t("it is not so that {0}", "「{0}」でない", self.condition(inner))
        return t("it is {0}", "それが{0}である", self._quality(test))

    def _quality(self, test: v.Predicate) -> Text:
        tests = _flat(test)
        if any(map(_is_noun, tests)) or len(tests) != 1:
            return self.one(test)
        word = self._adjective(test) or self._relative(test)
        english = word.en if not word.en.startswith(("with", "that", "such")) else f"one {word.en}"
        return Text(english, word.ja.removesuffix("の") if word.ja.endswith("の") else word.ja + "もの")


def _is_condition(test: v.Predicate) -> bool:
    if isinstance(test, v.Not):
        return _is_condition(test.test)
    if isinstance(test, v.AllOf | v.AnyOf):
        return any(map(_is_condition, test.tests))
    return isinstance(test, v.Exists | v.Fits | v.Compare | v.TurnOf | v.During | v.ChoiceIs)
