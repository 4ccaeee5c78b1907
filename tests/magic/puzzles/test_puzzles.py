"""Rules questions about real cards. The expectations are model-labelled, from card text and the rules."""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

import cardjudge
from cardjudge.magic.layers import effort
from tests.magic.oracle.pool import records
from tests.magic.rules.boards import BEAR, after, invented, ruled, situation, size

FILES = sorted(Path(__file__).parent.glob("*.yaml"))
PUZZLES = [each for file in FILES for each in YAML(typ="safe").load_all(file)]


def words_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from words_in(each)
    elif isinstance(value, str):
        yield value


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    """A file of just the cards in the puzzles, which is much quicker to import than all of them."""
    folder = tmp_path_factory.mktemp("puzzles")
    words = set(words_in(PUZZLES))
    named = [each for each in records() if words & {face["name"] for face in each.get("card_faces", [each])}]
    (folder / "cards.jsonl").write_text("\n".join(map(json.dumps, named)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDJUDGE_CACHE", str(folder))
        yield folder / "cards.jsonl"


@pytest.mark.parametrize("puzzle", PUZZLES, ids=[each["title"] for each in PUZZLES])
def test_a_puzzle_comes_out_as_the_rules_say(puzzle, cards):
    verdict = cardjudge.check({"game": "magic", **puzzle}, cards=cards).to_json()
    assert (verdict["status"], verdict["failures"], verdict["unread"]) == ("passed", [], [])


@pytest.mark.parametrize(
    ("text", "harmless", "touching"),
    [
        ("Players can't cast gloomy spells.", {"tap": "bear"}, {"cast": "Giant Growth", "target": "bear"}),
        ("Players can't untap gloomy things.", {"tap": "bear"}, {"untap": "sleeper"}),
        ("Gloomy abilities trigger an additional time.", {"tap": "bear"}, {"tap": "watcher"}),
    ],
)
def test_an_unread_rule_is_reported_once_its_event_happens(text, harmless, touching):
    board = [
        BEAR,
        invented("judge", text),
        invented("sleeper", "", tapped=True),
        invented("watcher", "Whenever Watcher becomes tapped, you gain 1 life."),
    ]
    assert ruled(board, harmless)["unread"] == []
    assert ruled(board, touching)["unread"] == [{"card": "Judge", "text": text}]


def test_an_unread_replacement_about_its_own_card_ignores_the_others():
    board = [BEAR, invented("judge", "If Judge would die, it sulks instead.")]
    assert ruled(board, {"remove": "bear"})["unread"] == []
    assert len(ruled(board, {"remove": "judge"})["unread"]) == 1


def test_an_unread_mana_ability_matters_only_while_it_is_there():
    spring = invented("spring", "{T}: Add one mana of the gloomiest color.", "Land")
    assert len(ruled([spring])["unread"]) == 1
    assert ruled([spring], {"cast": "Blood Moon"})["unread"] == []


def test_a_way_of_casting_that_may_be_in_unread_text_is_not_plainly_illegal():
    card = {
        "name": "Imp",
        "type_line": "Creature",
        "power": 1,
        "toughness": 1,
        "oracle_text": "Kicker gloom.",
    }
    assert ruled([], {"cast": card, "kicked": True})["unread"] == [{"card": "Imp", "text": "Kicker gloom."}]


@pytest.mark.parametrize(("slivers", "actions"), [(60, 0), (10, 30)])
def test_too_much_work_is_refused(slivers, actions, monkeypatch):
    question = situation(["Predatory Sliver"] * slivers, *[{"go_to": "main"}] * actions)
    monkeypatch.setattr(effort, "MOST", 5_000)
    with pytest.raises(cardjudge.InputError, match="too much to work out"):
        cardjudge.rule(question)


def test_the_largest_board_of_lords_is_ruled_on():
    state = ruled(["Predatory Sliver"] * 300)["state"]
    assert state["Predatory Sliver 300"]["power"] == 301


@pytest.mark.parametrize(
    "text", ["~ gets +1/+1.", "CARDNAME gets +1/+1.", "Flying\nElves you control get +1/+1"]
)
def test_typed_card_text_may_use_stand_ins_and_leave_out_the_last_full_stop(text):
    assert size(after([invented("elf", text)])["elf"]) == (3, 3)


@pytest.mark.parametrize(
    "text",
    [
        "Gloomy Elves get +1/+1 and can't be the targets of gloom.",
        "Gloomy Elves have flying and spells cost {1} less to cast.",
    ],
)
def test_a_harmless_clause_does_not_hide_the_rest_of_an_unread_sentence(text):
    assert len(ruled([invented("judge", text)])["unread"]) == 1
