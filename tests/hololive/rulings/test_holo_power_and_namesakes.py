"""The official Q&A on looking at holo power, and on the deck limit for cards that share a name."""

from dataclasses import replace

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.decks.deck import Slot
from cardjudge.hololive.decks.legality import breaches
from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.narration.names import Names
from cardjudge.hololive.narration.narrator import Narrator
from cardjudge.hololive.narration.picture import picture
from tests.hololive.situations.asking import situation


def test_q288_a_player_cannot_look_at_their_own_holo_power():
    game = situation("A: {holo_power: [hSD01-003], hand: [hSD01-004]}").table.game
    side = picture(Narrator(Names(game, 0)))["players"]["A"]
    assert side["holo_power"] == {"count": 1, "cards": None}
    assert [each["card"] for each in side["hand"]["cards"]] == ["hSD01-004"]


def broken_rules(counts):
    """Of a deck with these cards, filled with a Debut of which a deck may hold any number."""
    counts = {**counts, "hBP01-021": 50 - sum(counts.values())}
    main = tuple(Slot(built_in.card(number), count) for number, count in counts.items())
    return [each.rule for each in breaches(replace(starter("hSD01"), main=main)) if not each.restricted]


def test_q476_a_deck_may_hold_four_of_each_axe():
    assert broken_rules({"hBP01-114": 4, "hBP05-082": 4}) == []
    assert broken_rules({"hBP01-114": 3, "hBP05-082": 5}) == ["6.1.4.3"]
