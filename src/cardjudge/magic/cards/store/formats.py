"""Scryfall's JSON and JSON Lines and MTGJSON's AtomicCards, told apart by content."""

import csv
import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any, Final

from cardjudge.intake.errors import InputError
from cardjudge.intake.files import read_text
from cardjudge.kernel.text import Text
from cardjudge.magic.cards.store.record import NO_TEXT, CardRecord, FaceRecord
from cardjudge.magic.cards.store.stream import File, JsonCursor, head, opened

_WRAPPED: Final = re.compile(r'\{\s*("(meta|data)"\s*:|"object"\s*:\s*"list")')
_MAGIC_KEY: Final = re.compile(
    r'"(type_line|oracle_text|oracle_id|card_faces|colorIdentity|manaValue|convertedManaCost|manaCost)"\s*:'
)
_OTHER_GAME: Final = re.compile(r"hololive|\b[a-z][A-Z]+\d*-\d{3}")
_NAME_LIST: Final = re.compile(r'^"?name"? *([\t,;]) *"?name_ja\b', re.IGNORECASE | re.MULTILINE)
_NAME_LIST_BYTES: Final = 16 * 2**20
_READING: Final = re.compile(r"(?<=[一-鿿々])[（(][ぁ-ゖー]+[）)]")
"""The kana that MTGJSON keeps after some kanji."""
_STATS: Final = ("power", "toughness", "loyalty", "defense")
"""The reader reports it as unread."""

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


def is_card_file(path: Path, named: bool) -> bool:
    """Whether it starts like Magic cards or their Japanese names, or is named and not another game's."""
    with opened(path) as data:
        start = head(data).lstrip()
        if named and not _OTHER_GAME.search(start) and path.suffix.lower() not in (".yaml", ".yml"):
            return True  # if it is broken, reading it says how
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


def records(path: File) -> Iterator[CardRecord]:
    """The file's cards and tokens, one at a time."""
    with opened(path) as data:
        cursor = JsonCursor(data, str(path))
        try:
            while start := cursor.ahead(200):
                yield from _document(cursor, start)
        except _BadRecord as bad:
            raise cursor.error(_NOT_A_CARD(cause=bad.cause)) from None


def _document(cursor: JsonCursor, start: str) -> Iterator[CardRecord]:
    """One top-level value: an array of cards, an object with cards under `data`, or one card."""
    if start[0] == "[":
        for card in cursor.items():
            yield from _scryfall(card)
    elif _WRAPPED.match(start):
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
                    yield from _mtgjson(cursor.value())
    else:
        yield from _scryfall(cursor.value())


def _scryfall(card: Any) -> Iterator[CardRecord]:
    layout = _layout(card)
    if layout == "art_series":  # a picture under a real card's name, with no characteristics
        return
    faces = [_scryfall_face(face, card) for face in _list(card, "card_faces") or [card]]
    # Such sets reprint real cards too.
    joke = (
        card.get("set_type") in ("funny", "memorabilia", "minigame") and _legality(card, "vintage") != "legal"
    )
    yield _record(faces, card, layout, funny=joke or "playtest" in _list(card, "promo_types"))


def _scryfall_face(face: Any, card: Any) -> FaceRecord:
    name = _required(face, "name")
    line = _required(face, "type_line") if face is card else _text(face, "type_line") or ""
    name_ja = _text(face, "printed_name") if card.get("lang") == "ja" else None
    return _face(face, name, line, name_ja, "mana_cost", "oracle_text", "color_indicator")


def _face(face: Any, name: str, line: str, name_ja: str | None, *keys: str) -> FaceRecord:
    """`keys` are the service's for the mana cost, the text and the colour indicator."""
    cost, text = _text(face, keys[0]) or "", _text(face, keys[1]) or ""
    stats = [_text(face, key) if key in face else None for key in _STATS]
    colors, indicator = _colors(face, "colors"), _colors(face, keys[2]) or ""
    return FaceRecord._make((name, line, cost, text, *stats, colors, indicator, name_ja))


