"""Finding cards, with and without users' files."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from cardjudge.cli.app import main
from cardjudge.hololive.cards import built_in
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.intake.errors import InputError
from cardjudge.intake.node import Node

BUILT_IN = Catalogue()


@pytest.mark.parametrize("word", ["hBP01-114", "ＨＢＰ０１－１１４", "hbp01-114_C", "石の斧", "stone axe"])
def test_a_card_is_found_however_it_is_typed(word):
    assert BUILT_IN.resolve(Node(word)).number == "hBP01-114"


def test_an_english_name_may_have_the_family_name_last():
    assert BUILT_IN.matching("Suisei Hoshimachi") == BUILT_IN.matching("星街すいせい") != []


def test_an_ambiguous_name_lists_its_cards_at_its_line():
    with pytest.raises(InputError, match=r"(?s)board.yaml:7: .*hSD01-003 \(Debut holomem, white, 60 HP\)"):
        BUILT_IN.resolve(Node("ときのそら", "board.yaml", 7))


def test_the_type_that_is_wanted_narrows_namesakes():
    oshi = replace(built_in.card("hSD01-001"), number="hBP99-001", name="石の斧")
    catalogue = Catalogue(cards=[oshi])
    assert catalogue.resolve(Node("石の斧"), types=("oshi",)) == oshi
    assert catalogue.resolve(Node("石の斧"), types=("support",)).number == "hBP01-114"


def test_reprints_are_not_ambiguous():
    assert len(BUILT_IN.matching("白エール")) > 1
    assert BUILT_IN.resolve(Node("白エール")).colors == ("white",)


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(InputError, match='Did you mean "Stone Axe"'):
        BUILT_IN.resolve(Node("Stone Ax"))


def test_a_users_card_replaces_the_built_in_one_and_its_note():
    mine = replace(built_in.card("hBP01-081"), number="hbp01-081", name="別名", name_en="Alias")
    catalogue = Catalogue(cards=[mine])
    assert (
        catalogue.resolve(Node("alias")) == catalogue.card("hBP01-081") == replace(mine, number="hBP01-081")
    )
    assert "hBP01-081" not in [card.number for card in catalogue.matching("星街すいせい")]
    assert BUILT_IN.find("hBP01-081")[0].notes
    assert not catalogue.find("hBP01-081")[0].notes


def test_search_puts_names_first_and_finds_tags_types_and_abilities():
    assert BUILT_IN.search("stone", 5)[0].id == "hBP01-114"
    assert "hSD01-011" in [sheet.id for sheet in BUILT_IN.search("azki 2nd #歌", 50)]
    assert [sheet.id for sheet in BUILT_IN.search("デスティニーソング", 5)] == ["hSD01-011"]
    assert len(BUILT_IN.search("holomem", 7)) == 7
    assert BUILT_IN.search("  ", 5) == []


def test_a_number_or_name_imports_only_its_own_set():
    script = (
        "import sys; from cardjudge.hololive.cards.catalogue import Catalogue; c = Catalogue(); "
        "c.matching('hsd01-003'); c.matching('Stone Axe'); c.knows('AZKi'); "
        "print(*sorted(m.split('.')[-1] for m in sys.modules if '.sets.h' in m or m.endswith('.describe')))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["hbp01", "hsd01"]


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_an_exported_card_loads_as_itself(tmp_path, capsys, flags):
    assert main(["cards", "export", "Stone Axe", "hSD01-011", *flags]) == 0
    path = tmp_path / "cards"
    path.write_text(capsys.readouterr().out, encoding="utf-8")
    assert Catalogue([path]).added == {number: built_in.card(number) for number in ("hBP01-114", "hSD01-011")}


def test_export_takes_an_unquoted_name_and_refuses_an_unknown_one(capsys):
    assert main(["cards", "export", "Stone", "Axe", "--json"]) == 0
    assert [card["card"] for card in json.loads(capsys.readouterr().out)["cards"]] == ["hBP01-114"]
    assert main(["cards", "export", "hBP01-999", "--lang", "en"]) == 2
    assert "Unknown card" in capsys.readouterr().err
