"""A game takes its cards from sources as well as from paths."""

from dataclasses import replace

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.cards.catalogue import Catalogue, source_of
from cardjudge.intake import document
from cardjudge.judge.ruleset import open_game
from cardjudge.judge.situation import Games, read_situation
from cardjudge.magic.cards.catalogue import Catalogue as MagicCatalogue
from cardjudge.magic.cards.shorthand import card
from cardjudge.magic.cards.source import IndexedCards

AXE = built_in.card("hBP01-114")
OTTER = card("Invented Otter", "架空の獺", "{U}", "Creature — Otter", size=(1, 2))


def test_a_users_card_replaces_a_sources_which_replaces_a_built_in_one():
    feed = source_of([replace(AXE, name_en="Feed Axe"), replace(AXE, number="hZZ01-001", name_en="Adze")])
    game = open_game("hololive", [feed])
    assert [sheet.id for sheet in game.find("feed axe")] == ["hBP01-114"]
    assert [sheet.id for sheet in game.search("adze", 5)] == ["hZZ01-001"]
    assert game.find("Stone Axe") == game.search("Stone Axe", 5) == []
    mine = Catalogue([feed], cards=[replace(AXE, number="hbp01-114", name_en="My Axe")])
    assert (mine.card("hBP01-114").name_en, mine.matching("Feed Axe")) == ("My Axe", [])


def test_a_situation_names_a_card_of_a_source():
    games = Games(magic=[IndexedCards([OTTER])])
    situation = read_situation(document.parse("game: magic\nbattlefield: [架空の獺]"), games)
    assert [sheet.id for sheet in situation.game.search("invented ott", 5)] == ["Invented Otter"]
    assert "架空の獺" in situation.game.names()


def test_a_built_in_magic_card_wins_under_any_name_and_the_store_stays_shut():
    cards = MagicCatalogue([IndexedCards([OTTER, card("Giant Growth", "別名", "{9}", "Instant")])])
    assert cards.find("別名").faces[0].mana_cost == "{G}"
    assert cards.find("Invented Otter") is OTTER
    assert "data" not in vars(cards)
