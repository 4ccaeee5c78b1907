"""What an agent is, and the simplest one."""

from collections.abc import Callable
from random import Random
from typing import Protocol, runtime_checkable

from cardjudge.hololive.play.decision import Option
from cardjudge.hololive.play.game import Game, View
from cardjudge.hololive.rules.state import GameState
from cardjudge.play.history import History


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
        bookmark = view._bookmark
        is_now = bookmark.count == len(bookmark.history.answers)
        return decision.options[
            self.pick(bookmark.history if is_now else bookmark.history.copy(bookmark.count))
        ]

    def pick(self, history: History[GameState]) -> int:
        """The index of the answer to the decision at the end of `history`, which is not to be changed."""
        raise NotImplementedError


def picker(game: Game, player: int, agent: Agent) -> Callable[[History[GameState]], int]:
    """Any agent as a function like `BuiltIn.pick`."""
    if isinstance(agent, BuiltIn):
        return agent.pick
    return lambda _: game._index_of(agent.choose(game.view(player)))


class RandomAgent(BuiltIn):
    """Each legal answer is as likely as any other."""

    def pick(self, history: History[GameState]) -> int:
        pending = history.position.pending
        assert pending is not None
        return int(self.random.random() * len(pending.options))
