"""The decks that a game in the browser can start from."""

from typing import Any

from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.decks.formats.from_json import without_pictures
from cardjudge.hololive.decks.legality import require_playable
from cardjudge.hololive.decks.loading import DECK_BYTES, parse_deck
from cardjudge.hololive.decks.starters import STARTERS
from cardjudge.intake import files
from cardjudge.judge.outcome import worded
from cardjudge.web.faces import catalogue, faces
from cardjudge.web.worker import Desk


def starters(desk: Desk) -> object:
    decks = [_summary(desk, parse_deck(number, catalogue(desk))) | {"text": number} for number in STARTERS]
    return {"decks": decks, "cards": faces(desk, "hololive", (each["oshi"] for each in decks))}


def check_text(desk: Desk, text: str) -> object:
    """`InputError` unless a game can be played with it. The page starts a game by sending `text` back."""
    deck = _summary(desk, parse_deck(text, catalogue(desk))) | {"text": without_pictures(text)}
    return {"deck": deck, "cards": faces(desk, "hololive", [deck["oshi"]])}


def check_file(desk: Desk, content: bytes) -> object:
    return check_text(desk, files.decode(content, limit=DECK_BYTES))


def _summary(desk: Desk, deck: Deck) -> dict[str, Any]:
    warnings = worded(require_playable(deck), desk.lang)
    cheer = dict.fromkeys(color for slot in deck.cheer for color in slot.card.colors)
    return {"name": deck.name, "oshi": deck.oshi[0].card.number, "cheer": list(cheer), "warnings": warnings}
