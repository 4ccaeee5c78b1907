"""Phrases for abilities and whole cards."""

from dataclasses import replace
from typing import Final, Literal, TypeAlias

from cardjudge.hololive.phrases.conditions import exactly, in_position, supports_played
from cardjudge.hololive.phrases.nouns import named, their, this
from cardjudge.hololive.phrases.verbs import Does, flat
from cardjudge.hololive.vocabulary.abilities import (
    Ability,
    AbilityKind,
    Activated,
    Arts,
    Card,
    Granted,
    Limit,
    OnlyIf,
    OnlyOn,
    Replacement,
    Substitute,
    Triggered,
    WhenPlayed,
    While,
)
from cardjudge.hololive.vocabulary.base import (
    BloomLevel,
    Color,
    Condition,
    CostColor,
    Filter,
    Part,
    Position,
    Side,
    Subtype,
    Who,
)
from cardjudge.hololive.vocabulary.events import Event

Clause: TypeAlias = Part | Does

_LETTERS: Final[dict[str, CostColor]] = {
    "W": "white",
    "G": "green",
    "R": "red",
    "B": "blue",
    "P": "purple",
    "Y": "yellow",
    "*": "any",
}


def _split(clauses: tuple[Clause, ...]) -> tuple[list[Does], tuple[Part, ...]]:
    does = [each for each in clauses if not isinstance(each, Part)]
    return does, tuple(each for each in clauses if isinstance(each, Part))


def _colors(letters: str) -> tuple[Color, ...]:
    return tuple(each for each in map(_LETTERS.__getitem__, letters) if each != "any")


def is_downed(who: Who = this, turn: Side | None = None) -> Event:
    return Event("down", who, turn=turn)


def downs(by: Who = this, victim: Who | None = None) -> Event:
    return Event("down", victim or their.holomem(), by=(by,))


def when(on: Event, *does: Does, limit: Limit | None = None, optional: bool = False) -> Part:
    return Triggered(on, flat(*does), limit, optional)


def replacing(
    on: Event, *does: Does, cost: Does = (), limit: Limit | None = None, optional: bool = False
) -> Part:
    return Replacement(on, flat(*does), flat(cost), limit, optional)


def in_main_step(*does: Does, cost: Does = (), limit: Limit | None = None) -> Part:
    return Activated(flat(*does), flat(cost), limit)


def while_(condition: Condition, *parts: Part) -> Part:
    return While(condition, parts)


def only_in(at: Position | tuple[Position, ...], *parts: Part) -> Part:
    """A position limit in square brackets."""
    return While(in_position(*(at if isinstance(at, tuple) else (at,))), parts)


def granted(holder: Filter | tuple[Filter, ...], *parts: Part) -> Part:
    return Granted(holder if isinstance(holder, tuple) else (holder,), parts)


def only_on(*names: str) -> Part:
    return OnlyOn((named(*names),))


def once_a_turn(*where: Filter) -> Part:
    """You may play only one such support card a turn."""
    return OnlyIf(exactly(0, supports_played(*where)))


def arts(
    name: str, cost: str, damage: int, *clauses: Clause, tokkou: tuple[Color, int] | None = None
) -> Arts:
    """`cost` has a letter for each cheer: W G R B P Y, and * for any colour."""
    does, parts = _split(clauses)
    return Arts(name, tuple(_LETTERS[letter] for letter in cost), damage, flat(*does), parts, tokkou)


def collab_effect(name: str, *does: Does, limit: Limit | None = None) -> Ability:
    return Ability("collab_effect", name, (when(Event("collab", this), *does, limit=limit),))


def bloom_effect(
    name: str,
    *does: Does,
    limit: Limit | None = None,
    at: tuple[Position, ...] = (),
    via: str | None = None,
) -> Ability:
    """`at` is a position limit. `via` names the ability by which the Bloom must have been made."""
    part = when(Event("bloom", this, ability=via), *does, limit=limit)
    return Ability("bloom_effect", name, (only_in(at, part) if at else part,))


def gift(name: str, *parts: Part) -> Ability:
    return Ability("gift", name, parts)


def stage_skill(name: str, *parts: Part) -> Ability:
    return Ability("oshi_stage_skill", name, parts)


def skill(name: str, holo_power: int | Literal["X"], *clauses: Clause) -> Ability:
    """Once per turn. Plain instructions make it a main-step skill."""
    return _skill("oshi_skill", "turn", name, holo_power, clauses)


def sp_skill(name: str, holo_power: int | Literal["X"], *clauses: Clause) -> Ability:
    """Once per game."""
    return _skill("sp_oshi_skill", "game", name, holo_power, clauses)


def _skill(
    kind: AbilityKind, limit: Limit, name: str, holo_power: int | Literal["X"], clauses: tuple[Clause, ...]
) -> Ability:
    does, parts = _split(clauses)
    if does:
        parts = (*parts, in_main_step(*does))
    return Ability(kind, name, tuple(_limited(part, limit) for part in parts), holo_power)


def _limited(part: Part, limit: Limit) -> Part:
    if isinstance(part, While):
        return While(part.condition, tuple(_limited(each, limit) for each in part.parts))
    assert isinstance(part, Activated | Triggered | Replacement | Substitute)
    return replace(part, limit=limit)


def oshi(number: str, name: str, name_en: str, colors: str, life: int, *abilities: Ability) -> Card:
    return Card(number, name, name_en, "oshi", abilities, colors=_colors(colors), life=life)


def holomem(
    number: str,
    name: str,
    name_en: str,
    colors: str,
    level: BloomLevel,
    hp: int,
    tags: str,
    *abilities: Ability | Arts,
    baton: int = 1,
    buzz: bool = False,
    also_named: tuple[str, ...] = (),
    unlimited: bool = False,
    life_lost: int = 1,
    cannot_bloom: bool = False,
) -> Card:
    """`tags` are written as printed, each after a #."""
    return Card(
        number,
        name,
        name_en,
        "holomem",
        abilities,
        colors=_colors(colors),
        level=level,
        hp=hp,
        baton=baton,
        tags=_tags(tags),
        buzz=buzz,
        also_named=also_named,
        unlimited=unlimited,
        life_lost=life_lost,
        cannot_bloom=cannot_bloom,
    )


def support(
    number: str,
    name: str,
    name_en: str,
    subtype: Subtype,
    *clauses: Clause,
    limited: bool = False,
    tags: str = "",
    also_named: tuple[str, ...] = (),
) -> Card:
    """Plain instructions are what it does when played."""
    does, parts = _split(clauses)
    if does:
        parts = (*parts, WhenPlayed(flat(*does)))
    text = (Ability("support", None, parts),)
    return Card(
        number,
        name,
        name_en,
        "support",
        text,
        subtype,
        tags=_tags(tags),
        limited=limited,
        also_named=also_named,
    )


def cheer(number: str, name: str, name_en: str, colors: str) -> Card:
    return Card(number, name, name_en, "cheer", colors=_colors(colors))


def _tags(tags: str) -> tuple[str, ...]:
    return tuple(tag.strip() for tag in tags.split("#")[1:])
