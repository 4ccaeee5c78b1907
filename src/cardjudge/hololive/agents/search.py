"""A player that looks ahead: it redeals the hidden cards, and plays its best options out on each deal."""

from random import Random
from typing import Final

from cardjudge.hololive.agents import evaluation, greedy
from cardjudge.hololive.agents.agent import BuiltIn
from cardjudge.hololive.play import hidden
from cardjudge.hololive.play.hidden import Position
from cardjudge.hololive.rules.main_step import Action
from cardjudge.hololive.rules.state import DRAW, GameState
from cardjudge.kernel.decision import CHANCE, Decision
from cardjudge.play.history import History

BUDGET: Final = 80
"""At effort 1, no new deal starts once this many answers have been imagined for a decision."""
_CANDIDATES: Final = 6
_LONGEST_LINE: Final = 300
_TRUST: Final = 0.004
"""How much better than greedy's choice another must look, in chance of winning."""
_ROUTINE: Final = frozenset(("order", "baton_cheer", "next_ability", "next_on_down", "next_down", "keep"))


class Search(BuiltIn):
    """The rest of the turn is played greedily, and the boards are compared at the next main step."""

    def __init__(self, seed: int = 0, effort: float = 1.0) -> None:
        super().__init__(seed)
        self.budget = BUDGET * effort

    def pick(self, history: History[GameState]) -> int:
        state, decision = history.position.state, history.position.pending
        assert decision is not None
        scores = greedy.scores(state, decision)
        ranked = sorted(range(len(scores)), key=lambda index: -scores[index])
        if state.step == "setup" or decision.kind in _ROUTINE:
            return ranked[0]
        totals = dict.fromkeys(_candidates(decision, ranked), 0.0)
        spent = 0
        # Every option meets the same deals and dice, so that luck cancels out. The worst two then drop out.
        while len(totals) > 1 and spent < self.budget:
            seed = self.random.getrandbits(48)
            for index in totals:
                position = hidden.redealt(history.copy().position, decision.player, seed)
                chance, answers = _play_out(position, index, decision.player, Random(seed + 1))
                totals[index] += chance + (_TRUST if index == ranked[0] else 0.0)
                spent += answers
            if len(totals) > 2:
                kept = sorted(totals, key=lambda index: -totals[index])[: max(2, len(totals) - 2)]
                totals = {index: total for index, total in totals.items() if index in kept}
        return max(totals, key=lambda index: totals[index])


def _candidates(decision: Decision, ranked: list[int]) -> list[int]:
    """Greedy's favourites, less those that could as well be taken after its first."""
    if decision.kind == "main":
        first = decision.options[ranked[0]]
        ranked = [index for index in ranked if _is_rival(first, decision.options[index])]
    return ranked[:_CANDIDATES]


def _is_rival(first: Action, other: Action) -> bool:
    if first[0] not in ("place", "bloom", "support"):
        return True
    if first[0] == "place" or other[0] != first[0]:
        return other is first
    shares_card, shares_holomem = bool(other[1] == first[1]), bool(other[2] == first[2])
    # Supports that go onto no holomem share None, and compete for the turn's one LIMITED.
    return shares_card or (shares_holomem and (first[0] == "bloom" or first[2] is None))


def _play_out(position: Position, first: int, player: int, dice: Random) -> tuple[float, int]:
    """`player`'s chance of winning after this answer, and how many answers it took to see."""
    state = position.state
    turn = state.turn
    position.answer(first)
    answers = 1
    while (pending := position.pending) is not None and answers < _LONGEST_LINE:
        if pending.quiet and state.turn > turn:
            break
        if pending.player == CHANCE:
            position.answer(dice.randrange(len(pending.options)))
        else:
            position.answer(greedy.best(state, pending))
        answers += 1
    if state.winner is not None:
        return 0.5 if state.winner == DRAW else float(state.winner == player), answers
    chance = evaluation.chance_of_winning(state)
    return chance if state.turn_player == player else 1 - chance, answers
