"""Scryfall's JSON and JSON Lines and MTGJSON's AtomicCards, told apart by content."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from cardjudge.intake.errors import InputError
from cardjudge.intake.files import read_text
from cardjudge.kernel.text import Text
from cardjudge.magic.store.record import CardRecord, FaceRecord
from cardjudge.magic.store.stream import JsonCursor, head, opened

_WRAPPED: Final = re.compile(r'\{\s*("(meta|data)"\s*:|"object"\s*:\s*"list")')
_MAGIC_KEY: Final = re.compile(
    r'"(type_line|oracle_text|oracle_id|card_faces|colorIdentity|manaValue|convertedManaCost|manaCost)"\s*:'
)
_NAME_LIST: Final = re.compile(r'^"?name"? *([\t,;]) *"?name_ja\b', re.IGNORECASE | re.MULTILINE)
_NAME_LIST_BYTES: Final = 16 * 2**20
_READING: Final = re.compile(r"(?<=[一-鿿々])[（(][ぁ-ゖー]+[）)]")
"""The kana that MTGJSON keeps after some kanji."""

_NOT_A_CARD = Text(
    "This is not a card in Scryfall's or MTGJSON AtomicCards' form: {cause}.",
    "Scryfall または MTGJSON AtomicCards の形式のカードではありません: {cause}。",
)
_BAD_TABLE = Text("The table cannot be read ({cause}).", "表を読み込めません（{cause}）。")
_NOT_AN_OBJECT = Text("expected an object with a card's fields", "カードの項目を持つオブジェクトが必要です")
_BAD_FIELD = Text("`{field}` is missing, or of the wrong type", "`{field}` がないか、型が違います")


class _BadRecord(Exception):
    def __init__(self, cause: Text) -> None:
        self.cause = cause


def is_card_data(path: Path) -> bool:
    """Whether the file starts like Magic card data, or like a list of its Japanese names."""
    with opened(path) as data:
        start = head(data).lstrip()
        if not start.startswith(("[", "{")):
            return _NAME_LIST.search(start) is not None
        return _MAGIC_KEY.search(JsonCursor(data, str(path)).ahead(100_000)) is not None


def is_name_list(path: Path) -> bool:
    with opened(path) as data:
        return _NAME_LIST.search(head(data)) is not None


def japanese_names(path: Path) -> dict[str, str]:
    """A table with the columns `name` and `name_ja`, as a spreadsheet saves it."""
    text = read_text(path, _NAME_LIST_BYTES)
    header = _NAME_LIST.search(text)
    if header is None:
        return {}
    try:
        rows = list(csv.reader(text[header.start() :].split("\n")[1:], delimiter=header[1]))
    except csv.Error as error:
        raise InputError(_BAD_TABLE(cause=str(error)), str(path)) from None
    return {row[0].strip(): row[1].strip() for row in rows if len(row) > 1 and row[1].strip()}


def records(path: Path) -> Iterator[CardRecord]:
    """The file's cards and tokens, one at a time."""
    with opened(path) as data:
        cursor = JsonCursor(data, str(path))
        try:
            while cursor.peek():
                yield from _document(cursor)
        except _BadRecord as bad:
            raise cursor.error(_NOT_A_CARD(cause=bad.cause)) from None


def _document(cursor: JsonCursor) -> Iterator[CardRecord]:
    """One top-level value: an array of cards, an object with cards under `data`, or one card."""
    if cursor.peek() == "[":
        for card in cursor.items():
            yield from _scryfall(card)
    elif _WRAPPED.match(cursor.ahead(200)):
        for key in cursor.keys():  # noqa: SIM118
            if key != "data":
                cursor.value()
            elif cursor.peek() == "[":  # a page of Scryfall's search results
                for card in cursor.items():
                    yield from _scryfall(card)
            else:
                for _name in cursor.keys():  # noqa: SIM118
                    if cursor.peek() != "[":
                        raise _BadRecord(_NOT_AN_OBJECT)
                    yield _mtgjson(cursor.value())
    else:
        yield from _scryfall(cursor.value())


