"""Filters, which are asked of a candidate, and conditions, which are asked of the game."""

from __future__ import annotations

from typing import Literal

from cardjudge.magic.vocabulary.refs import Amount, Chosen, This, You
from cardjudge.magic.vocabulary.terms import Aspect, Color, Op, Stat, Status, Zone
from cardjudge.magic.vocabulary.word import Predicate, Ref


class AllOf(Predicate):
    """Every one of `tests` holds."""

    tests: tuple[Predicate, ...]


class AnyOf(Predicate):
    """At least one of `tests` holds."""

    tests: tuple[Predicate, ...]


class Not(Predicate):
    """`test` does not hold."""

    test: Predicate


# Filters. A player fits only `Among` and `IsPlayer`.


class Is(Predicate):
    """It has this colour, or this word in its type line: `Is("Creature")`, `Is("Basic")`, `Is("Elf")`."""

    quality: Color | str | Chosen


class Has(Predicate):
    """It has this status."""

    status: Status


class Among(Predicate):
    """It is one of `ref`. "Other" is `Not(Among(This()))`."""

    ref: Ref


class IsPlayer(Predicate):
    """It is a player."""


class ControlledBy(Predicate):
    """One of `player` controls it. Off the battlefield and the stack, that is its owner."""

    player: Ref = You()


class OwnedBy(Predicate):
    """One of `player` owns it."""

    player: Ref = You()


class InZone(Predicate):
    """It is in `zone` now."""

    zone: Zone


class Named(Predicate):
    """It has this English name."""

    name: str | Chosen


class HasKeyword(Predicate):
    """It has a `Keyword` of this name."""

    name: str


class HasCounter(Predicate):
    """It has a counter of this kind, or of any kind."""

    kind: str | None = None


class Marked(Predicate):
    """It has the designation that `Mark` gives: "monstrous", "renowned", "saddled", "solved", "level 2".

    Unlike other filters it also fits a player: "monarch", "city's blessing", "initiative".
    """

    mark: str


class With(Predicate):
    """Its `stat` compares so with `amount`."""

    stat: Stat
    op: Op
    amount: Amount


class Shares(Predicate):
    """It has a value of `aspect` in common with one of `ref`."""

    aspect: Aspect
    ref: Ref


class AttachedTo(Predicate):
    """It is attached to one of `ref`."""

    ref: Ref = This()


class InCombatWith(Predicate):
    """It is blocking one of `ref`, is blocked by one, or either."""

    ref: Ref = This()
    role: Literal["blocking", "blocked by", "either"] = "either"


class Attacking(Predicate):
    """It is attacking one of `ref`: that very player or permanent."""

    ref: Ref


class Targeting(Predicate):
    """It is a spell with a target that fits `filter`."""

    filter: Predicate


# Conditions.


class Exists(Predicate):
    """`ref` stands for at least one thing."""

    ref: Ref


class Fits(Predicate):
    """`ref` stands for at least one thing, and all of them fit `filter`. One that has left is as last
    known.
    """

    ref: Ref
    filter: Predicate


class Compare(Predicate):
    """`left` compares so with `right`."""

    left: Amount
    op: Op
    right: Amount


class TurnOf(Predicate):
    """It is `player`'s turn."""

    player: Ref = You()


class During(Predicate):
    """The game is in this part of a turn, whoever's it is."""

    part: Literal["upkeep", "main phase", "combat", "end step"]


class ChoiceIs(Predicate):
    """`word` is what was chosen (`Aspect.WORD`)."""

    word: str
