"""Each game's table of keys, against the manual, the state and the normal spelling."""

import re

import pytest

import cardjudge
from cardjudge.intake.document import from_data
from cardjudge.judge.answers import ANSWER_KEYS
from cardjudge.judge.ruleset import GAMES, open_game
from cardjudge.judge.situation import SHARED_KEYS
from tests.shared_data import ROOT

MANUAL = (ROOT / "docs" / "situations.md").read_text(encoding="utf-8")
SECTIONS = {each.partition("\n")[0].lower(): each for each in MANUAL.split("\n## ")}


def quoted(*sections):
    code = re.findall(r"`([^`\n]+)`", "\n".join(SECTIONS[each] for each in sections))
    return set(re.findall(r"\w+", " ".join(code)))


@pytest.mark.parametrize("name", GAMES)
def test_every_key_is_in_the_manual(name):
    keys = open_game(name).keys
    every = {*dict(keys.rows()), *keys.player_state, *keys.object_state, *SHARED_KEYS, *ANSWER_KEYS}
    assert every - quoted(name, "keys of both games", "answering decisions") == set()


@pytest.mark.parametrize(
    ("board", "label"),
    [({"game": "hololive"}, "A.center"), ({"game": "magic", "battlefield": ["Forest"]}, "Forest")],
)
def test_the_state_has_the_keys_of_the_table(board, label):
    keys, state = open_game(board["game"]).keys, cardjudge.rule(board).outcomes[0].state
    assert (set(state["A"]), set(state[label])) == (set(keys.player_state), set(keys.object_state))


@pytest.mark.parametrize(
    ("game", "written", "normal"),
    [
        ("hololive", {"A": {"center": 1, "collab": 0}}, {"A": {"center": {"card": "blank"}, "collab": None}}),
        ("hololive", {"A": {"oshi": None, "used": "sp"}}, {"A": {"oshi": "blank", "used": ["sp"]}}),
        ("hololive", {"turn": {"Number": "０", "first": "C"}}, {"turn": {"number": 0, "first": "C"}}),
        ("magic", {"B": {"hand": "forest", "library": "３"}}, {"B": {"hand": ["Forest"], "library": 3}}),
        (
            "magic",
            {"battlefield": {"card": "forest", "attached_to": None}},
            {"battlefield": [{"card": "Forest", "attached_to": None}]},
        ),
    ],
)
def test_the_normal_spelling(game, written, normal):
    assert open_game(game).normalize(from_data(written)) == {"game": game, **normal}
