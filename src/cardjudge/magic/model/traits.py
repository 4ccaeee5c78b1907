"""Characteristics: what an object is, at some point on its way through the layers."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.mana import mana_value
from cardjudge.magic.model.objects import Obj
from cardjudge.magic.vocabulary.keywords import parts_of

A = TypeVar("A", bound=v.Ability)


class Name(NamedTuple):
    en: str
    ja: str | None = None

    @classmethod
    def of(cls, named: v.Face | v.MagicCard) -> "Name":
        return cls(named.name, named.name_ja)

    @property
    def plain(self) -> Text:
        return Text(self.en, self.ja or self.en)

    @property
    def text(self) -> Text:
        """For a sentence. Japanese players put a card's name in angle brackets."""
        return Text(self.en, f"《{self.ja or self.en}》" if self.en else "")


class Held(NamedTuple):
    """An ability as one object has it."""

    ability: v.Ability
    parts: tuple[v.Ability, ...]
    """The ability, and all that it stands for if it is a keyword or a paragraph of several."""
    key: Hashable
    """Tells it from the object's other abilities, and survives a change of its text."""
    origin: Name
    """The card on which it is printed."""
    granter: int | None = None
    timestamp: int = 0
    """Of the effect that gave it (613.7a)."""


class Traits(NamedTuple):
    name: Name
    mana_cost: str
    mana_value: int
    types: frozenset[str]
    """Supertypes, card types and subtypes together."""
    colors: frozenset[str]
    abilities: tuple[Held, ...]
    power: int | None
    toughness: int | None
    loyalty: v.Amount | None
    controller: int
    other_half: v.Face | None = None
    """Of a flip card, or a copy of one: the half that is not in use (710.2)."""

    def having(self, kind: type[A]) -> Iterator[tuple[Held, A]]:
        """Its abilities of one kind, with those that its keywords stand for."""
        for held in self.abilities:
            for part in held.parts:
                if isinstance(part, kind):
                    yield held, part

    def keywords(self, name: str) -> list[v.Keyword]:
        return [keyword for _, keyword in self.having(v.Keyword) if keyword.name == name]

    def has_any(self, *keywords: str) -> bool:
        return any(map(self.has, keywords))

    def has(self, keyword: str) -> bool:
        return bool(self.abilities and self.keywords(keyword))


def hold(
    abilities: Iterable[v.Ability],
    key: Hashable,
    origin: Name,
    granter: int | None = None,
    timestamp: int = 0,
) -> tuple[Held, ...]:
    return tuple(
        Held(ability, parts_of(ability), (key, number), origin, granter, timestamp)
        for number, ability in enumerate(abilities)
    )


def from_face(face: v.Face, controller: int, key: Hashable = None, timestamp: int = 0) -> Traits:
    name = Name.of(face)
    return Traits(
        name,
        face.mana_cost,
        mana_value(face.mana_cost),
        frozenset(face.types),
        frozenset(face.colors),
        hold(face.abilities, key, name, None, timestamp),
        face.power if isinstance(face.power, int) else None,
        face.toughness if isinstance(face.toughness, int) else None,
        face.loyalty,
        controller,
        face.other_half,
    )


def to_face(traits: Traits) -> v.Face:
    return v.Face(
        traits.name.en,
        traits.mana_cost,
        in_type_line_order(traits.types),
        tuple(color for color in v.Color if color in traits.colors),
        traits.power,
        traits.toughness,
        tuple(held.ability for held in traits.abilities),
        traits.loyalty,
        traits.name.ja,
        traits.other_half,
    )


def with_other_half(traits: Traits, key: Hashable = None) -> Traits:
    """The halves change places. Cost and colour stay (710.1c), and without another half so does all."""
    if traits.other_half is None:
        return traits
    return from_face(traits.other_half, traits.controller, key)._replace(
        mana_cost=traits.mana_cost,
        mana_value=traits.mana_value,
        colors=traits.colors,
        other_half=to_face(traits._replace(other_half=None)),
    )


def in_type_line_order(types: frozenset[str], printed: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Supertypes, card types, then subtypes: the printed ones first."""
    first = dict.fromkeys((*v.SUPERTYPES, *v.CARD_TYPES, *printed, *v.BASIC_LAND_TYPES))
    return (*(word for word in first if word in types), *sorted(types.difference(first)))


def printed(obj: Obj) -> Traits:
    """Where 613.1 starts."""
    return _printed(obj.card, obj.face, obj.controller)


@lru_cache(maxsize=8192)
def _printed(card: v.MagicCard, face: int | None, controller: int) -> Traits:
    front = card.faces[0]
    if face is None and card.layout == "split":  # 709.4
        halves = card.faces
        whole = v.Face(
            card.name,
            "".join(half.mana_cost for half in halves),
            tuple(word for half in halves for word in half.types),
            tuple(color for half in halves for color in half.colors),
            abilities=tuple(ability for half in halves for ability in half.abilities),
            name_ja=card.name_ja,
        )
        return from_face(whole, controller)
    if card.layout == "flip":  # being flipped is a status, and comes after any copying
        return from_face(front, controller)._replace(other_half=card.faces[1])
    traits = from_face(card.faces[face or 0], controller, face or None)
    if face and card.layout == "transform":  # 712.8e
        return traits._replace(mana_value=mana_value(front.mana_cost))
    return traits._replace(mana_value=card.melded_value) if card.melded_value else traits
