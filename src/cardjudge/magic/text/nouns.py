"""Filters, as noun phrases: "other white creature that you control"."""

from abc import ABC, abstractmethod

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.text.noun_parts import OPPOSITES, OPS, PLACES, SPELL_OR_PERMANENT, STATUS
from cardjudge.magic.text.phrases import NOTHING, article, either, in_a_row, listed, pluralised, t
from cardjudge.magic.text.terms import counter_kind, term


def flat(test: v.Predicate | None) -> tuple[v.Predicate, ...]:
    if isinstance(test, v.AllOf):
        return tuple(each for part in test.tests for each in flat(part))
    return () if test is None else (test,)


def is_noun(test: v.Predicate) -> bool:
    if isinstance(test, v.AnyOf):
        return bool(test.tests) and all(any(map(is_noun, flat(each))) for each in test.tests)
    if isinstance(test, v.Is):
        quality = test.quality
        return isinstance(quality, str) and quality not in tuple(v.Color) and quality not in v.SUPERTYPES
    return isinstance(test, v.IsPlayer)


def is_condition(test: v.Predicate) -> bool:
    if isinstance(test, v.Not):
        return is_condition(test.test)
    if isinstance(test, v.AllOf | v.AnyOf):
        return any(map(is_condition, test.tests))
    return isinstance(test, v.Exists | v.Fits | v.Compare | v.TurnOf | v.During | v.ChoiceIs)


def _place_in_type_line(test: v.Predicate) -> int:
    return v.CARD_TYPES.index(test.quality) if isinstance(test, v.Is) and test.quality in v.CARD_TYPES else -1


def _lower(word: str) -> Text:
    return Text(word.lower(), term(word).ja) if word in v.NOT_SUBTYPES else term(word)


class Nouns(ABC):
    """Any kind of phrase can stand inside any other, so each kind adds to this one class."""

    @abstractmethod
    def ref(self, ref: v.Ref) -> Text: ...

    @abstractmethod
    def is_plural(self, ref: v.Ref) -> bool: ...

    @abstractmethod
    def owning(self, ref: v.Ref) -> Text: ...

    @abstractmethod
    def amount(self, amount: v.Amount) -> Text: ...

    @abstractmethod
    def condition(self, test: v.Predicate) -> Text: ...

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
        tests = list(flat(test))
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
        nouns = sorted(filter(is_noun, tests), key=_place_in_type_line)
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
        rest = sorted((each for each in tests if not is_noun(each)), key=lambda each: each != v.OTHER)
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
        word = _lower(str(test.quality)) if isinstance(test, v.Is) else t("player", "プレイヤー")
        return Text(pluralised(word.en), word.ja) if plural else word

    def _adjective(self, test: v.Predicate) -> Text | None:
        match test:
            case v.Not(v.Among(v.This())):
                return t("other", "他の")
            case v.Is(str(word)):
                return Text(_lower(word).en, term(word).ja + ("" if word in v.SUPERTYPES else "の"))
            case v.Not(v.Is(str(word))):
                english = _lower(word).en
                hyphen = "" if english.islower() else "-"
                return Text(f"non{hyphen}{english}", term(word).ja.removesuffix("の") + "でない")
            case v.Has(status):
                return Text(*STATUS[status][:2])
            case v.Not(v.Has(status)):
                english = STATUS[status][0]
                return Text(OPPOSITES.get(english, f"non{english}"), STATUS[status][2])
            case v.AnyOf(tests) if tests and all(words := [self._adjective(each) for each in tests]):
                return listed((word for word in words if word), " or ", "、または")
        return None

    def _agreeing(self, en: str, ja: str, subject: v.Ref) -> Text:
        return t(en, ja, self.ref(subject), plural=self.is_plural(subject))

    def _relative(self, test: v.Predicate) -> Text:
        match test:
            case v.ControlledBy(player):
                return self._agreeing("that {0} [controls|control]", "{0}がコントロールする", player)
            case v.OwnedBy(player):
                return self._agreeing("that {0} [owns|own]", "{0}がオーナーである", player)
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
                return t("with any {0}counter", "{0}カウンターが置かれている", counter_kind(kind))
            case v.Not(v.HasCounter(kind)):
                return t("with no {0}counter", "{0}カウンターが置かれていない", counter_kind(kind))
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
            case v.Not(inner) if not is_condition(inner):
                return t("that is not {0}", "{0}ではない", self.one(inner, t("one", "もの")))
        return t("such that {0}", "「{0}」を満たす", self.condition(test))

    def one(self, test: v.Predicate | None, default: Text | None = None) -> Text:
        """With an article, or by name if the filter only points at something."""
        if isinstance(test, v.Among):
            return self.ref(test.ref)
        if isinstance(test, v.AnyOf) and not is_noun(test):
            return either(self.one(each, default) for each in test.tests)
        tests = flat(test)
        named = next((each for each in tests if isinstance(each, v.Among)), None)
        if named is not None:
            rest = v.AllOf(tuple(each for each in tests if each is not named))
            return t("{0}, being {1},", "{1}である{0}", self.ref(named.ref), self.one(rest, t("one", "もの")))
        return article(self.noun(test, default=default))

    def word(self, word: object) -> Text:
        return self.ref(word) if isinstance(word, v.Ref) else _lower(str(word))
