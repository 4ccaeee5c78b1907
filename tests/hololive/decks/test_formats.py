import contextlib
import json
import pickle
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks.deck import SECTIONS, Deck, Slot, section_of
from cardjudge.hololive.decks.formats.writing import Format, write_deck
from cardjudge.hololive.decks.legality import breaches
from cardjudge.hololive.decks.loading import load_deck, parse_deck
from cardjudge.hololive.decks.lookup import tidy_name
from cardjudge.hololive.decks.starters import STARTERS, starter
from cardjudge.intake.errors import InputError
from tests.shared_data import shared

FORMATS = get_args(Format)
CARDS = Catalogue()
DELTA = {
    "deckName": "そら　デッキ",
    "oshi": ["hSD01-001", 1],
    "deck": [["hSD01-003", 3, 0], ["hSD01-003", 1, 2]],
    "cheerDeck": [["hY01-001", 20, 0]],
}
SAMPLES = {
    "holodelta": "holodelta.json",
    "tabletop": "tabletop-sim.json",
    "holoduel": "holoduel.json",
    "decklog": "decklog.json",
    "text": "plain.txt",
}


def contents(deck):
    return [deck.counts(section) for section in SECTIONS]


@pytest.mark.parametrize("name", FORMATS)
def test_each_sample_is_the_first_start_deck_and_is_written_back_as_it_was(name):
    path = shared(f"data/hololive/deck-formats/{SAMPLES[name]}")
    deck = load_deck(path, CARDS)
    assert contents(deck) == contents(starter("hSD01"))
    written = write_deck(deck, name)
    assert written.lost == ()
    if name != "text":
        assert json.loads(written.text) == json.loads(path.read_text(encoding="utf-8"))


def test_all_real_decks_load_and_meet_the_deck_rules():
    lines = shared("data/hololive/decks.jsonl").read_text(encoding="utf-8").splitlines()
    starters = []
    for line in lines:
        real, deck = json.loads(line), parse_deck(line, CARDS)
        assert contents(deck) == [{real["oshi"]: 1}, real["main"], real["cheer"]]
        assert all(breach.restricted for breach in breaches(deck))
        if real["source_kind"] == "starter":
            starters.append(real["name"][:5])
            assert contents(starter(starters[-1])) == contents(deck)
    assert (len(lines), tuple(starters)) == (121, STARTERS)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_card_survives_a_text_list(lang):
    cards = built_in.all_cards()
    for start in range(0, len(cards), 400):
        slots = [Slot(card, 2) for card in cards[start : start + 400]]
        deck = Deck("", *(tuple(s for s in slots if section_of(s.card) == each) for each in SECTIONS))
        assert parse_deck(write_deck(deck, "text", lang).text, CARDS) == deck


@settings(max_examples=25)
@given(st.text(max_size=20).map(tidy_name), st.sampled_from(FORMATS))
def test_any_name_survives_any_format(name, to):
    deck = replace(parse_deck("1 hSD01-001\n4 hSD01-003\n20 hY01-001", CARDS), name=name)
    assert parse_deck(write_deck(deck, to).text, CARDS) == deck


def test_art_is_kept_where_it_can_be_and_reported_where_it_cannot():
    deck = parse_deck(json.dumps({**DELTA, "sleeve": "..."}, indent="\t"), CARDS)
    assert json.loads(write_deck(deck, "holodelta").text) == DELTA
    written = write_deck(deck, "tabletop")
    assert json.loads(written.text)["deck"] == [["hSD01-003", 4]]
    assert [str(each) for each in written.lost] == [
        "This format cannot hold the art chosen for hSD01-001, hSD01-003.",
        "Not carried over: sleeve.",
    ]


