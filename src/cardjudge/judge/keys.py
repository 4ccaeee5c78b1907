"""The kinds of value in a situation, of which each game makes its table of keys.

A kind gives its JSON Schema, which describes the clean form, and its normal spelling. A simple one also reads
itself, in any of the spellings that people type.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, Final, NamedTuple, Self, TypeAlias

from cardjudge.intake import limits
from cardjudge.intake.node import Node
from cardjudge.kernel.decision import PLAYER_NAMES

Json: TypeAlias = dict[str, Any]
Spell: TypeAlias = Callable[[Node, str], Any]
"""A game's normal spelling of the card that is written in a place."""

RESERVED_LABELS: Final = ("winner", *PLAYER_NAMES, "order", "illegal")
"""The keys that a match in `expect` has besides labels."""


class Kind:
    """Any value. `default` is what a key reads as when it is left out."""

    default: Any = None
    is_kept = False

    def __init__(self, **schema: Any) -> None:
        self.schema: Json = schema

    def read(self, node: Node) -> Any:
        return node.plain()

    def normal(self, node: Node, spell: Spell) -> Any:
        return self.read(node)

    def as_written(self) -> Self:
        """The same, but left alone by `normalize`, so that a board with a slip in it can still be edited."""
        twin = copy(self)
        twin.is_kept = True
        return twin

    def described(self, description: str) -> Self:
        twin = copy(self)
        twin.schema = {**self.schema, "description": description}
        return twin

    def rows(self) -> Iterator[tuple[str, "Kind"]]:
        """Every key inside it, at any depth."""
        return iter(())


class Word(Kind):
    def __init__(self, **schema: Any) -> None:
        super().__init__(**{"type": ["string", "integer"], **schema})

    def read(self, node: Node) -> str:
        return node.text()


class Label(Word):
    """A word that names an object or a player."""


class Card(Word):
    """`place` tells the game which of several namesakes can be meant."""

    def __init__(self, place: str = "", **schema: Any) -> None:
        super().__init__(**schema)
        self.place = place

    def normal(self, node: Node, spell: Spell) -> Any:
        return spell(node, self.place)


class Number(Kind):
    def __init__(self, low: int = 0, high: int = limits.NUMBER, default: int | None = None) -> None:
        super().__init__(type="integer", minimum=low, maximum=high)
        self.low, self.high, self.default = low, high, default

    def read(self, node: Node) -> int:
        return node.integer(self.low, self.high)

    def normal(self, node: Node, spell: Spell) -> int:
        return node.integer(-limits.NUMBER)  # the reader explains what is out of bounds


class Flag(Kind):
    default = False

    def read(self, node: Node) -> bool:
        return node.flag()


class OneOf(Kind):
    def __init__(self, words: Sequence[str], default: str | None = None) -> None:
        super().__init__(enum=[str(word) for word in words])
        self.words, self.default = words, default

    def read(self, node: Node) -> str:
        return self.words[self.words.index(node.one_of(self.words))]  # the member, if they are an enum


class Player(Kind):
    """It reads as 0 or 1."""

    def read(self, node: Node) -> int:
        return PLAYER_NAMES.index(node.one_of(PLAYER_NAMES))

    def normal(self, node: Node, spell: Spell) -> str:
        return node.one_of(PLAYER_NAMES)


class Either(Kind):
    """The first kind, or one of the others, which only the schema tells apart."""

    def __init__(self, first: Kind, *others: Kind) -> None:
        super().__init__(anyOf=[each.schema for each in (first, *others)])
        self.first, self.others = first, others

    def normal(self, node: Node, spell: Spell) -> Any:
        return None if node.is_null and NULL in self.others else self.first.normal(node, spell)

    def rows(self) -> Iterator[tuple[str, Kind]]:
        return (row for each in (self.first, *self.others) for row in each.rows())


class ListOf(Kind):
    """With `or_one`, a lone value is as clean a form as a list of one. The reader always takes it."""

    default = ()

    def __init__(self, item: Kind, most: int = limits.PILE, or_one: bool = False) -> None:
        listed = {"type": "array", "items": item.schema, "maxItems": most}
        self.schema = {"anyOf": [item.schema, listed]} if or_one else listed
        self.item, self.most = item, most

    def read(self, node: Node) -> list[Any]:
        return [self.item.read(each) for each in node.items(self.most)]

    def normal(self, node: Node, spell: Spell) -> Any:
        item = ANY if self.item.is_kept else self.item
        return [item.normal(each, spell) for each in node.items(self.most)]

    def rows(self) -> Iterator[tuple[str, Kind]]:
        return self.item.rows()


