"""Stand-ins and notes that rules leave for `pronouns`. None of them is left in a finished tree."""

from dataclasses import dataclass
from typing import Any, Literal

from cardjudge.magic import vocabulary as v


class Pending:
    """Marks a word that means nothing to the engine. An ability that still holds one is not read."""


class Pronoun(v.Ref, Pending):
    """Words at position `at` that point back.

    "that" and "those" have the `noun` that followed. "other" is what "other" is measured against, "actor" is
    who does the verb, "shown" is the cards last looked at, and "rest" is what is left of them.
    """

    kind: Literal[
        "it", "they", "that", "those", "player", "them", "actor", "other", "rest", "exiled", "shown"
    ]
    at: int
    noun: frozenset[str] = frozenset()
    filter: v.Predicate | None = None


class Group(v.Ref, Pending):
    """An `Each` or a `Top`, which must be pinned down if a pronoun comes back to it."""

    ref: v.Ref
    at: int


class Unknown(v.Ref, Pending):
    """Something that a pronoun could mean, but that the vocabulary cannot point to."""


class MovedPermanents(v.Ref, Pending):
    """ "Creatures exiled this way": those that fitted `filter` while on the battlefield."""

    filter: v.Predicate


class ByYou(v.Instruction, Pending):
    """Only the ability's controller can follow it, so it stands only if `who` turns out to be "you"."""

    who: v.Ref
    instruction: v.Instruction


class OnEntering(v.Instruction, Pending):
    """ "It enters tapped", which means something only inside "As this enters"."""

    instruction: v.Instruction


class EachOfThem(v.Ref, Pending):
    """ "They" after "each player": the players one at a time."""


class SoMuch(v.Quantity, Pending):
    """ "That much" or "that many"."""

    at: int


@dataclass(frozen=True)
class Mention:
    """Objects or players that have been spoken of."""

    ref: v.Ref
    sort: Literal["object", "player", "either"] = "object"
    plural: bool = False
    noun: frozenset[str] = frozenset()
    """The words that "that ..." could call it: card types, subtypes, "card", "spell", "token"."""
    each: bool = False
    """ "Each creature": "it" is one of them at a time."""
    was: v.Ref | None = None
    """What it was called before an instruction moved it."""
    gone: bool = False
    """It is off the battlefield."""
    second: bool = False
    """It is the second party to a trigger, so it is "that creature" rather than "it"."""


@dataclass(frozen=True)
class Fact:
    """Anything else that later words, or the ability as a whole, depend on.

    "actor": who does the verbs that follow. "dealer": what last dealt damage. "amount": what "that much"
    would be. "zone": where the card is while the ability works (113.6m). "x": X has been given a value.
    "exiled": what this ability has exiled.
    """

    kind: Literal["actor", "dealer", "amount", "zone", "x", "exiled"]
    value: Any = None


def plain(ref: v.Ref) -> v.Ref:
    return ref.ref if isinstance(ref, Group) else ref


class Sealed(v.Ability, Pending):
    """A quoted ability. It has been read on its own, so the text around it must not look inside."""

    quotation: "Quotation"


class Quotation:
    __slots__ = ("abilities", "open_x")

    def __init__(self, abilities: tuple[v.Ability, ...], open_x: bool = False) -> None:
        self.abilities = abilities
        self.open_x = open_x
        """Its X is defined outside the quotation marks."""


class OneOf(v.Modification, Pending):
    """ "Your choice of": an effect for each option is made when the sentence is put together."""

    options: tuple[tuple[v.Modification, ...], ...]


class Lasting(v.Modification, Pending):
    """A duration that stands in the middle of a change, as in "can't be blocked this turn except by"."""

    duration: v.Duration


class StaysTappedForYou(v.Modification, Pending):
    """ "Doesn't untap during your next untap step", which does not bind it under another controller."""


class Sole(v.Modification, Pending):
    """ "Loses all other card types": what the effect adds, it sets."""

    what: Literal["card types", "creature types"]


class Keeps(v.Modification, Pending):
    """A copy's exception that is a flag of `BecomeCopy`."""

    what: str


ASKED, ASKED_SEVERAL = -1, -2
"""The `slot` of a `Chosen` that is still to be asked for: "the color of your choice"."""

PLACED = 1000
"""While an ability is being read, the `slot` of a target or a pick is this plus its position."""
