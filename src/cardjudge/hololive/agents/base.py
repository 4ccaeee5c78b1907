"""What an agent is, and the simplest one."""

from random import Random
from typing import Protocol, runtime_checkable

from cardjudge.hololive.play.decision import Option
from cardjudge.hololive.play.line import Line
from cardjudge.hololive.play.view import View


@runtime_checkable
class Agent(Protocol):
    """Anything that answers decisions from a player's view."""

    def choose(self, view: View) -> Option | int | str:
        """One of `view.decision.options`: itself, its index or its key."""


class BuiltIn:
    """An agent that reads the position itself, for speed. A test holds each to what its player can see."""

    def __init__(self, seed: int = 0) -> None:
        self.random = Random(seed)

    def choose(self, view: View) -> Option:
        decision = view.decision
        if decision is None:
            raise ValueError("this player has nothing to decide")
        moment = view._moment
        is_now = moment.count == len(moment.line.answers)
        return decision.options[self.pick(moment.line if is_now else moment.line.copy(moment.count))]

    def pick(self, line: Line) -> int:
        """The index of the answer to the decision at the end of `line`, which is not to be changed."""
        raise NotImplementedError


class RandomAgent(BuiltIn):
    """Each legal answer is as likely as any other."""

    def pick(self, line: Line) -> int:
        pending = line.position.pending
        assert pending is not None
        return int(self.random.random() * len(pending.options))
