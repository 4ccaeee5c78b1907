"""Phrases for abilities."""

from dataclasses import replace
from typing import Final, Literal, TypeAlias

from cardjudge.hololive.cards.shorthand.conditions import at_most, exactly, in_position, is_, supports_played
from cardjudge.hololive.cards.shorthand.nouns import (
    Where,
    any_number,
    filters,
    named,
    seen,
    their,
    this,
    this_card,
    your,
)
from cardjudge.hololive.cards.shorthand.verbs import Does, dig, flat
from cardjudge.hololive.vocabulary.abilities import (
    Ability,
    AbilityKind,
    Activated,
    Arts,
    Granted,
    Limit,
    OnlyIf,
    OnlyOn,
    PlayCost,
    Replacement,
    Substitute,
    Triggered,
    While,
)
from cardjudge.hololive.vocabulary.base import (
    Amount,
    Color,
    Condition,
    CostColor,
    Part,
    Position,
    Side,
    What,
    Who,
    Zone,
)
from cardjudge.hololive.vocabulary.effects import ChangeDamage, PreventDamage
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Among
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, HpBonus, MustTarget, Status
from cardjudge.hololive.vocabulary.numbers import During

Clause: TypeAlias = Part | Does

LETTERS: Final[dict[str, CostColor]] = {
    "W": "white",
    "G": "green",
    "R": "red",
    "B": "blue",
    "P": "purple",
    "Y": "yellow",
    "*": "any",
}


def split(clauses: tuple[Clause, ...]) -> tuple[list[Does], tuple[Part, ...]]:
    does = [each for each in clauses if not isinstance(each, Part)]
    return does, tuple(each for each in clauses if isinstance(each, Part))


def is_downed(who: Who = this, turn: Side | None = None) -> Event:
    return Event("down", who, turn=turn)


def downed_in_their_turn(who: Who = this) -> Event:
    return is_downed(who, "opponent")


def hit_in_their_turn(who: Who) -> Event:
    """They take damage from the opponent."""
    return Event("damage", who, by_side="opponent", turn="opponent")


def downs(by: Who = this, victim: Who | None = None) -> Event:
    return Event("down", victim or their.holomem(), by=(by,))


def uses_arts(who: Who = this) -> Event:
    return Event("arts", who)


def collabs(who: Who = this) -> Event:
    return Event("collab", who)


def blooms(who: Who = this) -> Event:
    return Event("bloom", who)


def is_attached_from(*origin: Zone) -> Event:
    """This card is."""
    return Event("attach", this, cards=(Among(this_card),), origin=origin)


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


def usable_if(condition: Condition, *does: Does) -> Part:
    """A main-step oshi skill that cannot be used at all unless the condition holds."""
    return while_(condition, in_main_step(*does))


def only_in(at: Position | tuple[Position, ...], *parts: Part) -> Part:
    """A position limit in square brackets."""
    return While(in_position(*(at if isinstance(at, tuple) else (at,))), parts)


def granted(holder: Where | tuple[Where, ...], *parts: Part) -> Part:
    return Granted(filters(holder), parts)


def only_on(*names: str) -> Part:
    return OnlyOn((named(*names),))


def once_a_turn(*where: Where) -> Part:
    """You may play only one such support card a turn."""
    return OnlyIf(exactly(0, supports_played(*where)))


def only_if_all(*where: Where) -> Part:
    """Every holomem on your stage must pass the filters."""
    return OnlyIf(is_(your.holomem(), *where))


def play_cost(*cost: Does) -> Part:
    return PlayCost(flat(*cost))


def look_at_four(*where: Where) -> tuple[Clause, ...]:
    """The whole text of a unit's support card: with a small hand, take any such cards from the top four."""
    return hand_of_six_or_fewer, dig(4, any_number(seen(*where)))


def arts_plus(amount: Amount) -> Part:
    """For this holomem, or for the one that this card is attached to. So is `hp_plus`."""
    return ArtsBonus(this, amount)


def hp_plus(amount: Amount) -> Part:
    return HpBonus(this, amount)


def damage_taken(
    change: int, who: Who = this, *, by: Who | None = None, damage: Literal["arts", "special"] | None = None
) -> Part:
    return replacing(Event("damage", who, by=(by,) if by else (), damage=damage), ChangeDamage(change))


def safe_from_opponent(who: Who = this, damage: Literal["arts", "special"] | None = None) -> Part:
    """They take no such damage from the opponent."""
    return replacing(Event("damage", who, by_side="opponent", damage=damage), PreventDamage())


def special_damage_bonus(amount: int, to: Who, by: tuple[Who | What, ...] = (this,)) -> Part:
    return replacing(Event("deal", to, by=by, damage="special"), ChangeDamage(amount))


def hp_fixed_in_their_main_step(who: Who = this) -> Part:
    return while_(During("opponent", "main"), Status(who, "hp_fixed"))


hand_of_six_or_fewer: Final = OnlyIf(at_most(6, your.hand()))
draws_their_arts: Final = MustTarget(their.holomem(), your.collab())


def arts(
    name: str, cost: str, damage: int, *clauses: Clause, tokkou: Color | tuple[Color, int] | None = None
) -> Arts:
    """`cost` has a letter for each cheer: W G R B P Y, and * for any colour. Tokkou is +50 unless given."""
    tokkou = (tokkou, 50) if isinstance(tokkou, str) else tokkou
    does, parts = split(clauses)
    return Arts(name, tuple(LETTERS[letter] for letter in cost), damage, flat(*does), parts, tokkou)


def collab_effect(name: str, *does: Does, limit: Limit | None = None) -> Ability:
    return Ability("collab_effect", name, (when(collabs(), *does, limit=limit),))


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


def gift(name: str, *parts: Part, at: Position | tuple[Position, ...] = ()) -> Ability:
    """`at` is a position limit."""
    return Ability("gift", name, (only_in(at, *parts),) if at else parts)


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
    does, parts = split(clauses)
    if does:
        parts = (*parts, in_main_step(*does))
    return Ability(kind, name, tuple(_limited(part, limit) for part in parts), holo_power)


def _limited(part: Part, limit: Limit) -> Part:
    if isinstance(part, While):
        return While(part.condition, tuple(_limited(each, limit) for each in part.parts))
    assert isinstance(part, Activated | Triggered | Replacement | Substitute)
    return replace(part, limit=limit)
