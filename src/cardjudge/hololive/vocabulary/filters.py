"""Tests of one holomem or card. A holomem is tested by its top card, through the layers (4.4.2.1)."""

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


class Named(Filter):
    """Has one of these names, counting those that an Extra gives."""

    names: tuple[str, ...]


class NameHas(Filter):
    """Has a name that contains this text."""

    text: str


class Tagged(Filter):
    """Has one of these tags, written without the #."""

    tags: tuple[str, ...]


class Colored(Filter):
    """Has one of these colours."""

    colors: tuple[Color, ...]


class Level(Filter):
    """Is a holomem of one of these Bloom levels."""

    levels: tuple[BloomLevel, ...]


class Kind(Filter):
    """Is of one of these card types or support subtypes."""

    kinds: tuple[CardType | Subtype, ...]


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


class Holds(Filter):
    """Is a holomem with at least `count` such cheer or support cards attached."""

    where: Filters
    count: int = 1


class Has(Filter):
    """Is a holomem whose damage, remaining HP or colourless baton pass cost compares so with `value`."""

    stat: Stat
    op: Comparison
    value: int


class BloomedFrom(Filter):
    """Is a holomem with such a card directly under its top card."""

    where: Filters


class Among(Filter):
    """Is one of `group`."""

    group: Who | What


class Shares(Filter):
    """Has a name, colour, tag or level in common with at least one of `group` (2.4.4)."""

    trait: Trait
    group: Who | What


class OtherColor(Filter):
    """Has a colour that none of `group` has. Colourless is not a colour (2.4.2.2)."""

    group: Who | What


class Except(Filter):
    """Fails `filter`."""

    filter: Filter


class Either(Filter):
    """Passes all the filters of at least one option."""

    options: tuple[Filters, ...]
