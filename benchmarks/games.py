"""Whole hololive games on one core, through the public API: python benchmarks/games.py"""

import random

from agents import REAL_DECKS, real_decks
from calibration import in_loops

from cardjudge.hololive.rules import turn
from cardjudge.play import Deck, Game, load_deck, play_game

GAMES = 100
COPIES = 10_000


def games_per_loop(decks: list[Deck], agent: str) -> float:
    """From the first shuffle to the end."""
    return GAMES / in_loops(
        lambda: [play_game(Game(*decks, seed=seed), agent, agent) for seed in range(GAMES)]
    )


def at_turn_twelve(deck: Deck, seed: int) -> Game:
    game, chance = Game(deck, deck, seed=seed), random.Random(seed)
    while (decision := game.decision) and (decision.kind != "main" or game.view(0).turn < 12):
        game.answer(chance.choice(decision.options))
    return game


def main() -> None:
    print("pure Python" if turn.__file__.endswith(".py") else "compiled")
    starter = load_deck("hSD01")
    print(f"random games of hSD01: {games_per_loop([starter, starter], 'random'):.0f} per loop")
    if REAL_DECKS.exists():
        decks = real_decks("tournament")[:2]
        print(f"greedy games of two tournament decks: {games_per_loop(decks, 'greedy'):.0f} per loop")
        print(f"  ({decks[0].name}; {decks[1].name})")

    games = [game for seed in range(20) if (game := at_turn_twelve(starter, seed)).decision]

    def copy_all() -> None:
        for index in range(COPIES):
            games[index % len(games)].copy()

    print(f"a copy at turn 12: 1/{COPIES / in_loops(copy_all):.0f} of a loop")


if __name__ == "__main__":
    main()
