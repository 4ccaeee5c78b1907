"""A card as its data file gives it: text that has not been read yet."""

from collections.abc import Mapping
from typing import Final, NamedTuple

NOT_CARDS: Final = frozenset({"token", "double_faced_token", "emblem"})
"""Layouts that can be put on a board, but whose names never hide a real card's."""
_OUTSIDE_DECKS: Final = frozenset({"planar", "scheme", "vanguard"})

NO_TEXT = "The card data lacks the text of this face."


class FaceRecord(NamedTuple):
    name: str
    type_line: str
    mana_cost: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    colors: str | None = None
    """Letters of WUBRG, or None where the file does not say."""
    color_indicator: str = ""
    name_ja: str | None = None


class CardRecord(NamedTuple):
    name: str
    """The names of all its faces, with ` // ` between."""
    layout: str
    faces: tuple[FaceRecord, ...]
    pauper: bool = False
    funny: bool = False
    """A playtest or joke card."""
    reversible: bool = False
    """From a printing with the card on both sides, whose faces the services do not give reliably."""
    melded_value: int = 0
    """The mana value of what two cards meld into (202.3c)."""
    had_namesakes_dropped: bool = False
    """A token from a store of version 1, which kept one token of each name."""

    @property
    def is_token(self) -> bool:
        return self.layout in NOT_CARDS

    @property
    def standing(self) -> int:
        """Who gets a shared name: a card of the ordinary game, then any other card, and last a token."""
        rebalanced = self.name.startswith("A-")  # Arena's version may have the original's Japanese name
        return 2 if self.is_token else int(self.funny or rebalanced or self.layout in _OUTSIDE_DECKS)

    @property
    def identity(self) -> str:
        """The same for every record of one card. Different tokens share a name (111.4)."""
        if self.is_token:
            return repr([face._replace(name_ja=None) for face in self.faces])
        return f"{self.standing}{self.name}"

    def with_line(self, line: str) -> "CardRecord":
        front, *others = self.faces
        return self._replace(faces=(front._replace(oracle_text=f"{front.oracle_text}\n{line}"), *others))

    def with_japanese(self, names: Mapping[str, str | None], *, replace: bool = False) -> "CardRecord":
        faces = list(self.faces)
        for at, face in enumerate(faces):
            if (name := names.get(face.name)) and (replace or not face.name_ja):
                faces[at] = FaceRecord._make((*face[:-1], name))
        return CardRecord(self.name, self.layout, tuple(faces), *self[3:])

    @property
    def name_ja(self) -> str | None:
        names = [face.name_ja for face in self.faces if face.name_ja]
        return " // ".join(names) or None

    def as_scryfall(self) -> dict[str, object]:
        """The card under Scryfall's field names, which is how the Oracle reader takes it."""
        faces = [face._asdict() for face in self.faces]
        return {
            "name": self.name,
            "layout": self.layout,
            "card_faces": faces,
            "melded_value": self.melded_value,
        }
