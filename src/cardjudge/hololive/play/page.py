"""Whole games of hololive on the page."""

from collections.abc import Sequence
from typing import Any

from cardjudge.hololive.decks.formats.from_json import without_pictures
from cardjudge.hololive.decks.legality import require_playable
from cardjudge.hololive.decks.loading import parse_deck
from cardjudge.hololive.decks.starters import STARTERS
from cardjudge.hololive.narration.names import SPECTATOR
from cardjudge.hololive.play.session import Session
from cardjudge.hololive.ruleset import Hololive
from cardjudge.judge.outcome import worded
from cardjudge.kernel.text import Lang
from cardjudge.play.page import Page


class HololivePage(Page):
    starters = STARTERS
    computers = ("random", "greedy", "search")
    spectator = SPECTATOR

    def __init__(self, game: Hololive) -> None:
        self._cards = game.catalogue

    def deck(self, text: str, lang: Lang) -> tuple[dict[str, Any], str]:
        deck = parse_deck(text, self._cards)
        warnings = worded(require_playable(deck), lang)
        oshi = deck.oshi[0].card.number
        cheer = dict.fromkeys(color for slot in deck.cheer for color in slot.card.colors)
        summary = {"name": deck.name, "oshi": oshi, "cheer": list(cheer), "warnings": warnings}
        return summary | {"text": without_pictures(text)}, oshi

    def new(self, decks: Sequence[str], computer: str | None, first: int | None) -> Session:
        return Session.new([parse_deck(text, self._cards) for text in decks], (None, computer), first=first)

    def load(self, saved: object) -> Session:
        return Session.load(saved, self._cards)


open_page = HololivePage
