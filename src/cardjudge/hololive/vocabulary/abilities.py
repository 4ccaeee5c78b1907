"""Abilities, and the cards that have them."""

from typing import Literal, TypeAlias

from cardjudge.hololive.vocabulary.base import (
    BloomLevel,
    CardType,
    Color,
    Condition,
    CostColor,
    Effects,
    Filters,
    Part,
    Subtype,
    What,
    Word,
)
from cardjudge.hololive.vocabulary.events import Event

Limit: TypeAlias = Literal["turn", "game", "turn_by_name"]
"""Once per turn or game for this copy of the ability, or once per turn for all of a player's of its name."""

AbilityKind: TypeAlias = Literal[
    "collab_effect", "bloom_effect", "gift", "oshi_skill", "sp_oshi_skill", "oshi_stage_skill", "support"
]


class Activated(Part):
    """Used in your main step, by paying the cost (10.1.1.1). `in_archive`: it works only from there."""

    does: Effects
    cost: Effects = ()
    limit: Limit | None = None
    in_archive: bool = False


class Triggered(Part):
    """Waits after the event, until a check timing (10.8). On a `down`, it is part of down processing (11.3).

    It does not count against its limit if the player declines all that it does.
    """

    on: Event
    does: Effects
    limit: Limit | None = None
    optional: bool = False


class Replacement(Part):
    """Changes the event before it happens (10.11). With a cost it is optional.

    On `archive`, what it does happens instead, to one `event` card at a time.
    """

    on: Event
    does: Effects
    cost: Effects = ()
    limit: Limit | None = None
    optional: bool = False


class Substitute(Part):
    """For each card that would be archived in `on`, you may archive one of `using` instead (10.11.4)."""

    on: Event
    using: What
    limit: Limit | None = None


class While(Part):
    """The parts work only while the condition holds. For a trigger, that is when the event happens."""

    condition: Condition
    parts: tuple[Part, ...]


class Granted(Part):
    """The holomem that this card is attached to has these parts, if it passes the filters (5.19)."""

    holder: Filters
    parts: tuple[Part, ...]


class WhenPlayed(Part):
    """What an event, item or staff does."""

    does: Effects


class OnlyIf(Part):
    """This support card, or this Arts, can be used only if the condition holds."""

    condition: Condition


class PlayCost(Part):
    """This support card can be played only by paying this (10.7.2.4.1)."""

    cost: Effects


class OnlyOn(Part):
    """This card can be attached only to such a holomem (11.4.3)."""

    holder: Filters


class Ability(Word):
    """One ability as printed. An oshi skill has a cost in holo power, and using it is always optional."""

    kind: AbilityKind
    name: str | None
    parts: tuple[Part, ...]
    holo_power: int | Literal["X"] | None = None


class Arts(Word):
    """An Arts. `does` is resolved before its damage. `parts` concern this Arts alone.

    One with no `damage` is never played: its parts are optional replacement effects, which work while its
    cost is met (12.3.5).
    """

    name: str
    cost: tuple[CostColor, ...]
    damage: int | None
    does: Effects = ()
    parts: tuple[Part, ...] = ()
    tokkou: tuple[Color, int] | None = None


class HololiveCard(Word):
    """One card number. `also_named`, `unlimited`, `life_lost` and `cannot_bloom` are its Extra (2.11)."""

    number: str
    name: str
    name_en: str
    type: CardType
    abilities: tuple[Ability | Arts, ...] = ()
    subtype: Subtype | None = None
    colors: tuple[Color, ...] = ()
    level: BloomLevel | None = None
    hp: int | None = None
    life: int | None = None
    baton: int | None = None
    tags: tuple[str, ...] = ()
    buzz: bool = False
    limited: bool = False
    also_named: tuple[str, ...] = ()
    unlimited: bool = False
    life_lost: int = 1
    cannot_bloom: bool = False
