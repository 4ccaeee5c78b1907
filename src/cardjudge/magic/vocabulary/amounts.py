"""Words for numbers. A plain `int` is an amount too."""

from __future__ import annotations

from typing import Literal

from cardjudge.magic.vocabulary.refs import Amount, This
from cardjudge.magic.vocabulary.terms import Aspect, Color, Stat
from cardjudge.magic.vocabulary.word import Predicate, Quantity, Ref


class X(Quantity):
    """The X that was announced for this spell or ability, or for the spell that this permanent was.

    An X that the text defines ("where X is") is written out as that amount instead.
    """


class ThatMuch(Quantity):
    """The amount of the latest damage, life change or counter removal in this ability, or else of its
    trigger.
    """


class Paid(Quantity):
    """How often the optional cost of this keyword was paid for this spell, or the spell that this permanent
    was.

    "If it was kicked" is `Compare(Paid(), ">=", 1)`. An action's `kicked` pays every optional cost.
    """

    keyword: str = "kicker"


class Count(Quantity):
    """How many things `ref` stands for."""

    ref: Ref


class StatOf(Quantity):
    """The `stat` of `ref`; of several, their total, greatest or least. 0 if there is none."""

    stat: Stat
    ref: Ref = This()
    take: Literal["total", "greatest", "least"] = "total"


class CountersOn(Quantity):
    """How many counters of `kind` (None: any) are on `ref`, which may be players."""

    kind: str | None
    ref: Ref = This()


class Distinct(Quantity):
    """How many different values of `aspect` there are among `ref`."""

    aspect: Aspect
    ref: Ref


class Symbols(Quantity):
    """How many mana symbols of any of `colors` are in the mana costs of `ref`. Devotion is this (700.5)."""

    colors: tuple[Color | Ref, ...]
    ref: Ref


class Depth(Quantity):
    """How many cards down `of`'s library the first that fits `filter` is. If none does, its size."""

    filter: Predicate
    of: Ref


class Resolutions(Quantity):
    """How often this ability of this object has resolved this turn, counting the present time."""


class Mutations(Quantity):
    """How often this permanent has mutated."""


class Sum(Quantity):
    """The amounts added up."""

    amounts: tuple[Amount, ...]


class Times(Quantity):
    """`factor` times `amount`. A minus sign is a factor of -1, and "+2 for each" a factor of 2."""

    factor: Amount
    amount: Amount


class Divided(Quantity):
    """`amount` divided by `by`, rounded down or up."""

    amount: Amount
    by: int = 2
    round_up: bool = False


class Depending(Quantity):
    """`then` if `condition` holds, else `otherwise`."""

    condition: Predicate
    then: Amount
    otherwise: Amount = 0
