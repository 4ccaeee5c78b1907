import json
import subprocess
import sys

import pytest

from cardjudge.hololive.cards import built_in, sets
from cardjudge.hololive.cards.index import INDEX_FILE, index
from cardjudge.hololive.cards.notes import NOTES
from tests.shared_data import shared
from tools.index_cards import index_text


def sets_imported_by(statement):
    script = (
        f"import sys; from cardjudge.hololive.cards import built_in; {statement}; "
        "print(*(name for name in sys.modules if name.startswith('cardjudge.hololive.cards.sets.h')))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    return [name.rpartition(".")[2] for name in done.stdout.split()]


def test_the_library_has_every_card_of_the_card_list_once_and_in_order():
    lines = shared("data/hololive/cards.jsonl").read_text(encoding="utf-8").splitlines()
    listed = sorted(json.loads(line)["number"] for line in lines)
    assert [card.number for card in built_in.all_cards()] == listed


def test_every_card_is_found_by_its_number():
    for card in built_in.all_cards():
        assert built_in.card(card.number) is card


@pytest.mark.parametrize("number", ["", "hBP01", "hBP01-999", "hZZ99-001", "library-001", "../hbp01-001"])
def test_an_unknown_number_finds_nothing(number):
    assert built_in.card(number) is None


def test_the_index_is_current():
    assert INDEX_FILE.read_text(encoding="utf-8") == index_text(), "run tools/index_cards.py"


def test_a_new_sets_file_outdates_the_index(tmp_path, monkeypatch):
    (tmp_path / "hzz01.py").write_text(
        "from cardjudge.hololive.cards import shorthand as h\n"
        "CARDS = (h.oshi('hZZ01-001', '新人', 'Newcomer', 'P', 5).has(),)",
        encoding="utf-8",
    )
    monkeypatch.setattr(sets, "__path__", [*sets.__path__, str(tmp_path)])
    assert index_text().endswith("hZZ01-001\t新人\tNewcomer\toshi\n")
    assert built_in.card("hZZ01-001") is None


def test_the_index_names_a_card_and_its_abilities():
    entries = {entry.number: entry for entry in index()}
    assert entries["hBP01-116"] == ("hBP01-116", "うぱお", "Upao", "support", ())
    assert entries["hBP01-005"].abilities == ("女幹部の采配", "ホークアイ")


def test_the_index_imports_no_set():
    assert sets_imported_by("built_in.index()") == []


def test_a_card_imports_only_its_own_set():
    assert sets_imported_by("built_in.card('hSD01-001')") == ["hsd01"]


def test_each_name_has_one_clean_english_name():
    english = {}
    for entry in index():
        assert entry.name_en == entry.name_en.strip()
        assert all(letter.isascii() for letter in entry.name_en if letter.isalnum()), entry.name_en
        assert english.setdefault(entry.name, entry.name_en) == entry.name_en


def test_every_note_is_about_a_card():
    assert [number for number in NOTES if built_in.card(number) is None] == []
