"""Finding a card by name: among the built-in ones, then in the user's card data."""

from __future__ import annotations

import re
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Final

from cardjudge.intake.colors import color
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text, joined
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.built_in import BUILT_IN
from cardjudge.magic.model.mana import LETTERS, colors_of
from cardjudge.magic.model.objects import BLANK
from cardjudge.magic.text import type_line
from cardjudge.magic.vocabulary.tokens import PREDEFINED

if TYPE_CHECKING:
    from cardjudge.magic.cards.store import CardSource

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


def names_of(card: v.MagicCard) -> list[str]:
    names = (card.name, card.name_ja, *(name for face in card.faces for name in (face.name, face.name_ja)))
    return [name for name in dict.fromkeys(names) if name]


@cache
def _built_in() -> dict[str, v.MagicCard]:
    return {fold(name): card for card in BUILT_IN.values() for name in names_of(card)}


class Catalogue:
    def __init__(self, paths: tuple[Path, ...]) -> None:
        self.paths = paths

    @cached_property
    def data(self) -> CardSource:
        from cardjudge.magic.cards.store import (
            open_cards,  # only a card that is not built in pays for the import
        )

        return open_cards(self.paths)

    def find(self, name: str) -> v.MagicCard | None:
        return _built_in().get(fold(name)) or self.data.find(name)

    def card(self, node: Node, token: bool = False) -> v.MagicCard:
        """The card that `node` names, or defines on the spot."""
        if node.is_mapping:
            return define(node.mapping(DEFINING_KEYS), node)
        key = fold(node.text())
        if key == "blank":
            return BLANK
        tokens = {fold(name): card for short, card in PREDEFINED.items() for name in (short, *names_of(card))}
        card = (tokens.get(key) if token else None) or self.find(node.text()) or tokens.get(key)
        if card is not None:
            return card
        try:
            near = self.data.nearest(node.text())
            whole = [name for each in node.rejoined if (found := self.find(each)) for name in names_of(found)]
            node.unknown(
                Text("card", "カード"),
                [*whole, *near, *(name for each in BUILT_IN.values() for name in names_of(each))],
            )
        except InputError as error:
            if self.data.has_data:
                raise
            hint = Text(
                "Only {n} cards are built in. For all the others, run `cardjudge cards fetch` or give "
                "--cards.",
                "内蔵カードは{n}枚だけです。ほかのカードを使うには `cardjudge cards fetch` "
                "を実行するか、--cards を指定してください。",
                n=len(BUILT_IN),
            )
            node.fail(joined((error.text, hint), " ", ""))

    def search(self, query: str, most: int) -> list[v.MagicCard]:
        words = [fold(word) for word in query.split()]

        def fits(card: v.MagicCard) -> bool:
            line = type_line(card.faces[0].types)
            text = fold(" ".join((*names_of(card), line.en, line.ja)))
            return all(word in text for word in words)

        def rank(card: v.MagicCard) -> tuple[bool, ...]:
            names, key = [fold(name) for name in names_of(card)], fold(query)
            return (
                card is not exact,
                key not in names,
                not any(name.startswith(key) for name in names),
                not any(key in name for name in names),
            )

        exact = self.find(query)
        found = {exact.name: exact} if exact else {}
        for card in (*self.data.search(query, most), *filter(fits, BUILT_IN.values())):
            found.setdefault(card.name, BUILT_IN.get(card.name, card))
        return sorted(found.values(), key=rank)[:most]

    def names(self) -> list[str]:
        return [*(name for card in BUILT_IN.values() for name in names_of(card)), *self.data.names()]


def face_named(card: v.MagicCard, node: Node) -> int:
    """Which face of the card the situation's name is that of. The front, if it is the whole card's."""
    key = "" if node.is_mapping else fold(node.text())
    return next(
        (n for n, face in enumerate(card.faces) if key in (fold(face.name), fold(face.name_ja or face.name))),
        0,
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
