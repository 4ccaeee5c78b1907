"""holoDelta, Tabletop Simulator, HoloDuel and Deck Log. They differ only in their keys and their rows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from cardjudge.hololive.decks.deck import Deck, Section, Slot
from cardjudge.hololive.decks.lookup import CardSource, checked, copies, slot_for, tidy_name
from cardjudge.intake.document import parse
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text

_HOLOLIVE_ON_DECK_LOG: Final = (8, 9, 108)  # the English site, the Japanese, and Japanese cards in English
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


def read_json(text: str, cards: CardSource, file: str | None) -> Deck:
    root = parse(text.replace("\t", " "), file)  # JSON may be indented with tabs, unlike YAML
    if root.is_list and len(root.items()) == 1:
        root = root.items()[0]
    fields, unread = _fields(root)
    game = fields.get("game")
    if game is not None and game.integer() not in _HOLOLIVE_ON_DECK_LOG:
        game.fail(Text("This Deck Log deck is for another game.", "DECK LOG の別のゲームのデッキです。"))
    nothing = Node(None)
    deck = Deck(
        name=tidy_name(_words(fields.get("name"))),
        oshi=tuple(_oshi(fields.get("oshi", nothing), cards)),
        main=tuple(_slots(fields.get("main", nothing), cards, "main")),
        cheer=tuple(_slots(fields.get("cheer", nothing), cards, "cheer")),
        code=tidy_name(_words(fields.get("code"))),
        unread=tuple(unread),
        source=file,
    )
    return checked(deck)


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


def _oshi(node: Node, cards: CardSource) -> Iterator[Slot]:
    """holoDelta's `[number, art]` has no count."""
    row = node.items()
    if len(row) == 2 and row[1].is_integer:
        yield replace(slot_for(row[0], 1, cards, "oshi"), art=row[1].integer())
    elif node.value != "":
        yield from _slots(node, cards, "oshi")


def _slots(node: Node, cards: CardSource, section: Section) -> Iterator[Slot]:
    if node.is_mapping:
        slots = [slot_for(card, copies(count), cards, section) for card, count in node.entries()]
    else:
        slots = [_row(row, cards, section) for row in node.items()]
    return (slot for slot in slots if slot.count)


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
