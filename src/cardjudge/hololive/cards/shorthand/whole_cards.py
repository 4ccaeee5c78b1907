"""Phrases for whole cards: what is printed around the text, and then `.has(...)` the text."""

from collections.abc import Callable
from functools import partial

from cardjudge.hololive.cards.shorthand.abilities import LETTERS, Clause, split
from cardjudge.hololive.cards.shorthand.verbs import flat
from cardjudge.hololive.vocabulary.abilities import Ability, Arts, HololiveCard, WhenPlayed
from cardjudge.hololive.vocabulary.base import BloomLevel, Color, Subtype


class Face:
    """An oshi or holomem card without its abilities."""

    def __init__(self, blank: Callable[..., HololiveCard]) -> None:
        self.blank = blank

    def has(self, *abilities: Ability | Arts) -> HololiveCard:
        return self.blank(abilities=abilities)


class SupportFace:
    """A support card without its text."""

    def __init__(self, blank: Callable[..., HololiveCard]) -> None:
        self.blank = blank

    def has(self, *clauses: Clause) -> HololiveCard:
        """Plain instructions are what it does when played."""
        does, parts = split(clauses)
        if does:
            parts = (*parts, WhenPlayed(flat(*does)))
        return self.blank(abilities=(Ability("support", None, parts),))


def oshi(number: str, name: str, name_en: str, colors: str, life: int) -> Face:
    return Face(partial(HololiveCard, number, name, name_en, "oshi", colors=_colors(colors), life=life))


def holomem(
    number: str,
    name: str,
    name_en: str,
    colors: str,
    level: BloomLevel,
    hp: int,
    tags: str,
    *,
    baton: int = 1,
    buzz: bool = False,
    also_named: tuple[str, ...] = (),
    unlimited: bool = False,
) -> Face:
    """`tags` are written as printed, each after a #.

    Two Extras go without saying: a Buzz holomem costs 2 life, and a Spot holomem cannot Bloom.
    """
    blank = partial(
        HololiveCard,
        number,
        name,
        name_en,
        "holomem",
        colors=_colors(colors),
        level=level,
        hp=hp,
        baton=baton,
        tags=_tags(tags),
        buzz=buzz,
        also_named=also_named,
        unlimited=unlimited,
        life_lost=2 if buzz else 1,
        cannot_bloom=level == "spot",
    )
    return Face(blank)


def support(
    number: str,
    name: str,
    name_en: str,
    subtype: Subtype,
    *,
    limited: bool = False,
    tags: str = "",
    also_named: tuple[str, ...] = (),
) -> SupportFace:
    blank = partial(
        HololiveCard,
        number,
        name,
        name_en,
        "support",
        subtype=subtype,
        tags=_tags(tags),
        limited=limited,
        also_named=also_named,
    )
    return SupportFace(blank)


def cheers(series: str, name: str, name_en: str, colors: str, *numbers: int) -> tuple[HololiveCard, ...]:
    """The printings of one cheer."""
    return tuple(
        HololiveCard(f"{series}-{each:03}", name, name_en, "cheer", colors=_colors(colors))
        for each in numbers
    )


def _colors(letters: str) -> tuple[Color, ...]:
    return tuple(each for each in map(LETTERS.__getitem__, letters) if each != "any")


def _tags(tags: str) -> tuple[str, ...]:
    return tuple(tag.strip() for tag in tags.split("#")[1:])
