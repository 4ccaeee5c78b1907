"""Seeded random games, with the invariants checked at every decision.

python -m tests.hololive.rules.games 50000    the whole run
python -m tests.hololive.rules.games --digest   a fingerprint of 300 games, to compare two builds
"""

import hashlib
import json
import random
import sys
from functools import cache

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.decks.deck import printed
from cardjudge.hololive.rules import invariants, saving, setup, turn
from cardjudge.kernel.play import Play
from tests.hololive.random_decks import random_deck
from tests.shared_data import shared


def printed_of(number):
    return printed(built_in.card(number))


@cache
def real_decks():
    decks = []
    for line in shared("data/hololive/decks.jsonl").read_text(encoding="utf-8").splitlines():
        deck = json.loads(line)
        counts = {deck["oshi"]: 1, **deck["main"], **deck["cheer"]}
        decks.append([printed_of(number) for number, count in counts.items() for _ in range(count)])
    return decks


def decks_for(seed):
    """Even seeds go through the real decks in turn. Odd ones use random legal decks."""
    if seed % 2:
        return [random_deck(seed).printed(), random_deck(-seed).printed()]
    return [real_decks()[seed // 2 % len(real_decks())], random.Random(seed).choice(real_decks())]


def answers(play, seed):
    """Random, but slow to pass, so that more happens than in uniform play."""
    chance = random.Random(seed)
    while (decision := play.pending) is not None:
        index = chance.randrange(len(decision.options))
        yield chance.randrange(len(decision.options)) if decision.quiet and index == 0 else index


def start(decks, seed):
    return Play(setup.new_game(decks, seed), turn.play)


def play_checked(decks, seed):
    play = start(decks, seed)
    for index in answers(play, seed):
        play.answer(index)
        assert invariants.breaches(play.state, play.pending) == [], f"seed {seed}, turn {play.state.turn}"
    return play.state


def digest(games):
    fingerprint = hashlib.sha256()
    for seed in range(games):
        play = start(decks_for(seed), seed)
        for index in answers(play, seed):
            fingerprint.update(repr(play.pending).encode())
            play.answer(index)
        fingerprint.update(json.dumps(saving.game_to_data(play.state)).encode())
    return fingerprint.hexdigest()


if __name__ == "__main__":
    if sys.argv[1] == "--digest":
        print(digest(300))
    else:
        endings = [play_checked(decks_for(seed), seed).ending for seed in range(int(sys.argv[1]))]
        print(
            len(endings), "games kept the invariants:", {each: endings.count(each) for each in set(endings)}
        )
