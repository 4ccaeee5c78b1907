"""Short ways to write common trees. Using them also gives equal meanings equal trees."""

from typing import Final

from cardjudge.magic.vocabulary.filters import AllOf, Among, AnyOf, ControlledBy, Is, Not
from cardjudge.magic.vocabulary.refs import EachPlayer, Opponent, Target, This, You
from cardjudge.magic.vocabulary.word import Predicate


def all_of(*tests: Predicate | str) -> Predicate:
    """All of them, flattened, in a fixed order. A colour or type word stands for `Is` of it."""
    flat: set[Predicate] = set()
    for test in map(_test, tests):
        flat.update(test.tests if isinstance(test, AllOf) else (test,))
    return flat.pop() if len(flat) == 1 else AllOf(tuple(sorted(flat, key=repr)))


def any_of(*tests: Predicate | str) -> Predicate:
    """Any of them, flattened, in the order given."""
    flat: list[Predicate] = []
    for test in map(_test, tests):
        flat.extend(test.tests if isinstance(test, AnyOf) else (test,))
    return flat[0] if len(flat) == 1 else AnyOf(tuple(flat))


def non(test: Predicate | str) -> Predicate:
    return Not(_test(test))


def _test(test: Predicate | str) -> Predicate:
    return Is(test) if isinstance(test, str) else test


SELF: Final = Among(This())
OTHER: Final = Not(SELF)
YOURS: Final = ControlledBy(You())
THEIRS: Final = ControlledBy(Opponent())
CREATURE: Final = Is("Creature")
ANY_OBJECT: Final = AllOf(())
"""Fits everything: `Target(ANY_OBJECT)` is "target permanent"."""
ANY_TARGET: Final = Target(any_of("Creature", "Planeswalker", "Battle"), EachPlayer())
