"""holoDelta, Tabletop Simulator, HoloDuel and Deck Log. They differ only in their keys and their rows."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final

from cardjudge.hololive.decks.deck import SECTIONS, Deck, Section, Slot
from cardjudge.hololive.decks.formats.faults import Faults
from cardjudge.hololive.decks.formats.headings import aside
from cardjudge.hololive.decks.lookup import CardSource, copies, slot_for, tidy_name
from cardjudge.intake.document import parse
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text

_HOLOLIVE_ON_DECK_LOG: Final = (8, 9, 108)  # the English site, the Japanese, and Japanese cards in English
_PICTURE: Final = re.compile(r'\[[\s\d,.-]{200,}+\]|(?<=")[A-Za-z\d+/=:;,\\]{2000,}+(?=")', re.ASCII)
_LEFT_OUT: Final = Text(
    'The cards under "{key}" were left out.', "「{key}」のカードはデッキに入れていません。"
)
_KEYS: Final = {
    **dict.fromkeys(("deckname", "title", "name"), "name"),
    **dict.fromkeys(("oshi", "oshiid", "plist"), "oshi"),
    **dict.fromkeys(("deck", "list", "main", "maindeck"), "main"),
    **dict.fromkeys(("cheerdeck", "sublist", "cheer"), "cheer"),
    "deckid": "code",
    "gametitleid": "game",
}
_NO_DECK: Final = Text(
    "This JSON is not a deck from holoDelta, Tabletop Simulator, HoloDuel or Deck Log.",
    "この JSON は holoDelta、Tabletop Simulator、HoloDuel、DECK LOG のどのデッキでもありません。",
)
_ROW: Final = Text(
    'A card is written as ["number", count] or ["number", count, art].',
    'カードは ["番号", 枚数] または ["番号", 枚数, イラスト] の形で書いてください。',
)


def without_pictures(text: str) -> str:
    """Sleeves are embedded as arrays of bytes or in base64, and dwarf the deck."""
    return _PICTURE.sub("[0]", text)


def read_json(text: str, cards: CardSource, file: str | None) -> Deck:
    root = _document(text, file)
    if root.is_list and len(root.items()) == 1:
        root = root.items()[0]
    fields, unread = _fields(root)
    game = fields.get("game")
    if game is not None and game.integer() not in _HOLOLIVE_ON_DECK_LOG:
        game.fail(Text("This Deck Log deck is for another game.", "DECK LOG の別のゲームのデッキです。"))
    faults = Faults()
    oshi, main, cheer = (
        tuple(_slots(fields.get(each, Node(None)), cards, each, faults)) for each in SECTIONS
    )
    deck = Deck(
        tidy_name(_words(fields.get("name"))),
        oshi,
        main,
        cheer,
        code=tidy_name(_words(fields.get("code"))),
        deck_log_site=Deck.deck_log_site if game is None else game.integer(),
        unread=tuple(unread),
        source=file,
        remarks=tuple(
            _LEFT_OUT(key=key.text()) for key, held in root.entries() if held.value and aside(key.text())
        ),
    )
    return faults.checked(deck)


def _document(text: str, file: str | None) -> Node:
    """The JSON without its pictures, but with the line numbers that it has with them."""
    cuts = []  # where a picture was, and the lines that it took
    line, start = 1, 0
    for picture in _PICTURE.finditer(text):
        line, start = line + text.count("\n", start, picture.start()), picture.end()
        if lines := text.count("\n", *picture.span()):
            cuts.append((line, lines))

    def true_line(line: int | None) -> int | None:
        return line and line + sum(lines for at, lines in cuts if at < line)

    try:
        root = parse(without_pictures(text).replace("\t", " "), file)  # unlike YAML, JSON may hold tabs
    except InputError as error:
        raise InputError(error.text, file, true_line(error.line)) from None
    if cuts:
        _renumber(root, true_line)
    return root


def _renumber(node: Node, true_line: Callable[[int | None], int | None]) -> None:
    node.line, node.key_line = true_line(node.line), true_line(node.key_line)
    if isinstance(node.value, list | dict):
        for each in node.value.values() if isinstance(node.value, dict) else node.value:
            _renumber(each, true_line)


def _fields(root: Node) -> tuple[dict[str, Node], list[str]]:
    if not root.is_mapping:
        root.fail(_NO_DECK)
    fields: dict[str, Node] = {}
    unread = []
    for key, value in root.entries():
        field = _KEYS.get(fold(key.text()).replace("_", ""))
        if field is None or (field == "name" and field in fields):
            unread.append(key.text())
        elif field not in fields or fields[field].is_null:
            fields[field] = value
        elif not value.is_null and value.plain() != fields[field].plain():
            cause = Text('"{key}" contradicts "{other}".', "「{key}」と「{other}」の内容が食い違っています。")
            key.fail(cause(key=key.text(), other=fields[field].key))
    if not fields.keys() & {"oshi", "main", "cheer"}:
        root.fail(_NO_DECK)
    return fields, unread


def _words(node: Node | None) -> str:
    return "" if node is None or node.is_null else node.text()


def _slots(node: Node, cards: CardSource, section: Section, faults: Faults) -> Iterator[Slot]:
    rows = node.items() if node.value != "" else []
    if section == "oshi" and len(rows) == 2 and rows[1].is_integer:  # holoDelta's [number, art] has no count
        rows = [Node([rows[0], Node(1), rows[1]])]
    elif node.is_mapping and node.get("card_number") is None:
        rows = [Node([card, count]) for card, count in node.entries()]
    for row in rows:
        with faults.noted():
            if (slot := _row(row, cards, section)).count:
                yield slot


def _row(row: Node, cards: CardSource, section: Section) -> Slot:
    if row.is_mapping:
        number, count = row.get("card_number"), row.get("num")
        if number is None or count is None:
            row.fail(
                Text('A card needs "card_number" and "num".', "カードには card_number と num が必要です。")
            )
        slot = slot_for(number, copies(count), cards, section)
        return replace(slot, deck_log_id=tidy_name(_words(row.get("manage_id"))))
    if not row.is_list:
        return slot_for(row, 1, cards, section)
    if len(row.items()) not in (2, 3):
        row.fail(_ROW)
    number, count, *art = row.items()
    return replace(slot_for(number, copies(count), cards, section), art=art[0].integer() if art else 0)
