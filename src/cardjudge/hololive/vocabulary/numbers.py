"""Numbers and conditions, read from the game when they are needed."""

from typing import Literal

from cardjudge.hololive.vocabulary.base import (
    Amount,
    Comparison,
    Condition,
    Filters,
    Number,
    Side,
    Stat,
    Trait,
    TurnStep,
    What,
    Who,
)
from cardjudge.hololive.vocabulary.events import Event


class Count(Number):
    """How many there are, or how many different printed names or colours they have."""

    group: Who | What
    distinct: Literal["name", "color"] | None = None


class Total(Number):
    """The damage, remaining HP or colourless baton pass cost of these holomem, added up."""

    stat: Stat
    who: Who


class Per(Number):
    """`each` for every full `every` of `amount`, counting no more than `at_most` times."""

    each: int
    amount: Amount
    every: int = 1
    at_most: int | None = None


class Minus(Number):
    """The difference, and never less than 0 (1.3.2.2.1)."""

    amount: Amount
    less: Amount


class DiceTotal(Number):
    """The sum of a side's latest roll in this ability, or in the Arts that triggered it."""

    side: Side = "you"


class DiceShowing(Number):
    """How many dice of your latest roll show one of these numbers."""

    faces: tuple[int, ...]


class Fact(Number):
    """A number that the text has already named.

    `damage` is what the event dealt, and `excess` is how far that passed the remaining HP. `healed` is
    what the latest `Heal` restored. `x` is the holo power paid for an X cost. `number` was declared by
    `ChooseNumber`. `starting_life` is printed on your oshi.
    """

    name: Literal["damage", "excess", "healed", "x", "number", "starting_life"]


class Happened(Number):
    """How often `event` has happened. Events with cards or dice count each card or die.

    Only oshi skills are remembered for the whole `game`.
    """

    event: Event
    period: Literal["turn", "opponents_last_turn", "game"] = "turn"


class Compare(Condition):
    """`left op right`."""

    left: Amount
    op: Comparison
    right: Amount


class Every(Condition):
    """The group is not empty, and every member passes the filters."""

    group: Who | What
    where: Filters


class Alike(Condition):
    """The cards all share a trait."""

    group: What
    trait: Trait


class OddTotal(Condition):
    """Dice were rolled, and their sum is odd. With `odd` false: even."""

    odd: bool = True


class During(Condition):
    """It is that side's turn, and that step if one is given."""

    turn: Side
    step: TurnStep | None = None


class FirstTurnGoingSecond(Condition):
    """You went second, and this is your first turn."""


class Not(Condition):
    """The condition is false."""

    condition: Condition


class And(Condition):
    """All are true."""

    conditions: tuple[Condition, ...]


class Or(Condition):
    """At least one is true."""

    conditions: tuple[Condition, ...]
