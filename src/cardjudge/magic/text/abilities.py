"""Whole abilities."""

from collections.abc import Iterable
from functools import lru_cache

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.text.events import event_clause
from cardjudge.magic.text.instructions import TOPICS, Instructions
from cardjudge.magic.text.phrases import NOTHING, clause, either, in_a_row, listed, sentence, t
from cardjudge.magic.text.terms import term

_BY_COLORS = (v.Status.MULTICOLORED, v.Status.MONOCOLORED, v.Status.COLORLESS)
_ONCE = {"turn": Text("Once a turn.", "各ターン1回まで。"), "game": Text("Once only.", "1回限り。")}


class _Speaker(Instructions):
    def abilities(self, abilities: Iterable[v.Ability]) -> Text:
        return listed(
            keyword_text(each) if isinstance(each, v.Keyword) else t('"{0}"', "「{0}」", describe(each))
            for each in abilities
        )

    def ability(self, ability: v.Ability) -> Text:
        match ability:
            case v.Keyword():
                text = keyword_text(ability)
                return Text(text.en[:1].upper() + text.en[1:], text.ja)
            case v.Static(affects, modifications, condition, zone):
                who, does = self.ref(affects), self.changes(modifications, self.is_plural(affects))
                text = t("{0} {1}", "{0}は{1}", who, does)
                if condition is not None:
                    text = t("while {1}, {0}", "{1}間、{0}", text, self.condition(condition))
                return sentence(self._from(zone, text))
            case v.Defines(modifications):
                return sentence(
                    t("in every zone, this {0}", "どの領域でも、これは{0}", self.changes(modifications))
                )
            case v.AsEnters(do, affects, when):
                who = t("this", "これ") if affects is None else self.one(affects)
                en, ja = {
                    "enters": ("as {0} enters, {1}", "{0}が戦場に出るに際し、{1}"),
                    "face up": ("as {0} turns face up, {1}", "{0}が表向きになるに際し、{1}"),
                    "either": (
                        "as {0} enters or turns face up, {1}",
                        "{0}が戦場に出るか表向きになるに際し、{1}",
                    ),
                }[when]
                return sentence(t(en, ja, who, self.inline(do)))
            case v.Activated():
                return self._activated(ability)
            case v.ManaAbility(produces, cost, also, condition):
                mana = (
                    either(Text(f"{{{each}}}", f"{{{each}}}") for each in produces)
                    if isinstance(produces, str)
                    else t("mana of {0}", "{0}のマナ", self.ref(produces))
                )
                text = t("{0}: Add {1}.", "{0}：{1}を加える。", self.cost(cost or (v.PayMana("{0}"),)), mana)
                return in_a_row((text, self.script(also) if also else NOTHING, self._only_if(condition)))
            case v.Triggered():
                return self._triggered(ability)
            case v.Spell(do, cost, condition):
                extra = t("Casting this also costs: {0}", "これを唱える追加コスト：{0}", self.cost(cost))
                extra = sentence(extra) if cost else NOTHING
                return in_a_row((self._only_if(condition), extra, self.script(do) if do else NOTHING))
            case v.Several(abilities):
                return in_a_row(sentence(describe(each)) for each in abilities)
            case v.OutOfScope(topic):
                return t(
                    "An ability about {0}, which is not checked.",
                    "{0}に関する能力（判定の対象外）。",
                    TOPICS[topic],
                )
            case v.Unread(text_):
                return t("Not understood: {0}", "未解釈：{0}", text_)
        raise TypeError(ability)

    def _from(self, zone: v.Zone, text: Text) -> Text:
        if zone is v.Zone.BATTLEFIELD:
            return text
        place = {
            v.Zone.ANYWHERE: t("any zone", "すべての領域"),
            v.Zone.ELSEWHERE: t("off the battlefield", "戦場以外"),
        }
        return t(
            "(from {1}) {0}", "（{1}で機能する）{0}", text, place.get(zone) or t("the {0}", "{0}", term(zone))
        )

    def _only_if(self, condition: v.Predicate | None) -> Text:
        return (
            NOTHING if condition is None else t("Only if {0}.", "{0}場合に限る。", self.condition(condition))
        )

    def _activated(self, ability: v.Activated) -> Text:
        cost = self.cost(ability.cost or (v.PayMana("{0}"),))

        text = t(
            "{0}: {1}", "{0}：{1}", Text(cost.en[:1].upper() + cost.en[1:], cost.ja), self.script(ability.do)
        )
        parts = [self._from(ability.zone, text), self._only_if(ability.condition)]
        if isinstance(ability.limit, int):
            parts.append(t("At most {0} times a turn.", "各ターン{0}回まで。", ability.limit))
        elif ability.limit is not None:
            parts.append(_ONCE[ability.limit])
        if ability.timing == "sorcery":
            parts.append(t("At sorcery speed.", "ソーサリー・タイミング限定。"))
        if ability.by:
            parts.append(t("It is for {0} to activate.", "{0}が起動できる。", self.ref(ability.by)))
        return in_a_row(parts)

    def _triggered(self, ability: v.Triggered) -> Text:
        events = [event_clause(self, each) for each in ability.events]
        condition = NOTHING
        if ability.condition is not None and events:
            condition = t(", if {0}", "、{0}なら", self.condition(ability.condition))
        elif ability.condition is not None:
            events = [self.condition(ability.condition)]
        batch = t(" (once for all at a time)", "（同時なら1回）") if ability.batch else NOTHING
        text = t(
            "when {0}{1}{2}, {3}",
            "{0}とき{1}{2}、{3}",
            listed(events, " or ", "か、"),
            batch,
            condition,
            clause(self.script(ability.do)),
        )
        once = _ONCE["turn"] if ability.once_per_turn else NOTHING
        return in_a_row((sentence(self._from(ability.zone, text)), once))