def test_a_printing_is_kept_in_text_and_reported_elsewhere():
    deck = parse_deck('{"oshi_id": "hBP08-003_OSR", "deck": {"hsd01-003": "4"}}', CARDS)
    assert "1 hBP08-003_OSR " in write_deck(deck, "text").text
    written = write_deck(deck, "holoduel")
    assert json.loads(written.text)["oshi"] == "hBP08-003"
    assert "printing of hBP08-003" in str(written.lost[0])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('{"oshi": "hSD01-001",\n"deck": {"hSD01-003": 2,\n"hSD01-003": 2}}', 3, "twice"),
        ('{"deck": [\n["hSD01-003", -1]]}', 2, "0 or more"),
        ('{"deck": [\n["hSD01-003"]]}', 2, "count"),
        ('{"list": [\n{"card_number": "hSD01-003"}]}', 2, '"num"'),
        ('{"game_title_id": 1, "list": []}', 1, "another game"),
        ('{"oshi": "hSD01-001",\n"oshi_id": "hSD01-002"}', 2, "contradicts"),
        ('{"colour": "blue"}', 1, "not a deck"),
        ('{"deck": [["hSD01-003", 4]', 1, "not closed"),
    ],
)
def test_broken_json_is_refused_at_its_line(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse_deck(text, CARDS)
    assert caught.value.line == line


def test_a_start_deck_by_its_number_however_typed():
    assert load_deck("ｈｓｄ０２", CARDS) is starter("hSD02")
    with pytest.raises(InputError, match="hSD01 to hSD19"):
        load_deck("hSD99", CARDS)


def test_text_never_opens_a_file(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("4 hSD01-003")
    with pytest.raises(InputError):
        parse_deck(str(path), CARDS)


def test_a_users_card_replaces_the_built_in_one():
    mine = replace(built_in.card("hSD01-003"), hp=990)
    deck = load_deck("hSD01", Catalogue(cards=[mine]))
    assert [each.hp for each in deck.printed() if each.card.number == "hSD01-003"] == [990] * 4
    assert 990 not in [each.hp for each in starter("hSD01").printed()]


def test_printed_cards_are_shared_and_do_not_depend_on_the_order_of_the_list():
    deck = starter("hSD01")
    cards = deck.printed()
    assert pickle.loads(pickle.dumps(replace(deck, main=deck.main[::-1]))).printed() == cards
    assert len(cards) == 71


PIECES = st.sampled_from(
    [
        *(
            "hSD01-003",
            "hY01-001",
            "hSD01-001_OSR",
            "hBP99-001",
            "春先のどか",
            "ときのそら",
            "白",
            "35P",
            "1st",
        ),
        *(
            "4",
            "0",
            "-1",
            "2.5",
            "x",
            "×",
            "枚",
            "9" * 30,
            "٣",
            "Count",
            "Card",
            "Oshi",
            "Name:",
            "#",
            "sep=",
        ),
        *(" ", "\t", ",", ";", "|", '"', "\n", "\n", ":", "(", "\0", "\x85", "{", "[", "http://a"),
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 5) | st.floats() | PIECES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["card_number", "num", "manage_id", "hSD01-003"]), inner)
    ),
    max_leaves=6,
)
KEYS = st.sampled_from(["oshi", "oshi_id", "deck", "cheerDeck", "p_list", "list", "title", "game_title_id"])


@settings(max_examples=150)
@given(
    st.lists(PIECES | st.text(max_size=3), max_size=14).map("".join)
    | st.dictionaries(KEYS, VALUES, max_size=3).map(json.dumps)
)
def test_any_input_is_refused_in_words_or_read_and_can_be_written_back(text):
    try:
        deck = parse_deck(text, CARDS)
    except InputError as error:
        assert error.render("en") != error.render("ja")
        return
    assert all(breach.cited().render("ja") for breach in breaches(deck))
    for to in FORMATS:
        written = None
        with contextlib.suppress(InputError):  # it has no single oshi
            written = write_deck(deck, to)
        if written is not None:
            again = parse_deck(written.text, CARDS)
            assert {slot.number for slot in again.slots()} == {slot.number for slot in deck.slots()}
