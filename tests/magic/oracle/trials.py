"""Situations that put one card to work in every simple way.

The tests try a seeded slice of the pool. This tries every STEPth card from FIRST, in MOST situations each:

    python -m tests.magic.oracle.trials [FIRST [STEP [MOST]]]
"""

import signal
import sys
import traceback
from itertools import islice

from cardjudge.intake.document import from_data
from cardjudge.intake.errors import InputError
from cardjudge.judge.ruling import rule
from cardjudge.judge.situation import Games, read_situation
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader import read_card
from cardjudge.magic.text import describe
from cardjudge.magic.vocabulary.keywords import parts_of
from tests.magic.oracle.pool import FILE, records
from tests.shared_data import shared

PILES = {"graveyard": ["Grizzly Bears", "Giant Growth"], "hand": ["Forest", 2], "library": ["Hill Giant", 9]}
BOARD = [
    {"card": "Grizzly Bears", "as": "bear"},
    {"card": "Hill Giant", "as": "giant", "controller": "B"},
    {"card": "Forest", "as": "forest"},
    {"card": "Ornithopter", "as": "thopter", "controller": "B"},
]


def situations(name, card):
    face = card.faces[0]
    x = {"x": 2} if "X" in face.mana_cost else {}
    name = face.name if card.layout == "split" else name
    arrive = {"enter": name} if "Land" in face.types else {"cast": name, **x}
    yield BOARD, [arrive, {"go_to": "main"}]
    if not set(face.types) & v.PERMANENT_TYPES:
        return
    worn = {"attached_to": "bear"} if {"Aura", "Equipment"} & set(face.types) else {}
    board = [*BOARD, {"card": name, "as": "it", **worn}]
    attacker = "it" if "Creature" in face.types else "bear"
    yield board, [{"attack": [attacker]}, {"go_to": "main"}, {"go_to": "main"}, {"remove": "it"}]
    parts = [part for ability in face.abilities for part in parts_of(ability)]
    for number in range(sum(isinstance(part, v.Activated) for part in parts)):
        yield board, [{"activate": "it", "ability": number + 1}, {"go_to": "end"}]
    if card.layout in ("transform", "modal_dfc"):
        yield [*BOARD, {"card": name, "transformed": True}], [{"go_to": "main"}]


def try_out(record, games, most=None):
    """Rule on the card and word everything about it. A refusal is a fine answer; an exception is not."""
    card = read_card(record)
    for lang in ("en", "ja"):
        assert all(describe(ability).render(lang) for face in card.faces for ability in face.abilities)
    rulings = 0
    for board, actions in islice(situations(record["name"], card), most):
        data = {"game": "magic", "A": PILES, "B": PILES, "battlefield": board, "do": actions}
        try:
            ruling = rule(read_situation(from_data(data), games))
        except InputError:
            continue
        assert ruling.to_json("en")["outcomes"] and ruling.to_json("ja")["outcomes"]
        rulings += 1
    return rulings


def main(first=0, step=1, most=None):
    def hang(*_):
        raise TimeoutError("over 10 seconds of CPU time")

    signal.signal(signal.SIGVTALRM, hang)
    games, failures, pool = Games([shared(FILE)]), 0, records()[first::step]
    for record in pool:
        signal.setitimer(signal.ITIMER_VIRTUAL, 10)
        try:
            if not try_out(record, games, most):
                print(f"{record['name']}: every situation was refused", flush=True)
        except Exception as error:
            failures += 1
            place = traceback.extract_tb(error.__traceback__)[-1]
            print(f"{record['name']}: {error!r:.150} in {place.name}:{place.lineno}", flush=True)
    print(f"{len(pool)} cards, {failures} failures")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
