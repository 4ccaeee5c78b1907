"""Games for the tests to look into."""

import random

from cardjudge.hololive.decks.starters import STARTERS, starter
from cardjudge.play import Game, load_agent
from tests.hololive.random_decks import random_deck


def varied_game(seed, **more):
    """Odd seeds use random legal decks, which between them reach every kind of ability."""
    if seed % 2:
        return Game(random_deck(seed), random_deck(-seed), seed=seed, **more)
    return Game(starter(STARTERS[seed % 19]), starter(STARTERS[seed * 7 % 19]), seed=seed, **more)


def decisions_of(game, slips=0.3):
    """Yields each decision, then answers it: greedily, so that things happen, or now and then at random."""
    lots, greedy = random.Random(game.seed), load_agent("greedy")
    while (decision := game.decision) is not None:
        yield decision
        is_slip = lots.random() < slips
        game.answer(lots.choice(decision.options) if is_slip else greedy.choose(game.view(decision.player)))


def play_until(game, test):
    return next(decision for decision in decisions_of(game, slips=0) if test(decision))
