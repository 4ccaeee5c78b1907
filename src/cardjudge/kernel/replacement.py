"""Replacement effects: hololive's 10.11, and Magic's 614 and 616."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from mypy_extensions import mypyc_attr

from cardjudge.kernel.decision import Flow

R = TypeVar("R")


@mypyc_attr(allow_interpreted_subclasses=True)
class Replaceable(Generic[R]):
    """An event that is about to happen. `R` is the game's record of one replacement effect."""

    def candidates(self) -> list[R]:
        """The effects that apply to the event as it now stands, less those whose cost cannot be paid."""
        raise NotImplementedError

    def identity(self, effect: R) -> Hashable:
        """What makes two records the same effect."""
        raise NotImplementedError

    def rank(self, effect: R) -> int:
        """Lower ranks apply first, whatever the player wants (10.11.2.4, 616.1a to 616.1d)."""
        return 0

    def choose(self, effects: list[R]) -> Flow[R]:
        """The affected player says which of several applies next."""
        raise NotImplementedError

    def apply(self, effect: R) -> Flow[None]:
        """Offer the effect if it is optional, have its cost paid, and change the event."""
        raise NotImplementedError


def replace(event: Replaceable[R]) -> Flow[None]:
    """Give every replacement effect its one chance at `event`."""
    had_its_chance: set[Hashable] = set()
    while True:
        # Asked anew each time: one replacement can make another apply, or stop it (616.1f).
        effects = [each for each in event.candidates() if event.identity(each) not in had_its_chance]
        if not effects:
            return
        first_rank = min(event.rank(each) for each in effects)
        effects = [each for each in effects if event.rank(each) == first_rank]
        effect = effects[0]
        if len(effects) > 1:
            effect = yield from event.choose(effects)  # 10.11.2, 616.1
        had_its_chance.add(event.identity(effect))  # 10.11.2.3, 614.5
        yield from event.apply(effect)