class Keys(Kind):
    """A mapping with these keys. A value that is no mapping stands for that of the key `short`."""

    def __init__(self, kinds: Mapping[str, Kind], required: Sequence[str] = (), short: str = "") -> None:
        properties = {key: kind.schema for key, kind in kinds.items()}
        closed: Json = {"type": "object", "properties": properties, "additionalProperties": False}
        closed |= {"required": list(required)} if required else {}
        self.schema = {"anyOf": [properties[short], closed]} if short else closed
        self.kinds, self.required, self.short = kinds, required, short

    def read(self, node: Node | None) -> "Fields":
        if node is None:
            return Fields(self, {})
        if self.short and not node.is_mapping:
            return Fields(self, {self.short: node})
        return Fields(self, node.mapping(self.kinds, self.required))

    def read_among_others(self, node: Node) -> "Fields":
        """For a mapping whose other keys are another reader's to judge."""
        others = (key.text() for key, _ in node.without(self.kinds).entries())
        return Fields(self, node.mapping([*self.kinds, *others]))

    def normal(self, node: Node, spell: Spell) -> Json:
        return self.read(node).normal(spell)

    def rows(self) -> Iterator[tuple[str, Kind]]:
        yield from self.kinds.items()
        yield from (row for kind in self.kinds.values() for row in kind.rows())


class Pile(ListOf):
    """Cards, each of which may be a mapping with a label. `more` are keys that can stand in for `card`."""

    def __init__(self, card: Card, size: int = 0, more: Mapping[str, Kind] | None = None) -> None:
        self.entry = Keys(
            {"card": card, "as": LABEL.as_written(), **(more or {})}, () if more else ["card"], "card"
        )
        super().__init__(Either(self.entry, BLANKS))
        self.schema = Either(self.item if more else BLANKS, Kind(**self.schema)).schema
        self.schema["description"] = "Cards, top first. A number stands for that many blanks."
        self.size = size

    def normal(self, node: Node, spell: Spell) -> Any:
        def entry(each: Node) -> Any:
            if each.is_integer:
                return BLANKS.normal(each, spell)
            normal = self.entry.normal(each, spell)
            return normal if each.is_mapping else normal["card"]

        return entry(node) if node.is_integer else [entry(each) for each in node.items()]


class Fields(dict[str, Node]):
    """What one mapping has written, with the kinds by which to read it."""

    def __init__(self, keys: Keys, written: Mapping[str, Node]) -> None:
        super().__init__(written)
        self.kinds: Mapping[str, Any] = keys.kinds

    def value(self, key: str, default: Any = None) -> Any:
        """`default` is for a key whose default depends on the rest of the situation."""
        if key in self:
            return self.kinds[key].read(self[key])
        return self.kinds[key].default if default is None else default

    def normal(self, spell: Spell) -> Json:
        known = {key: kind for key, kind in self.kinds.items() if not kind.is_kept}
        return {key: known.get(key, ANY).normal(value, spell) for key, value in self.items()}

    def up_to(self, key: str, most: int) -> int:
        """A number whose upper bound depends on the rest of the situation."""
        return self[key].integer(self.kinds[key].low, most)

    def each(self, key: str) -> list[Node]:
        """The items of a list, unread."""
        return self[key].items(self.kinds[key].most) if key in self else []


ANY: Final = Kind()
NULL: Final = Kind(type="null")
WORD: Final = Word()
LABEL: Final = Label()
FLAG: Final = Flag(type="boolean")
PLAYER: Final = Player(enum=list(PLAYER_NAMES))
BLANKS: Final = Number(0, limits.PILE)


class KeyTable(NamedTuple):
    """Every key of one game's situations, besides those that the judge reads for both."""

    board: Keys
    actions: Mapping[str, Keys]
    """By verb."""
    player_state: Sequence[str]
    object_state: Sequence[str]
    """Of a labelled object, in any zone."""

    def rows(self) -> list[tuple[str, Kind]]:
        return [row for keys in (self.board, *self.actions.values()) for row in keys.rows()]

    def card_keys(self) -> list[str]:
        return list(dict.fromkeys(key for key, kind in self.rows() if _names_cards(kind)))


def _names_cards(kind: Kind) -> bool:
    if isinstance(kind, Card | Pile):
        return True
    return (
        _names_cards(kind.item)
        if isinstance(kind, ListOf)
        else isinstance(kind, Either) and _names_cards(kind.first)
    )


def action_keys(
    verbs: Mapping[str, tuple[Kind, Sequence[str]]], more: Mapping[str, Kind], required: Collection[str] = ()
) -> dict[str, Keys]:
    """From each verb's kind and further keys, and the kinds of those."""
    return {
        verb: Keys(
            {verb: kind, **{key: more[key] for key in keys}}, [verb, *(k for k in keys if k in required)]
        )
        for verb, (kind, keys) in verbs.items()
    }
