"""Fit the weights in play/agents/evaluation.py, by logistic regression on greedy's games against itself.

    python tools/fit_evaluation.py [GAMES]

It prints the table to paste. It needs NumPy, which the `rl` extra brings.
"""

import random
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "benchmarks"))

from agents import real_decks

from cardjudge.hololive.agents import evaluation, greedy
from cardjudge.play import Game

RIDGE = 3.0
SLIPS = 0.04  # answers at random, so that the boards of other players' choices are met too


def samples(games: int) -> tuple[np.ndarray, np.ndarray]:
    """Both players have the same deck, so that the board and not the deck explains who wins."""
    decks, lots = real_decks(), random.Random(1)
    rows, won = [], []
    for seed in range(games):
        deck = lots.choice(decks)
        game = Game(deck, deck, seed=seed, first=seed % 2)
        position, players, turn = game._line.position, [], 1
        while (pending := position.pending) is not None:
            state = position.state
            if pending.quiet and state.turn > turn:
                turn = state.turn
                rows.append([*evaluation.features(state), 1.0])
                players.append(state.turn_player)
            slips = lots.random() < SLIPS
            game.answer(lots.randrange(len(pending.options)) if slips else greedy.best(state, pending))
        won += [player == game.result.winner for player in players]
    return np.array(rows, dtype=float), np.array(won, dtype=float)


def fit(rows: np.ndarray, won: np.ndarray) -> np.ndarray:
    weights = np.zeros(rows.shape[1])
    for _ in range(12):  # Newton's method
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * (chance * (1 - chance))) @ rows + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (won - chance) - RIDGE * weights)
    return weights


if __name__ == "__main__":
    rows, won = samples(int(sys.argv[1]) if len(sys.argv) > 1 else 3000)
    weights, count = fit(rows, won), len(evaluation.WEIGHTS)
    for index, name in enumerate(evaluation.WEIGHTS):
        print(f'    "{name}": ({weights[index]:.3f}, {weights[count + index]:.3f}),')
    print(f"BIAS: Final = {weights[-1]:.3f}")
    print(f"# {len(won)} boards; the favourite won from {np.mean((rows @ weights > 0) == won):.1%}")
