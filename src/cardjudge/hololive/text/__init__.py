"""Card text, in English and Japanese, generated from the definitions.

Where a function takes `of`, that is the ability which the words belong to. It decides what "this" is called.
"""

from cardjudge.hololive.text import conditions, effects, events, filters, groups, numbers, parts
from cardjudge.hololive.text.cards import (
    ability_figures,
    ability_heading,
    ability_kind,
    card_stats,
    card_summary,
    describe_ability,
    describe_card,
    voice_of,
)
from cardjudge.hololive.text.classify import classify
from cardjudge.hololive.text.grammar import a, capital
from cardjudge.hololive.vocabulary.abilities import Ability, Arts
from cardjudge.hololive.vocabulary.base import Amount, Condition, Effects, Filters, Part, What, Who
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.kernel.text import Text

__all__ = [
    "ability_figures",
    "ability_heading",
    "ability_kind",
    "card_stats",
    "card_summary",
    "classify",
    "describe_ability",
    "describe_card",
    "describe_condition",
    "describe_effects",
    "describe_event",
    "describe_filters",
    "describe_group",
    "describe_number",
    "describe_part",
]


def describe_part(part: Part, of: Ability | Arts | None = None) -> Text:
    """Finished sentences."""
    return parts.apart([parts.part(part, voice_of(of))])


def describe_effects(does: Effects, of: Ability | Arts | None = None) -> Text:
    """Finished sentences."""
    said = effects.sentences(does, voice_of(of))
    return Text(capital(said.en), said.ja)


def describe_condition(condition: Condition, of: Ability | Arts | None = None) -> Text:
    """A statement with no full stop: "your life is 3 or less", 自分のライフが3以下である."""
    return conditions.statement(condition, voice_of(of))


def describe_group(group: Who | What, of: Ability | Arts | None = None, *, whole: bool = True) -> Text:
    """A noun: "all your back holomem", or without `whole`, "one of your back holomem"."""
    noun = (groups.whole if whole else groups.any_one)(group, voice_of(of))
    return Text(noun.en, noun.ja)


def describe_filters(where: Filters, head: str = "card") -> Text:
    """A card that passes them: "a blue 1st holomem". `head` may also be a card type."""
    sort = filters.sort_of(where, voice_of(None), head)
    return Text(a(sort.one), sort.ja)


def describe_number(amount: Amount, of: Ability | Arts | None = None) -> Text:
    """A noun: "the number of cheer on this holomem"."""
    noun = numbers.value(amount, voice_of(of))
    return Text(noun.en, noun.ja)


def describe_event(event: Event, of: Ability | Arts | None = None, *, before: bool = False) -> Text:
    """A time: "when this holomem is downed", or `before` it, "when this holomem would be downed"."""
    return events.moment(event, voice_of(of), "would" if before else "when")
