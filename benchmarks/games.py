"""Whole hololive games on one core, and the copy of a position: python benchmarks/games.py"""

import random

from calibration import in_loops

from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.rules import setup, turn
from cardjudge.kernel.play import Play

GAMES = 100
COPIES = 10_000
DECKS = [starter("hSD01").printed()] * 2


def random_game(seed: int, until_turn: int | None = None) -> Play:
    """From the shuffle on. Every answer, dice included, is uniform over the legal ones."""
    draw = random.Random(seed).random
    play = Play(setup.new_game(DECKS, seed), turn.play)
    while (decision := play.pending) is not None:
        if until_turn is not None and decision.quiet and play.state.turn >= until_turn:
            break
        play.answer(int(draw() * len(decision.options)))
    return play


def main() -> None:
    is_compiled = not turn.__file__.endswith(".py")
    games = GAMES / in_loops(lambda: [random_game(seed) for seed in range(GAMES)])
    print(f"{'compiled' if is_compiled else 'pure Python'}: {games:.0f} random hSD01 games per loop")

    positions = [play for seed in range(20) if (play := random_game(seed, until_turn=12)).pending]

    def copy_all() -> None:
        for index in range(COPIES):
            positions[index % len(positions)].copy()

    print(f"a copy at turn 12: 1/{COPIES / in_loops(copy_all):.0f} of a loop")


if __name__ == "__main__":
    main()