def _scryfall(card: Any) -> Iterator[CardRecord]:
    layout = _layout(card)
    if layout == "art_series":  # a picture under a real card's name, with no characteristics
        return
    faces = [_scryfall_face(face, card) for face in _list(card, "card_faces") or [card]]
    if layout == "reversible_card":  # the same card, printed on both sides
        faces = list({face.name: face for face in faces}.values())
        layout = "normal" if len(faces) == 1 else "adventure"
    if faces[0].type_line.startswith("Token") or faces[0].type_line == "Card":
        layout = "double_faced_token" if len(faces) > 1 else "token"
    yield _record(layout, faces, card)


def _scryfall_face(face: Any, card: Any) -> FaceRecord:
    return FaceRecord(
        name=_required(face, "name"),
        type_line=_required(face, "type_line") if face is card else _text(face, "type_line") or "",
        mana_cost=_text(face, "mana_cost") or "",
        oracle_text=_text(face, "oracle_text") or "",
        power=_text(face, "power"),
        toughness=_text(face, "toughness"),
        loyalty=_text(face, "loyalty"),
        defense=_text(face, "defense"),
        colors=_colors(face, "colors"),
        color_indicator=_colors(face, "color_indicator") or "",
        name_ja=_text(face, "printed_name") if card.get("lang") == "ja" else None,
    )


def _mtgjson(entries: list[Any]) -> CardRecord:
    if not entries:
        raise _BadRecord(_NOT_AN_OBJECT)
    faces: dict[str, FaceRecord] = {}
    for entry in sorted(entries, key=lambda each: _text(each, "side") or ""):
        face = _mtgjson_face(entry)
        faces.setdefault(face.name, face)  # joke cards repeat one name with several texts
    layout = _layout(entries[0])
    if layout == "reversible_card":
        layout = "normal" if len(faces) == 1 else "adventure"
    return _record("split" if layout == "aftermath" else layout, list(faces.values()), entries[0])


def _mtgjson_face(face: Any) -> FaceRecord:
    japanese = [each for each in _list(face, "foreignData") if _text(each, "language") == "Japanese"]
    name_ja = _text(japanese[0], "faceName") or _text(japanese[0], "name") if japanese else None
    if name_ja and " // " in name_ja:
        halves = name_ja.split(" // ")
        name_ja = halves[0] if _text(face, "side") in (None, "a") else halves[1]
    return FaceRecord(
        name=_text(face, "faceName") or _required(face, "name"),
        type_line=_required(face, "type"),
        mana_cost=_text(face, "manaCost") or "",
        oracle_text=_text(face, "text") or "",
        power=_text(face, "power"),
        toughness=_text(face, "toughness"),
        loyalty=_text(face, "loyalty"),
        defense=_text(face, "defense"),
        colors=_colors(face, "colors"),
        color_indicator=_colors(face, "colorIndicator") or "",
        name_ja=_READING.sub("", name_ja) if name_ja else None,
    )


def _record(layout: str, faces: list[FaceRecord], card: Any) -> CardRecord:
    legalities = card.get("legalities")
    pauper = isinstance(legalities, dict) and legalities.get("pauper") in ("legal", "Legal")
    return CardRecord(" // ".join(face.name for face in faces), layout, tuple(faces), pauper)


def _layout(card: Any) -> str:
    return (_text(card, "layout") or "normal").strip().lower()


def _text(record: Any, field: str) -> str | None:
    if not isinstance(record, dict):
        raise _BadRecord(_NOT_AN_OBJECT)
    value = record.get(field)
    if isinstance(value, str):
        # JSON can spell half a surrogate pair, which nothing can store or print.
        return value if value.isascii() else value.encode(errors="replace").decode()
    if value is None:
        return None
    if type(value) is int:
        return str(value)
    raise _BadRecord(_BAD_FIELD(field=field))


def _required(record: Any, field: str) -> str:
    value = _text(record, field)
    if value is None or (field == "name" and not value.strip()):
        raise _BadRecord(_BAD_FIELD(field=field))
    return value


def _list(record: Any, field: str) -> list[Any]:
    value = record.get(field)
    if value is not None and not isinstance(value, list):
        raise _BadRecord(_BAD_FIELD(field=field))
    return value or []


def _colors(record: Any, field: str) -> str | None:
    if record.get(field) is None:
        return None
    given = _list(record, field)
    return "".join(letter for letter in "WUBRG" if letter in given)
