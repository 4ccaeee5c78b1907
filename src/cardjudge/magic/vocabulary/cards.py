"""Cards and their faces."""

from __future__ import annotations

from typing import Literal, TypeAlias

from cardjudge.magic.vocabulary.refs import Amount
from cardjudge.magic.vocabulary.terms import Color
from cardjudge.magic.vocabulary.word import Ability, Word

Layout: TypeAlias = Literal["normal", "transform", "modal_dfc", "split", "adventure", "prepare", "flip"]


class Face(Word):
    """One set of printed characteristics.

    `types` are all the words of the type line (see `type_words`). A star counts as 0 in `power` and
    `toughness`, and `Defines` gives the value. Only a token's may be an amount, fixed as it is created.
    `loyalty` is also a battle's defense.
    """

    name: str
    mana_cost: str = ""
    types: tuple[str, ...] = ()
    colors: tuple[Color, ...] = ()
    power: Amount | None = None
    toughness: Amount | None = None
    abilities: tuple[Ability, ...] = ()
    loyalty: Amount | None = None
    name_ja: str | None = None
    other_half: Face | None = None
    """In copiable values taken from a flip card: what it is once flipped (707.3)."""


class MagicCard(Word):
    """A card: its front face first.

    "adventure" is any card whose inset spell can itself be cast; that of a "prepare" card is only copied
    (722.3). Levelers, Sagas, Classes and prototypes are "normal": their abilities say the rest.
    """

    faces: tuple[Face, ...]
    layout: Layout = "normal"
    melded_value: int = 0
    """The mana value of a melded permanent, which a copy of it does not get (202.3c)."""

    @property
    def name(self) -> str:
        """The English name: the front face's, or both halves of a split card."""
        if self.layout == "split":
            return " // ".join(face.name for face in self.faces)
        return self.faces[0].name

    @property
    def name_ja(self) -> str | None:
        if self.layout == "split" and all(face.name_ja for face in self.faces):
            return "+".join(dict.fromkeys(face.name_ja or "" for face in self.faces))
        return self.faces[0].name_ja
