"""Continuous effects. Changes to damage and dice are not here: they are replacements (10.2.1.3.3)."""

from typing import Literal, TypeAlias

from cardjudge.hololive.vocabulary.base import Amount, Color, CostColor, Filters, Modifier, Subtype, What, Who

State: TypeAlias = Literal[
    "all_colors",  # counts as having every colour
    "free_arts",  # its Arts need no cheer
    "colorless_cost",  # all the cheer that its Arts need is colourless
    "unreducible",  # its Arts damage cannot be reduced (5.22.3.1)
    "hp_fixed",  # the opponent's abilities neither lower nor change its HP
    "immobile",  # cannot baton pass, move or swap (5.29)
    "stays_active",  # does not rest in the reset step
    "stays_resting",  # does not become active in the reset step
]


class ArtsBonus(Modifier):
    """Their Arts deal more, or less (12.3.4.4)."""

    who: Who
    amount: Amount


class HpBonus(Modifier):
    """They have more HP."""

    who: Who
    amount: Amount


class Tokkou(Modifier):
    """Their Arts deal more to a target of this colour (12.3.4.3)."""

    who: Who
    color: Color
    amount: Amount


class ArtsCost(Modifier):
    """Their Arts, or the one named, need more cheer of this colour, or fewer if the amount is negative."""

    who: Who
    amount: Amount
    color: CostColor = "any"
    arts: str | None = None


class BatonCost(Modifier):
    """Their baton pass needs more colourless cheer, or fewer."""

    who: Who
    amount: Amount


class Status(Modifier):
    """They are in this state."""

    who: Who
    state: State


class MayTarget(Modifier):
    """Their Arts may target these as well."""

    who: Who
    targets: Who


class MustTarget(Modifier):
    """Their Arts may target only these."""

    who: Who
    targets: Who


class ArtsHit(Modifier):
    """Their Arts damage is dealt to each of these instead of the target."""

    who: Who
    targets: Who


class BorrowArts(Modifier):
    """They may use the Arts of these holomem (5.27)."""

    who: Who
    lenders: Who


class CountsAsCheer(Modifier):
    """This attached card counts as a cheer, only for its holomem's Arts cost."""

    color: Color


class AlsoColor(Modifier):
    """These cheer on the stage have this colour as well."""

    cards: What
    color: Color


class AttachLimit(Modifier):
    """They may hold this many cards of the subtype, if no two have the same name (5.17.3.3)."""

    who: Who
    subtype: Subtype
    count: int


class MayBloom(Modifier):
    """They may Bloom into such cards in hand whatever their `level`, or `once` more this turn (5.28)."""

    who: Who
    into: Filters
    waives: Literal["level", "once"]


class SkillLimit(Modifier):
    """Your oshi skill of this name may be used this many times a turn."""

    skill: str
    times: int


class SkillCost(Modifier):
    """Your oshi skill of this name costs this much holo power."""

    skill: str
    holo_power: int


class LimitedAllowance(Modifier):
    """You may play this many LIMITED support cards a turn."""

    count: int


class LifeShield(Modifier):
    """The opponent's abilities take none of your life. Downs still do."""
