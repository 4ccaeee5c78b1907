"""A card as its data file gives it: text that has not been read yet."""

from typing import Final, NamedTuple

NOT_CARDS: Final = frozenset({"token", "double_faced_token", "emblem"})
"""Layouts that can be put on a board, but whose names never hide a real card's."""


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

    @property
    def is_token(self) -> bool:
        return self.layout in NOT_CARDS

    @property
    def name_ja(self) -> str | None:
        names = [face.name_ja for face in self.faces if face.name_ja]
        return " // ".join(names) or None

    def as_scryfall(self) -> dict[str, object]:
        """The card under Scryfall's field names, which is how the Oracle reader takes it."""
        faces = [face._asdict() for face in self.faces]
        return {"name": self.name, "layout": self.layout, "card_faces": faces}
