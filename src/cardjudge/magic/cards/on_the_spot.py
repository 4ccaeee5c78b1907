"""A card or token that a situation defines on the spot."""

import re
from typing import Final

from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.mana import LETTERS, colors_of

DEFINING_KEYS: Final = (
    "name",
    "type_line",
    "mana_cost",
    "colors",
    "power",
    "toughness",
    "loyalty",
    "oracle_text",
)


def _as_printed(text: str, name: str) -> str:
    """Typed text has stand-ins for the card's name, and a sentence may lack its last full stop."""
    text = re.sub(r"~|\bCARDNAME\b", lambda _: name, text)
    return re.sub(r"(?m)^(.*\b(?:gets?|gains?|has|have|is|are|loses?|becomes?) .*\w) *$", r"\1.", text)


def define(fields: dict[str, Node], node: Node) -> v.MagicCard:
    """A card or token that the situation spells out."""
    given = {key: value for key, value in fields.items() if key in DEFINING_KEYS and not value.is_null}
    if "type_line" not in given:
        node.fail(
            Text(
                'Give "card", or define the card with "name" and "type_line".',
                "「card」を指定するか、「name」と「type_line」でカードを定義してください。",
            )
        )
    record = {
        key: value.plain() if value.value == "" else value.text()
        for key, value in given.items()
        if key != "colors"
    }
    known = {
        fold(word): word
        for word in (
            *v.NOT_SUBTYPES,
            *v.CREATURE_TYPES,
            *v.LAND_TYPES,
            *v.ARTIFACT_TYPES,
            *v.ENCHANTMENT_TYPES,
        )
    }
    types = tuple(known.get(fold(word), word) for word in v.type_words(record["type_line"]))
    if set(types).isdisjoint(v.CARD_TYPES):
        given["type_line"].fail(
            Text(
                'A type line needs a card type, as in "Creature — Bear".',
                "タイプ行には「Creature — Bear」のように英語のカード・タイプが必要です。",
            )
        )
    if "Creature" in types and not {"power", "toughness"} <= given.keys():
        node.fail(
            Text(
                'A creature needs "power" and "toughness" (208.1).',
                "クリーチャーには「power」と「toughness」が必要です（208.1）。",
            )
        )
    name = record.get("name") or " ".join((*(word for word in types if word not in v.NOT_SUBTYPES), "Token"))
    cost = _mana_cost(given.get("mana_cost"))
    colors = colors_of(cost) if "colors" not in given else _colors(given["colors"])
    stats = {key: given[key] for key in ("power", "toughness", "loyalty") if key in given}
    numbers = {key: each.integer(-1000) for key, each in stats.items() if "*" not in each.text()}
    if not record.get("oracle_text") and len(numbers) == len(stats):
        face = v.Face(
            name,
            cost,
            types,
            colors,
            numbers.get("power"),
            numbers.get("toughness"),
            (),
            numbers.get("loyalty"),
        )
        return v.MagicCard((face,))
    from cardjudge.magic.reader import read_card  # the grammar is slow to load

    record["oracle_text"] = _as_printed(record.get("oracle_text", ""), name)
    letters = [LETTERS[each] for each in colors]
    line = " ".join(word for word in types if word in v.NOT_SUBTYPES)
    subtypes = " ".join(word for word in types if word not in v.NOT_SUBTYPES)
    line = f"{line} — {subtypes}" if subtypes else line
    return read_card({**record, "name": name, "mana_cost": cost, "colors": letters, "type_line": line})


def _mana_cost(node: Node | None) -> str:
    """`{1}{G}`, or `1G` for short."""
    cost = "" if node is None or node.value == "" else node.text().upper().replace(" ", "")
    if re.fullmatch(r"[0-9WUBRGCXS]*", cost):
        return "".join(f"{{{symbol}}}" for symbol in re.findall(r"\d+|.", cost))
    if node is not None and not re.fullmatch(r"(\{[0-9A-Z/]{1,7}\})+", cost):
        node.fail(
            Text(
                'Write a mana cost like "{1}{G}", in quotes.',
                'マナ・コストは "{1}{G}" のように引用符で囲んで書いてください。',
            )
        )
    return cost


def _colors(node: Node) -> tuple[v.Color, ...]:
    found = set()
    for item in node.items():
        word = color(item.text())
        if word not in (*v.Color, "colorless"):
            item.unknown(Text("colour", "色"), list(v.Color))
        found.add(word)
    return tuple(each for each in v.Color if each in found)
