"""A player that takes whatever is worth most at once."""

from cardjudge.hololive.agents import action_scores, choice_scores
from cardjudge.hololive.agents.agent import BuiltIn
from cardjudge.hololive.rules.state import GameState
from cardjudge.kernel.decision import Decision
from cardjudge.play.history import History


def scores(state: GameState, decision: Decision, only_best: bool = False) -> list[float]:
    if decision.quiet:
        return action_scores.scores(state, list(decision.options), only_best)
    return choice_scores.scores(state, decision)


def best(state: GameState, decision: Decision) -> int:
    found = scores(state, decision, only_best=True)
    return found.index(max(found))


class Greedy(BuiltIn):
    """Scores each option from the board and the cards' definitions. It knows no card by name."""

    def pick(self, history: History[GameState]) -> int:
        position = history.position
        assert position.pending is not None
        return best(position.state, position.pending)
