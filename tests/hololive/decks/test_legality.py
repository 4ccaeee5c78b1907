import io
import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from cardjudge.cli import main
from cardjudge.hololive.cards import built_in
from cardjudge.hololive.decks import restricted
from cardjudge.hololive.decks.deck import Slot
from cardjudge.hololive.decks.formats.writing import write_deck
from cardjudge.hololive.decks.legality import breaches, require_playable
from cardjudge.hololive.decks.starters import STARTERS, starter
from cardjudge.intake.errors import InputError
from tests.hololive.random_decks import random_deck
from tests.shared_data import shared

DECK = starter("hSD01")


def slot(number, count=1, **details):
    return Slot(built_in.card(number), count, **details)


def with_four(*slots):
    """The start deck, with these in place of its four hSD01-003."""
    return replace(DECK, main=(*slots, *DECK.main[1:]))


@pytest.mark.parametrize(
    ("deck", "rules"),
    [
        (replace(DECK, oshi=()), ["6.1.2"]),
        (replace(DECK, oshi=(slot("hSD01-001"), slot("hSD01-002"))), ["6.1.2"]),
        (replace(DECK, oshi=(slot("hSD01-003"),)), ["6.1.2"]),
        (replace(DECK, cheer=(slot("hY01-001", 19), slot("hSD01-016"))), ["6.1.3.1"]),
        (replace(DECK, cheer=(slot("hY01-001", 21),)), ["6.1.3.2"]),
        (with_four(slot("hY01-001", 3), slot("hSD01-002")), ["6.1.4.1", "6.1.4.1"]),
        (with_four(slot("hSD01-003", 3)), ["6.1.4.2"]),
        (with_four(slot("hSD01-003", 2), slot("hSD01-016", 2, art=1)), ["6.1.4.3"]),
    ],
)
def test_each_breach_has_its_rule(deck, rules):
    assert [breach.rule for breach in breaches(deck)] == rules
    with pytest.raises(InputError, match=rules[0]):
        require_playable(deck)


def test_the_start_decks_are_legal_with_six_of_a_card_that_allows_any_number():
    assert starter("hSD02").counts("main")["hSD02-002"] == 6  # 6.1.5
    assert [breaches(starter(number)) for number in STARTERS] == [[]] * 19


@pytest.mark.parametrize(
    ("day", "legal"),
    [("2025-04-20", True), ("2025-04-21", False), ("2025-12-07", False), ("2025-12-08", True)],
)
def test_a_card_is_restricted_from_one_list_to_the_next(day, legal):
    deck = with_four(slot("hBP01-014", 2), slot("hBP01-030"), slot("hSD01-003"))
    assert [each.card for each in breaches(deck, date.fromisoformat(day))] == ([] if legal else ["hBP01-014"])


def test_the_restricted_lists_are_the_published_ones():
    published = json.loads(shared("data/hololive/restricted.json").read_text(encoding="utf-8"))
    for region in ("jp", "en"):
        before = None
        for entry in published[region]:
            day = date.fromisoformat(entry["effective"])
            assert restricted.in_force(day - timedelta(1), region) == before
            before = (day, tuple(entry["cards"]))
        assert restricted.in_force(date.max, region) == before


def test_random_decks_meet_the_deck_rules_and_hold_what_is_asked_for():
    asked = built_in.card("hBP01-081")
    decks = [random_deck(seed, [asked] * (seed % 2)) for seed in range(30)]
    assert [breach for deck in decks for breach in breaches(deck, date.min)] == []
    assert all(deck.counts("main")["hBP01-081"] == 4 for deck in decks[1::2])
    assert all(any(each.card.level == "debut" for each in deck.main) for deck in decks)
    assert decks[0] == random_deck(0) != decks[2]


def test_deck_check_explains_each_breach(tmp_path, capsys):
    path = tmp_path / "deck.txt"
    path.write_text(write_deck(with_four(slot("hBP01-030", 5)), "text").text, encoding="utf-8")
    assert main(["deck", "check", str(path), "--date", "2026/6/19", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["legal"], report["date"]) == (False, "2026-06-19")
    assert [(each["rule"], each["card"], each["line"]) for each in report["breaches"]] == [
        ("6.1.4.2", None, None),
        ("6.1.4.3", "hBP01-030", 5),
        ("restricted", "hBP01-030", 5),
    ]
    assert main(["deck", "check", str(path), "--lang", "ja"]) == 1
    assert "メインデッキはちょうど50枚必要ですが、51枚です。（6.1.4.2）" in capsys.readouterr().out
    assert main(["deck", "check", "hSD01"]) == 0
    assert main(["deck", "check", "hSD01", "--date", "2026-02-30"]) == 2


def test_deck_convert_from_standard_input_to_a_file(tmp_path, capsys, monkeypatch):
    typed = "そら\r\nhSD01-001_OSR\r\n白 20".encode("cp932")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
    path = tmp_path / "deck.json"
    assert main(["deck", "convert", "-", "--to", "holoduel", "-o", str(path), "--lang", "en"]) == 0
    assert json.loads(path.read_text(encoding="utf-8")) == {
        "deck_name": "そら",
        "oshi": "hSD01-001",
        "deck": {},
        "cheer_deck": {"hY01-001": 20},
    }
    assert "cannot hold the printing of hSD01-001" in capsys.readouterr().err
    assert main(["deck", "convert", "hSD01", "-o", str(tmp_path / "no" / "deck.txt")]) == 2
