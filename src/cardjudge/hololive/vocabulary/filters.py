"""Tests of one holomem or card. A holomem is tested by its top card, through the layers (4.4.2.1)."""

from dataclasses import dataclass
from typing import Literal

from cardjudge.hololive.vocabulary.base import (
    BloomLevel,
    CardType,
    Color,
    Comparison,
    Filter,
    Filters,
    Stat,
    Subtype,
    Trait,
    What,
    Who,
)


@dataclass(frozen=True)
class Named(Filter):
    """Has one of these names, counting those that an Extra gives."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class NameHas(Filter):
    """Has a name that contains this text."""

    text: str


@dataclass(frozen=True)
class Tagged(Filter):
    """Has one of these tags, written without the #."""

    tags: tuple[str, ...]


@dataclass(frozen=True)
class Colored(Filter):
    """Has one of these colours."""

    colors: tuple[Color, ...]


@dataclass(frozen=True)
class Level(Filter):
    """Is a holomem of one of these Bloom levels."""

    levels: tuple[BloomLevel, ...]


@dataclass(frozen=True)
class Kind(Filter):
    """Is of one of these card types or support subtypes."""

    kinds: tuple[CardType | Subtype, ...]


@dataclass(frozen=True)
class Is(Filter):
    """Has a simple quality. `unlimited` is the Extra that lets a deck hold any number."""

    quality: Literal[
        "buzz",
        "limited",
        "unlimited",
        "with_collab_effect",
        "one_color",
        "resting",
        "damaged",
        "placed_this_turn",
        "bloomed_this_turn",
    ]


@dataclass(frozen=True)
class Holds(Filter):
    """Is a holomem with at least `count` such cheer or support cards attached."""

    where: Filters
    count: int = 1


@dataclass(frozen=True)
class Has(Filter):
    """Is a holomem whose damage, remaining HP or colourless baton pass cost compares so with `value`."""

    stat: Stat
    op: Comparison
    value: int


@dataclass(frozen=True)
class BloomedFrom(Filter):
    """Is a holomem with such a card directly under its top card."""

    where: Filters


@dataclass(frozen=True)
class Among(Filter):
    """Is one of `group`."""

    group: Who | What


@dataclass(frozen=True)
class Shares(Filter):
    """Has a name, colour, tag or level in common with at least one of `group` (2.4.4)."""

    trait: Trait
    group: Who | What


@dataclass(frozen=True)
class OtherColor(Filter):
    """Has a colour that none of `group` has. Colourless is not a colour (2.4.2.2)."""

    group: Who | What


@dataclass(frozen=True)
class Except(Filter):
    """Fails `filter`."""

    filter: Filter


@dataclass(frozen=True)
class Either(Filter):
    """Passes all the filters of at least one option."""

    options: tuple[Filters, ...]
