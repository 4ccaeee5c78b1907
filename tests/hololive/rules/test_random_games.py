import json

import pytest

from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.rules import invariants, saving, turn
from cardjudge.hololive.rules.listener import Listener
from cardjudge.kernel.play import Play
from tests.hololive.random_decks import random_deck
from tests.hololive.rules.games import answers, decks_for, play_checked, printed_of, start

FIRST_STARTER = [starter("hSD01").printed()] * 2


def position(play):
    return repr(play.pending), saving.game_to_data(play.state)


def test_random_games_of_the_first_starter_keep_the_invariants():
    endings = {play_checked(FIRST_STARTER, seed).ending for seed in range(40)}
    assert endings <= {"deck", "life", "stage"}


@pytest.mark.parametrize("first_seed", [0, 1])
def test_random_games_of_every_real_deck_and_of_random_decks_keep_the_invariants(first_seed):
    for seed in range(first_seed, 242, 2):
        assert play_checked(decks_for(seed), seed).winner is not None


def test_the_invariants_notice_a_lost_card():
    play = start(FIRST_STARTER, 1)
    play.state.players[0].deck.pop()
    assert invariants.breaches(play.state, play.pending) == ["a card is missing or doubled"]


def reloaded(play):
    base, since = play.snapshot()
    data = json.loads(json.dumps(saving.game_to_data(base)))
    return Play(saving.game_from_data(data, printed_of), turn.play, since)


@pytest.mark.parametrize("renew", [Play.copy, reloaded])
@pytest.mark.parametrize("seed", range(12))
def test_a_game_copied_or_saved_at_every_decision_plays_on_identically(renew, seed):
    decks = FIRST_STARTER if seed < 2 else [random_deck(seed).printed(), random_deck(-seed).printed()]
    original, twin = start(decks, seed), start(decks, seed)
    for index in answers(original, seed):
        twin = renew(twin)
        assert position(twin) == position(original)
        original.answer(index)
        twin.answer(index)
    assert position(twin) == position(original)


@pytest.mark.parametrize("seed", range(20))
def test_the_check_timings_that_are_left_out_for_speed_never_matter(seed):
    decks = [random_deck(seed).printed(), random_deck(-seed).printed()]
    silent, told = start(decks, seed), start(decks, seed)
    told.state.tell = Listener()  # with a listener, every check timing is held
    for index in answers(silent, seed):
        assert repr(told.pending) == repr(silent.pending)
        silent.answer(index)
        told.answer(index)
    assert position(told) == position(silent)
