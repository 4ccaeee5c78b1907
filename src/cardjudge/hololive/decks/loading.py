"""A deck from a starter's number, a file, text or JSON data, in whichever format it is."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Final

from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.decks.lookup import CardSource
from cardjudge.hololive.decks.starters import STARTERS, starter, starter_number
from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.files import read_text, too_large, unify_lines
from cardjudge.intake.limits import DECK_BYTES
from cardjudge.kernel.text import Text

_JSON: Final = re.compile(r'\s*(?:[{｛]|\[\s*[\[{"\]])')
_CODE_FENCE: Final = re.compile(r"^ *+```[a-z]*+ *$", re.MULTILINE)  # around a list copied from a chat
_COMMENT_LINE: Final = re.compile(r"^[ \t]*+//.*", re.MULTILINE)
_STARTER_LIKE: Final = re.compile(r"hsd\d+", re.IGNORECASE)
_NO_SUCH_STARTER: Final = Text(
    "There is no such file, and the built-in start decks are {first} to {last}.",
    "ファイルが見つかりません。組み込みのスタートデッキは {first}～{last} です。",
    first=STARTERS[0],
    last=STARTERS[-1],
)
_A_LINK: Final = Text(
    "cardjudge does not go online. Export the deck as JSON or text, and give that file.",
    "cardjudge はネットに接続しません。デッキを JSON かテキストで書き出し、そのファイルを指定してください。",
)


def load_deck(source: str | os.PathLike[str] | Deck, cards: CardSource) -> Deck:
    """A starter's number, a path, or a string that holds a whole list.

    A server must call `parse_deck` instead, which never opens a file.
    """
    if isinstance(source, Deck):
        return source
    if isinstance(source, str):
        if starter_number(source) or "\n" in source or "\r" in source or source.lstrip().startswith("{"):
            return parse_deck(source, cards)
        if source.startswith(("http://", "https://")):
            raise InputError(_A_LINK, source)
        if _STARTER_LIKE.fullmatch(source) and not Path(source).exists():
            raise InputError(_NO_SUCH_STARTER, source)
    return parse_deck(read_text(Path(source), DECK_BYTES), cards, os.fspath(source))


def parse_deck(text: str, cards: CardSource, file: str | None = None) -> Deck:
    """The deck in `text`, which may be just a starter's number. `file` is what messages call it."""
    if len(text) > DECK_BYTES:
        raise too_large(file, DECK_BYTES)
    text = _CODE_FENCE.sub("", unify_lines(text))
    if len(text) < 100 and (number := starter_number(text)):
        return _with_corrections(starter(number), cards)
    if _JSON.match(uncommented := _COMMENT_LINE.sub("", text)):
        from cardjudge.hololive.decks.formats.from_json import read_json

        return read_json(uncommented, cards, file)
    if len(text) > limits.FILE_BYTES:
        raise too_large(file)
    from cardjudge.hololive.decks.formats.from_text import read_list

    return read_list(text, cards, file)


def _with_corrections(deck: Deck, cards: CardSource) -> Deck:
    """A user's card replaces the built-in one of its number in a start deck too."""
    if all(cards.card(slot.number) is slot.card for slot in deck.slots()):
        return deck
    oshi, main, cheer = (
        tuple(replace(slot, card=cards.card(slot.number) or slot.card) for slot in slots)
        for slots in (deck.oshi, deck.main, deck.cheer)
    )
    return replace(deck, oshi=oshi, main=main, cheer=cheer)
