"""A player that takes whatever is worth most at once."""

from cardjudge.hololive.agents import actions, picks
from cardjudge.hololive.agents.base import BuiltIn
from cardjudge.hololive.play.line import Line
from cardjudge.hololive.rules.state import GameState
from cardjudge.kernel.decision import Decision


def scores(state: GameState, decision: Decision, only_best: bool = False) -> list[float]:
    if decision.quiet:
        return actions.scores(state, list(decision.options), only_best)
    return picks.scores(state, decision)


def best(state: GameState, decision: Decision) -> int:
    found = scores(state, decision, only_best=True)
    return found.index(max(found))


class Greedy(BuiltIn):
    """Scores each option from the board and the cards' definitions. It knows no card by name."""

    def pick(self, line: Line) -> int:
        position = line.position
        assert position.pending is not None
        return best(position.state, position.pending)
