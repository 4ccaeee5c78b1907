"""Chapter 2: a card's printed information, laid out so that the rules can read it quickly."""

from collections.abc import Iterator
from typing import Final

from cardjudge.hololive.vocabulary.abilities import (
    Ability,
    Activated,
    Arts,
    Granted,
    HololiveCard,
    OnlyIf,
    OnlyOn,
    PlayCost,
    Replacement,
    Substitute,
    Triggered,
    WhenPlayed,
    While,
)
from cardjudge.hololive.vocabulary.base import Condition, Effects, Filters, Part, Who
from cardjudge.hololive.vocabulary.effects import ChangeDamage, Pay, PreventDamage, Reach, Reroll
from cardjudge.hololive.vocabulary.filters import Named
from cardjudge.hololive.vocabulary.groups import That
from cardjudge.hololive.vocabulary.modifiers import AttachLimit, HpBonus, Status
from cardjudge.hololive.vocabulary.numbers import Happened
from cardjudge.kernel.tree import walk

ATTACHABLE: Final = ("tool", "mascot", "fan")


def word_of(part: Part) -> str:
    """The heading under which the rules look for such a part."""
    if isinstance(part, Triggered):
        return "when " + part.on.kind
    if isinstance(part, Replacement):
        return "replace " + part.on.kind
    if isinstance(part, Status):
        return part.state
    return type(part).__name__


def _says_optional(part: Part) -> bool:
    if isinstance(part, Replacement):
        return part.optional or bool(part.cost)
    return isinstance(part, Substitute) or (isinstance(part, Triggered) and part.optional)


class Power:
    """One clause of an ability, with the conditions that enclose it."""

    def __init__(
        self, part: Part, ability: Ability | Arts, conditions: list[Condition], holder: Filters | None
    ) -> None:
        self.part = part
        self.ability = ability
        self.conditions = conditions
        self.holder = holder  # not None if the holomem that holds the card is granted it (5.19)
        self.word = word_of(part)
        self.index = 0
        self.who: Who | None = getattr(part, "who", None)
        self.is_about_this = self.who == That("this")
        self.limit: str | None = getattr(part, "limit", None)
        self.holo_power = ability.holo_power if isinstance(ability, Ability) else None
        self.in_archive = isinstance(part, Activated) and part.in_archive
        self.is_passive_arts = isinstance(ability, Arts) and ability.damage is None
        # 12.1.5, 12.3.5
        self.optional = self.holo_power is not None or self.is_passive_arts or _says_optional(part)
        inside = list(walk(part.does)) if isinstance(part, Replacement) else []
        self.rerolls = any(isinstance(each, Reroll) for each in inside)
        self.reduces = any(
            isinstance(each, PreventDamage) or (isinstance(each, ChangeDamage) and each.amount < 0)
            for each in inside
        )


def powers_of(
    parts: tuple[Part, ...], ability: Ability | Arts, conditions: list[Condition], holder: Filters | None
) -> Iterator[Power]:
    for part in parts:
        if isinstance(part, While):
            yield from powers_of(part.parts, ability, [*conditions, part.condition], holder)
        elif isinstance(part, Granted):
            yield from powers_of(part.parts, ability, conditions, (*(holder or ()), *part.holder))
        else:
            yield Power(part, ability, conditions, holder)


def lasting_powers(part: Part, ability: Ability | Arts) -> list[Power]:
    """The clauses of a lasting effect. An oshi skill that made it has been paid for already."""
    powers = list(powers_of((part,), ability, [], None))
    for power in powers:
        power.holo_power = None
        power.is_passive_arts = False
        power.optional = _says_optional(power.part)
    return powers


def _by_word(powers: list[Power]) -> dict[str, list[Power]]:
    table: dict[str, list[Power]] = {}
    for power in powers:
        table.setdefault(power.word, []).append(power)
    return table


class PrintedArts:
    """An Arts that can be played (12.3.2)."""

    def __init__(self, arts: Arts, powers: list[Power]) -> None:
        self.arts = arts
        self.damage = arts.damage or 0
        self.colored_cost: list[str] = [color for color in arts.cost if color != "any"]
        self.total_cost = len(arts.cost)
        self.powers = _by_word(powers)
        self.only_if = [part.condition for part in arts.parts if isinstance(part, OnlyIf)]
        self.paid_reach = [
            (pay, reach.who)
            for pay in walk(arts.does)
            if isinstance(pay, Pay)
            for reach in pay.then
            if isinstance(reach, Reach)
        ]


class Printed:
    """One card as printed. Cards with the same `key` cannot be told apart."""

    def __init__(self, card: HololiveCard, key: str | None = None) -> None:
        self.card = card
        self.key = key or ("/".join(("cheer", *card.colors)) if card.type == "cheer" else card.number)
        self.names = frozenset(name for name in (card.name, *card.also_named) if name)  # 2.11.2.3
        self.type: str = card.type
        self.subtype: str | None = card.subtype
        self.colors: frozenset[str] = frozenset(card.colors)
        self.tags = frozenset(card.tags)
        self.level: str | None = card.level
        self.hp = card.hp or 0
        self.baton = card.baton or 0
        self.limited = card.limited
        self.placeable = card.level in ("debut", "spot")
        self.attachable = card.subtype in ATTACHABLE

        self.arts: list[PrintedArts] = []
        self.power_count = 0
        standing: list[Power] = []
        for ability in card.abilities:
            powers = list(powers_of(ability.parts, ability, [], None))
            for power in powers:
                power.index = self.power_count
                self.power_count += 1
            if isinstance(ability, Arts) and ability.damage is not None:
                self.arts.append(PrintedArts(ability, powers))
            else:
                standing += powers
        self.powers = _by_word([power for power in standing if not power.in_archive])
        self.archive_powers = [power for power in standing if power.in_archive]

        parts = [power.part for power in standing]
        self.when_played: Effects = sum((each.does for each in parts if isinstance(each, WhenPlayed)), ())
        self.play_cost: Effects = sum((each.cost for each in parts if isinstance(each, PlayCost)), ())
        self.only_if = [each.condition for each in parts if isinstance(each, OnlyIf)]
        self.only_on: Filters = sum((each.holder for each in parts if isinstance(each, OnlyOn)), ())
        self.words = words_in(card.abilities)


def words_in(tree: object) -> frozenset[str]:
    """Every heading and event that these words could ever bring into a game."""
    words = set()
    for node in walk(tree):
        if isinstance(node, Part):
            words.add(word_of(node))
        if isinstance(node, Activated) and node.in_archive:
            words.add("in archive")
        if isinstance(node, HpBonus) and any(
            isinstance(each, int) and each < 0 for each in walk(node.amount)
        ):
            words.add("less HP")
        if isinstance(node, (HpBonus, AttachLimit)) or (
            isinstance(node, OnlyOn) and not all(isinstance(each, Named) for each in node.holder)
        ):
            words.add("unsteady")  # any change at all may call for rule processing
        if isinstance(node, Triggered):
            words.add(node.on.kind)
        if isinstance(node, Happened):
            words.update((node.event.kind, "recall " + node.event.kind))
    return frozenset(words)
