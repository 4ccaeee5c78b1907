"""Phrases for numbers and conditions."""

from typing import Final

from cardjudge.hololive.cards.shorthand.nouns import (
    CHEER,
    DEBUT,
    Where,
    bloomed_from,
    filters,
    holding,
    named,
    their,
    this,
    your,
)
from cardjudge.hololive.vocabulary.base import Amount, Condition, Number, Position, What, Who
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Among
from cardjudge.hololive.vocabulary.numbers import (
    And,
    Compare,
    Count,
    DiceShowing,
    DiceTotal,
    Every,
    FirstTurnGoingSecond,
    Happened,
    Minus,
    Or,
    Per,
    Total,
)

ODD: Final = (1, 3, 5)
EVEN: Final = (2, 4, 6)
first_turn_going_second: Final = FirstTurnGoingSecond()
pips: Final = DiceTotal()
"""The number rolled, or the sum of several dice."""
cheer_lead: Final = Minus(Count(your.cheer()), Count(their.cheer()))
"""How many more cheer your stage has than theirs."""


def _amount(of: Amount | Who | What) -> Amount:
    return Count(of) if isinstance(of, Who | What) else of


def per(each: int, of: Amount | Who | What, every: int = 1, at_most: int | None = None) -> Number:
    """A group stands for how many there are, here and in the comparisons."""
    return Per(each, _amount(of), every, at_most)


def colors_of(group: Who | What) -> Number:
    return Count(group, "color")


def names_of(group: Who | What) -> Number:
    return Count(group, "name")


def damage_on(who: Who) -> Number:
    return Total("damage", who)


def baton_cost(who: Who) -> Number:
    return Total("baton_cost", who)


def at_least(bound: Amount | Who | What, of: Amount | Who | What) -> Condition:
    return Compare(_amount(of), ">=", _amount(bound))


def at_most(bound: Amount | Who | What, of: Amount | Who | What) -> Condition:
    return Compare(_amount(of), "<=", _amount(bound))


def exactly(bound: Amount | Who | What, of: Amount | Who | What) -> Condition:
    return Compare(_amount(of), "==", _amount(bound))


def fewer(of: Amount | Who | What, than: Amount | Who | What) -> Condition:
    return Compare(_amount(of), "<", _amount(than))


def more(of: Amount | Who | What, than: Amount | Who | What) -> Condition:
    return Compare(_amount(of), ">", _amount(than))


def exists(group: Who | What) -> Condition:
    return at_least(1, group)


def you_have(*where: Where, count: int = 1) -> Condition:
    """At least so many such holomem are on your stage."""
    return at_least(count, your.holomem(*where))


def no(group: Who | What) -> Condition:
    return exactly(0, group)


def is_(group: Who | What, *where: Where) -> Condition:
    return Every(group, filters(where))


def all_of(*conditions: Condition) -> Condition:
    return And(conditions)


def any_of(*conditions: Condition) -> Condition:
    return Or(conditions)


def oshi_is(*names: str) -> Condition:
    return is_(your.oshi(), named(*names))


def center_is(*where: Where) -> Condition:
    return is_(your.center(), *where)


def has_attached(*where: Where, count: int = 1) -> Condition:
    """This holomem does."""
    return is_(this, holding(*where, count=count))


def has_cheer(*where: Where, count: int = 1) -> Condition:
    """This holomem does."""
    return has_attached(CHEER, *where, count=count)


def in_position(*at: Position) -> Condition:
    return is_(this, Among(your.holomem(at=at)))


def rolled(*faces: int) -> Condition:
    return at_least(1, DiceShowing(faces))


def happened(event: Event) -> Condition:
    """This turn."""
    return at_least(1, Happened(event))


def supports_played(*where: Where) -> Number:
    """By you, this turn."""
    return Happened(Event("play", side="you", cards=filters(where)))


def played(*where: Where) -> Condition:
    return at_least(1, supports_played(*where))


def downed_last_turn(*where: Where) -> Condition:
    return at_least(1, Happened(Event("down", your.holomem(*where)), "opponents_last_turn"))


def skill_used(name: str) -> Condition:
    """By you, this turn."""
    return happened(Event("skill", side="you", ability=name))


def sp_skill_used(name: str | None = None) -> Condition:
    """By you, this game."""
    return at_least(1, Happened(Event("sp_skill", side="you", ability=name), "game"))


odd: Final = rolled(*ODD)
even: Final = rolled(*EVEN)
from_debut: Final = is_(this, bloomed_from(DEBUT))
