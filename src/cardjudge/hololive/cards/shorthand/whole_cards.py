"""Phrases for whole cards: what is printed around the text, and then `.has(...)` the text."""

from dataclasses import dataclass, replace

from cardjudge.hololive.cards.shorthand.abilities import LETTERS, Clause, split
from cardjudge.hololive.cards.shorthand.verbs import flat
from cardjudge.hololive.vocabulary.abilities import Ability, Arts, HololiveCard, WhenPlayed
from cardjudge.hololive.vocabulary.base import BloomLevel, Color, Subtype


@dataclass(frozen=True)
class Face:
    """An oshi or holomem card without its abilities."""

    blank: HololiveCard

    def has(self, *abilities: Ability | Arts) -> HololiveCard:
        return replace(self.blank, abilities=abilities)


@dataclass(frozen=True)
class SupportFace:
    """A support card without its text."""

    blank: HololiveCard

    def has(self, *clauses: Clause) -> HololiveCard:
        """Plain instructions are what it does when played."""
        does, parts = split(clauses)
        if does:
            parts = (*parts, WhenPlayed(flat(*does)))
        return replace(self.blank, abilities=(Ability("support", None, parts),))


def oshi(number: str, name: str, name_en: str, colors: str, life: int) -> Face:
    return Face(HololiveCard(number, name, name_en, "oshi", colors=_colors(colors), life=life))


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
    blank = HololiveCard(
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
    blank = HololiveCard(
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


def cheer(number: str, name: str, name_en: str, colors: str) -> HololiveCard:
    return HololiveCard(number, name, name_en, "cheer", colors=_colors(colors))


def _colors(letters: str) -> tuple[Color, ...]:
    return tuple(each for each in map(LETTERS.__getitem__, letters) if each != "any")


def _tags(tags: str) -> tuple[str, ...]:
    return tuple(tag.strip() for tag in tags.split("#")[1:])
