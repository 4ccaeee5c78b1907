"""Whole games stay as they are through refactoring and tuning.

The figures are those of release cb3d474. They say that nothing has changed, not that it is right: renew one
only for a corrected rule or card, a new card (which changes the random decks) or a better agent.
"""

from hashlib import blake2b

import pytest

from cardjudge.play import Game, load_agent
from tests.hololive.random_decks import random_deck

STARTERS = [f"hSD{number:02}" for number in range(1, 20)]


def new_game(decks, seed, **more):
    if decks == "starter":
        return Game(STARTERS[seed % 19], STARTERS[(seed * 7 + 1) % 19], seed=seed, **more)
    return Game(random_deck(2 * seed), random_deck(2 * seed + 1), seed=seed, **more)


def perft(game, depth):
    """How many lines of 1, 2 ... `depth` answers there are."""
    counts = [0] * depth

    def walk(game, level):
        options = game.decision.options if game.decision else ()
        counts[level] += len(options)
        for option in options if level + 1 < depth else ():
            after = game.copy()
            after.answer(option.index)
            walk(after, level + 1)

    walk(game, 0)
    return counts


def position(decks, seed, turn):
    """The first main step from `turn` on. It is reached without an agent, and dice are decisions."""
    game, count = new_game(decks, seed, roll_dice=False), 0
    while turn and not (game.decision.kind == "main" and game.view(0).turn >= turn):
        count += 1
        game.answer(max(game.decision.options, key=lambda each: digest(f"{count} {each.key}")))
    return game


def digest(words):
    return blake2b(words.encode(), digest_size=6).hexdigest()


def board(game):
    sides = [game.view(player).you for player in (0, 1)]
    piles = [(side.life, side.deck, side.cheer_deck, side.holo_power) for side in sides]
    cards = [[card.number for card in (*side.hand, *side.archive)] for side in sides]
    stages = [[(it.card.number, it.hp, it.damage, len(it.cheer)) for it in side.stage] for side in sides]
    return piles, cards, stages


def course(game, names, seed):
    """Every decision with its options and its answer, then the last board and the result."""
    agents = [load_agent(name, seed + player) for player, name in enumerate(names)]
    while decision := game.decision:
        option = agents[decision.player].choose(game.view(decision.player))
        yield decision.player, decision.kind, [each.key for each in decision.options], option.key
        game.answer(option)
    result = game.result
    yield board(game), (result.winner, result.ending, result.turns, result.first)


def checksum(decks, names, seeds):
    return digest(repr([list(course(new_game(decks, seed), names, seed)) for seed in seeds]))


@pytest.mark.parametrize(
    ("decks", "seed", "turn", "counts"),
    [
        ("starter", 0, 0, [2, 4, 8, 25, 86, 239, 650, 2262]),
        ("starter", 0, 5, [11, 76, 365, 1616]),
        ("starter", 4, 8, [7, 43, 273, 1547]),
        ("starter", 11, 7, [9, 45, 161, 644, 3000]),
        ("random", 1, 6, [3, 9, 25, 82, 229, 677, 1811]),
        ("random", 2, 9, [7, 24, 90, 410, 1852]),
        ("random", 3, 7, [5, 14, 40, 103, 275, 763, 2362]),
        ("random", 5, 10, [8, 26, 104, 351, 1081]),
    ],
)
def test_the_number_of_legal_lines(decks, seed, turn, counts):
    assert perft(position(decks, seed, turn), len(counts)) == counts


@pytest.mark.parametrize(
    ("decks", "names", "seeds", "expected"),
    [
        ("starter", ("random", "random"), range(19), "a76bba588320"),
        ("starter", ("greedy", "greedy"), range(19), "a69518fbc26c"),
        ("random", ("random", "random"), range(20), "4d2fbce548e8"),
        ("random", ("greedy", "greedy"), range(20, 50), "66acfe3920c2"),
        ("random", ("greedy", "random"), [-1, 10**9 - 1, 2**64, 2**128 - 1], "63dc697d3f2e"),
        ("starter", ("search", "greedy"), [1], "128cf1eaa7de"),
    ],
)
def test_seeded_games(decks, names, seeds, expected):
    assert checksum(decks, names, seeds) == expected