def keyword_name(keyword: v.Keyword) -> Text:
    """As a list of keywords has it: "swampwalk", "protection from red", "ward"."""
    speaker, test = _Speaker(), keyword.filter
    if test is None and keyword.name == "protection":
        return t("protection from everything", "プロテクション（すべて）")
    if test is None or keyword.name not in ("protection", "hexproof", "landwalk", "typecycling"):
        return term(keyword.name)

    if keyword.name in ("landwalk", "typecycling"):
        kind = speaker.noun(test, default=term("Land"))
        ending = keyword.name.removeprefix("land").removeprefix("type")
        return Text(kind.en.lower() + ending, kind.ja + ("渡り" if ending == "walk" else "サイクリング"))
    if isinstance(test, v.Is) and (test.quality in tuple(v.Color) or not isinstance(test.quality, str)):
        quality = speaker.word(test.quality)
    elif isinstance(test, v.Has) and test.status in _BY_COLORS:
        quality = Text(test.status.value, term(test.status).ja)

    elif isinstance(test, v.AllOf) and (on_stack := v.InZone(v.Zone.STACK)) in test.tests:
        rest = v.AllOf(tuple(each for each in test.tests if each != on_stack))
        quality = speaker.noun(rest, v.Zone.STACK, plural=True)
    elif test == v.THEIRS:
        quality = t("your opponents", "対戦相手")
    else:
        quality = speaker.noun(test, plural=True, default=t("source", "発生源"))
    return t("{0} from {1}", "{0}（{1}）", term(keyword.name), quality)


def keyword_text(keyword: v.Keyword) -> Text:
    speaker, name = _Speaker(), keyword_name(keyword)
    if keyword.filter is not None and keyword.name in ("champion", "enchant", "equip", "splice"):
        name = t("splice onto", "連繋") if keyword.name == "splice" else name
        name = t("{0} {1}", "{0}（{1}）", name, speaker.noun(keyword.filter))
    amount = NOTHING if keyword.amount is None else speaker.count(keyword.amount)
    cost = speaker.cost(keyword.cost)
    if not all(isinstance(each, v.PayMana) for each in keyword.cost):
        cost = t("({0})", "（{0}）", cost)
    return in_a_row((name, amount, cost))


@lru_cache(maxsize=4096)
def describe(ability: v.Ability, host: str | None = None) -> Text:
    """`host` is "enchanted" or "equipped", where it is known how the object is attached."""
    return _Speaker(host).ability(ability)


def describe_abilities(abilities: Iterable[v.Ability]) -> Text:
    return _Speaker().abilities(abilities)


@lru_cache(maxsize=4096)
def describe_script(script: v.Script) -> Text:
    return _Speaker().script(script)


def describe_condition(condition: v.Predicate) -> Text:
    return _Speaker().condition(condition)


def describe_ref(ref: v.Ref) -> Text:
    return _Speaker().ref(ref)


def describe_changes(modifications: Iterable[v.Modification], plural: bool = False) -> Text:
    """A predicate, with no subject and no full stop."""
    return _Speaker().changes(modifications, plural)


def describe_effect(
    subject: Text | v.Ref,
    modifications: Iterable[v.Modification],
    duration: v.Duration,
    plural: bool = False,
    source: Text | None = None,
) -> Text:
    """`source` names the object that the duration calls "this"."""
    speaker = _Speaker()
    who = subject if isinstance(subject, Text) else speaker.ref(subject)
    text = t("{0} {1}", "{0}は{1}", who, speaker.changes(modifications, plural, begins=True))
    speaker.this = source or speaker.this
    return sentence(speaker.lasting(text, duration))
