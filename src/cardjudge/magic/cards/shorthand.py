"""Short ways to write a card."""

from collections.abc import Callable
from functools import partial
from typing import Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.mana import colors_of

THIS: Final = v.This()
HOST: Final = v.Host()
TAP: Final = v.Tap(symbol=True)
DISCARD: Final = v.Discard(v.Pick(zone=v.Zone.HAND))
A_CREATURE: Final = v.Target(v.CREATURE)
NO_ABILITIES: Final = v.LoseAllAbilities()
MANA_VALUE: Final = v.StatOf(v.Stat.MANA_VALUE, v.Affected())
SIZED_BY_COST: Final = v.SetPT(MANA_VALUE, MANA_VALUE)
CHOSEN_COLOR: Final = v.Chosen(v.Aspect.COLOR)
CHOSEN_TYPE: Final = v.Chosen(v.Aspect.CREATURE_TYPE)
WHITE, BLUE, BLACK, RED, GREEN = v.Color


def card(
    name: str,
    name_ja: str | None,
    cost: str,
    type_line: str,
    *abilities: v.Ability | str,
    size: tuple[int, int] | None = None,
    colors: tuple[v.Color, ...] | None = None,
    loyalty: int | None = None,
) -> v.MagicCard:
    """A string among the abilities is a plain keyword. The colours are those of the cost unless given."""
    power, toughness = size or (None, None)
    colors = colors_of(cost) if colors is None else colors
    face = v.Face(
        name, cost, v.type_words(type_line), colors, power, toughness, _abilities(abilities), loyalty, name_ja
    )
    return v.MagicCard((face,))


class Frame:
    """A card before its text is added. Enchant is printed above that text, and equip below it."""

    def __init__(self, blank: Callable[..., v.MagicCard], *last: v.Ability) -> None:
        self.blank, self.last = blank, last

    def has(self, *abilities: v.Ability | str) -> v.MagicCard:
        return self.blank(*abilities, *self.last)

    def does(self, *do: v.Instruction) -> v.MagicCard:
        return self.has(spell(*do))


def frame(
    name: str, name_ja: str | None, cost: str, type_line: str, size: tuple[int, int] | None = None
) -> Frame:
    return Frame(partial(card, name, name_ja, cost, type_line, size=size))


def creature(
    name: str, name_ja: str | None, cost: str, subtypes: str, power: int, toughness: int, also: str = ""
) -> Frame:
    """`also` is what the type line has before "Creature"."""
    return frame(name, name_ja, cost, f"{also} Creature — {subtypes}", (power, toughness))


def aura(name: str, name_ja: str | None, cost: str, *enchants: str) -> Frame:
    return Frame(partial(card, name, name_ja, cost, "Enchantment — Aura", enchant(*enchants)))


def equipment(name: str, name_ja: str | None, cost: str, equip: str) -> Frame:
    return Frame(partial(card, name, name_ja, cost, "Artifact — Equipment"), keyword("equip", equip))


def _abilities(abilities: tuple[v.Ability | str, ...]) -> tuple[v.Ability, ...]:
    return tuple(v.Keyword(each) if isinstance(each, str) else each for each in abilities)


def each(*tests: v.Predicate | str, zone: v.Zone = v.Zone.BATTLEFIELD) -> v.Each:
    return v.Each(v.all_of(*tests) if tests else None, zone)


def your(*tests: v.Predicate | str) -> v.Each:
    return each(*tests, v.YOURS)


def target(*tests: v.Predicate | str) -> v.Target:
    return v.Target(v.all_of(*tests))


def static(affects: v.Ref, *changes: v.Modification, only_if: v.Predicate | None = None) -> v.Static:
    return v.Static(affects, changes, only_if)


def this_turn(to: v.Ref, *changes: v.Modification) -> v.Apply:
    return v.Apply(to, changes, v.Until.END_OF_TURN)


def also(*types: v.TypeWord) -> v.AddTypes:
    return v.AddTypes(types)


def only(*types: v.TypeWord) -> v.SetTypes:
    return v.SetTypes(types)


def colored(*colors: v.ColorWord) -> v.SetColors:
    return v.SetColors(colors)


def has(*abilities: v.Ability | str) -> v.Grant:
    return v.Grant(_abilities(abilities))


def loses(*abilities: v.Ability | str, for_good: bool = False) -> v.Lose:
    return v.Lose(_abilities(abilities), for_good)


def sized(amount: v.Amount) -> v.Defines:
    return v.Defines((v.SetPT(amount, amount),))


def spell(*do: v.Instruction) -> v.Spell:
    return v.Spell(do)


def paying(*cost: v.Instruction | str, do: v.Instruction | v.Script) -> v.Activated:
    """An activated ability. A string in the cost is mana."""
    parts = tuple(v.PayMana(part) if isinstance(part, str) else part for part in cost)
    return v.Activated(parts, do if isinstance(do, tuple) else (do,))


def taps_for(mana: str) -> v.ManaAbility:
    return v.ManaAbility(mana, (TAP,))


def keyword(name: str, mana: str, filter: v.Predicate | None = None) -> v.Keyword:
    return v.Keyword(name, (v.PayMana(mana),), filter=filter)


def enchant(*types: str) -> v.Keyword:
    return v.Keyword("enchant", filter=v.any_of(*types) if types else v.ANY_OBJECT)


def walk(land_type: str) -> v.Keyword:
    return v.Keyword("landwalk", filter=v.Is(land_type))


def when(event: v.On | v.Event, *do: v.Instruction) -> v.Triggered:
    """A bare kind of event is about this permanent."""
    return v.Triggered((v.Event(event, v.SELF) if isinstance(event, v.On) else event,), do)


def as_enters(*do: v.Instruction) -> v.AsEnters:
    return v.AsEnters(do)


def may_copy(original: v.Predicate, *exceptions: v.Modification) -> v.AsEnters:
    return as_enters(v.May((v.Apply(THIS, (v.BecomeCopy(v.Pick(original, own=False), exceptions),)),)))


def at_least(count: int, ref: v.Ref) -> v.Compare:
    return v.Compare(v.Count(ref), ">=", count)
