"""A card's record, under Scryfall's field names, as a tree."""

import re
from collections.abc import Mapping
from typing import Any, Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.text_box import read_text

MAX_TEXT: Final = 5000
"""Characters on one face. No real card has a fifth of that."""
_LETTERS: Final = dict(zip("WUBRG", v.Color, strict=True))
_LAYOUTS: Final[dict[str, v.Layout]] = {
    "transform": "transform",
    "double_faced_token": "transform",
    "modal_dfc": "modal_dfc",
    "split": "split",
    "adventure": "adventure",
    "prepare": "prepare",
    "flip": "flip",
}


def read_card(record: Mapping[str, Any]) -> v.MagicCard:
    """Never fails on a card's text: what is not understood becomes `Unread`."""
    records = list(record.get("card_faces") or [record])
    layout = _LAYOUTS.get(str(record.get("layout")), "normal") if len(records) > 1 else "normal"
    if layout == "flip":  # 710.1c: a flipped card keeps its cost and colour
        records[1] = {**records[1], **{key: records[0].get(key) for key in ("mana_cost", "colors")}}
    faces = (_face(each, layout == "transform" and at > 0) for at, each in enumerate(records))
    return v.MagicCard(
        tuple(faces) if layout != "normal" else (next(faces),), layout, record.get("melded_value", 0)
    )


def _face(record: Mapping[str, Any], is_back: bool) -> v.Face:
    name, cost, text = (str(record.get(key) or "") for key in ("name", "mana_cost", "oracle_text"))
    types = v.type_words(
        re.sub(r"(?<!\S)[a-z]", lambda first: first[0].upper(), str(record.get("type_line") or ""))
    )
    power, toughness = _number(record.get("power")), _number(record.get("toughness"))
    loyalty = record.get("loyalty") if record.get("loyalty") is not None else record.get("defense")
    has_x = "{X}" in cost or re.search(
        r"(?m)^(Kicker|Morph|Disguise|Cycling|Madness|As an additional).*\bX\b", text
    )
    context = Context(name, types, text, has_x=bool(has_x), is_back=is_back)
    size = None if power is None or toughness is None else (power, toughness)
    abilities = read_text(context, size) if len(text) <= MAX_TEXT else (v.Unread(text[:MAX_TEXT]),)
    return v.Face(
        name,
        cost,
        types,
        _colors(record, cost, abilities),
        power,
        toughness,
        (*abilities, *_odd_size(record)),
        v.X() if loyalty == "X" else _number(loyalty),
        record.get("name_ja"),
    )


def _number(printed: object) -> int | None:
    """208.2: a star counts as 0 until an ability defines it."""
    if printed is None:
        return None
    found = re.fullmatch(r"(?:\*\+)?([+-]?[0-9]{1,6})(?:[+-]\*)?", str(printed))
    return int(found[1]) if found else 0


def _odd_size(record: Mapping[str, Any]) -> tuple[v.Ability, ...]:
    """A size such as 3½ is not one that the engine can hold."""
    size = f"{record.get('power') or 0}/{record.get('toughness') or 0}"
    return () if re.fullmatch(r"[-+*0-9]+/[-+*0-9]+", size) else (v.Unread(size),)


def _colors(record: Mapping[str, Any], cost: str, abilities: tuple[v.Ability, ...]) -> tuple[v.Color, ...]:
    """202.2: from the cost and the colour indicator. Data files list them with devoid already applied."""
    from_cost = set(re.findall("[WUBRG]", cost)) | set(record.get("color_indicator") or ())
    defines_color = any(
        each == v.Keyword("devoid")
        or (isinstance(each, v.Defines) and isinstance(each.modifications[0], v.SetColors))
        for each in abilities
    )
    given = from_cost if defines_color or record.get("colors") is None else set(record["colors"])
    return tuple(color for letter, color in _LETTERS.items() if letter in given or color in given)