def _mtgjson(entries: list[Any]) -> Iterator[CardRecord]:
    """One name's entries, which may be the faces of several cards."""
    if not entries:
        raise _BadRecord(_NOT_AN_OBJECT)
    cards: dict[tuple[bool, str], list[Any]] = {}
    for entry in sorted(entries, key=lambda each: _text(each, "side") or ""):
        cards.setdefault((bool(entry.get("isFunny")), _layout(entry)), []).append(entry)
    for (funny, layout), own in cards.items():
        faces = [_mtgjson_face(entry) for entry in own]
        if layout == "meld":  # what it melds into is no face of this card (712.4b)
            for face, entry in zip(faces, own, strict=True):
                yield _record([face], entry, layout, funny)
        elif layout != "art_series":
            yield _record(faces if layout == "reversible_card" else _distinct(faces), own[0], layout, funny)


def _mtgjson_face(face: Any) -> FaceRecord:
    japanese = [each for each in _list(face, "foreignData") if _text(each, "language") == "Japanese"]
    name_ja = _text(japanese[0], "faceName") or _text(japanese[0], "name") if japanese else None
    if name_ja and " // " in name_ja:
        halves = name_ja.split(" // ")
        name_ja = halves[0] if _text(face, "side") in (None, "a") else halves[1]
    name_ja = _READING.sub("", name_ja) if name_ja else None
    name = _text(face, "faceName") or _required(face, "name")
    return _face(face, name, _required(face, "type"), name_ja, "manaCost", "text", "colorIndicator")


def _record(faces: list[FaceRecord], card: Any, layout: str, funny: bool) -> CardRecord:
    if reversible := layout == "reversible_card":
        faces = _one_side(faces)
        back = faces[-1]
        two_faced = "adventure" if _is_inset(back) else "modal_dfc" if back.mana_cost else "transform"
        layout = two_faced if len(faces) > 1 else "normal"
    if faces[0].type_line.startswith("Token") or faces[0].type_line == "Card":
        layout = "double_faced_token" if len(faces) > 1 else "token"
    melded = 0
    if layout == "meld" and not faces[0].mana_cost:
        value = card.get("cmc", card.get("manaValue", card.get("convertedManaCost")))
        melded = int(value) if isinstance(value, int | float) and 0 < value < 100 else 0
    return CardRecord(
        " // ".join([face.name for face in faces]),
        "split" if layout == "aftermath" else layout,
        tuple(faces),
        _legality(card, "pauper") == "legal",
        funny,
        reversible,
        melded,
    )


def _one_side(faces: list[FaceRecord]) -> list[FaceRecord]:
    """A reversible card's faces, once each. An inset spell may come with the creature's text for its own."""
    parts = [
        face._replace(
            name=name, type_line=line, mana_cost=cost, oracle_text=face.oracle_text if at == 0 else NO_TEXT
        )
        for face in faces
        for at, (name, line, cost) in enumerate(
            zip_longest(
                *(each.split(" // ") for each in (face.name, face.type_line, face.mana_cost)), fillvalue=""
            )
        )
        if name
    ]
    front, *others = sorted(parts, key=_is_inset)
    others = [
        each._replace(oracle_text=NO_TEXT) if each.oracle_text == front.oracle_text else each
        for each in others
    ]
    return _distinct([front, *sorted(others, key=lambda each: each.oracle_text == NO_TEXT)])


def _is_inset(face: FaceRecord) -> bool:
    return face.type_line.endswith(("Adventure", "Omen"))


def _distinct(faces: list[FaceRecord]) -> list[FaceRecord]:
    """The first of each name. Joke cards repeat one name with several texts."""
    first: dict[str, FaceRecord] = {}
    for face in faces:
        first.setdefault(face.name, face)
    return list(first.values())


def _legality(card: Any, format_: str) -> str:
    legalities = card.get("legalities")
    return str(legalities.get(format_)).lower() if isinstance(legalities, dict) else ""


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
    return "".join([letter for letter in "WUBRG" if letter in given])
