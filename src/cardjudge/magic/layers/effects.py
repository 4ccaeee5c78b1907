"""The continuous effects that are about: from static abilities, resolved spells, counters and status."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Final, Literal

from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.modify import Author, Prototype
from cardjudge.magic.model.objects import Obj
from cardjudge.magic.model.settled_words import FaceDown, Flipped, Merge, TextBox, Values
from cardjudge.magic.model.state import Context, State, in_reach
from cardjudge.magic.model.traits import Held, Name, Traits
from cardjudge.magic.vocabulary.inside import mentions

Kind = Literal["static", "resolved", "counters", "status"]

KEYWORD_COUNTERS: Final = (  # 122.1b
    *("flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof"),
    *("indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance"),
)
LINGERING: Final = (v.Rule(v.Law.LINGERS),)
"""A stored effect with these parts stands for the static ability of a permanent that has left."""
_SIZE_COUNTER: Final = re.compile(r"([+-]\d+)/([+-]\d+)")
_LAYERS: Final[dict[type, str]] = {
    **dict.fromkeys((v.BecomeCopy, v.CopyOfChosen, v.NoManaCost, Values, Merge, Prototype, Flipped), "1a"),
    FaceDown: "1b",
    v.Control: "2",
    **dict.fromkeys((v.ChangeWord, v.FullText, v.SetName, TextBox), "3"),
    **dict.fromkeys((v.AddTypes, v.SetTypes, v.RemoveTypes), "4"),
    **dict.fromkeys((v.SetColors, v.AddColors), "5"),
    **dict.fromkeys((v.Grant, v.GrantAbilitiesOf, v.LoseAllAbilities, v.Lose), "6"),
    v.SetPT: "7b",
    v.ModifyPT: "7c",
    v.SwitchPT: "7d",
    v.Rule: "rules",
}
_BESTOWED: Final = (  # 702.103b
    v.RemoveTypes(("Creature",)),
    v.AddTypes(("Enchantment", "Aura")),
    v.Grant((v.Keyword("enchant", filter=v.CREATURE),)),
)
_SUSPECTED: Final = (v.Grant((v.Keyword("menace"), v.Static(v.This(), (v.Rule(v.Law.CANT_BLOCK),)))),)


@lru_cache(maxsize=8192)
def by_layer(
    modifications: tuple[v.Modification, ...], defining: bool
) -> dict[str, tuple[v.Modification, ...]]:
    """The parts of one effect, by the layer in which each applies (613.6)."""
    parts: dict[str, tuple[v.Modification, ...]] = {}
    # An effect does not take away the abilities that it gives.
    for each in sorted(modifications, key=lambda each: not isinstance(each, v.LoseAllAbilities | v.Lose)):
        layer = "7a" if defining and isinstance(each, v.SetPT) else _LAYERS[type(each)]
        parts[layer] = (*parts.get(layer, ()), each)
    return parts


class Continuous:
    """One continuous effect, for the length of one pass through the layers."""

    __slots__ = ("context", "defining", "held", "key", "kind", "objects", "order", "parts", "reach", "static")

    def __init__(
        self,
        kind: Kind,
        key: Hashable,
        order: tuple[int, int],
        context: Context,
        modifications: tuple[v.Modification, ...],
        objects: tuple[int, ...] | None,
        defining: bool = False,
    ) -> None:
        self.kind = kind
        self.key = key
        self.order = order
        """Its timestamp, and its place among those with the same one."""
        self.context = context
        self.defining = defining
        self.parts = by_layer(modifications, defining)
        self.objects = objects
        """What it applies to, once that is fixed: on resolution (611.2c), or as it first applies (613.6)."""
        self.static: v.Static | None = None
        self.held: tuple[Hashable, int] | None = None
        """Which of its source's abilities, and which part of that, it comes from."""
        self.reach: v.Ref | None = None

    @property
    def author(self) -> Author:
        return Author(self.key, self.context.origin, self.context.source, self.order[0])

    def text_on(self, source: Traits) -> v.Static | None:
        """The ability that generates it, as `source` has it. None if it has lost it."""
        assert self.held is not None
        for held in source.abilities:
            if held.key == self.held[0]:
                part = held.parts[self.held[1]]
                assert isinstance(part, v.Static | v.Defines)
                return _as_static(part)
        return None


@lru_cache(maxsize=4096)
def _as_static(ability: v.Static | v.Defines) -> v.Static:
    if isinstance(ability, v.Defines):
        return v.Static(v.This(), ability.modifications, zone=v.Zone.ANYWHERE)
    conditions = ability.condition.tests if isinstance(ability.condition, v.AllOf) else (ability.condition,)
    if any(
        isinstance(each, v.Fits) and each.ref == v.This() and mentions(each.filter, v.InZone)
        for each in conditions
    ):
        return replace(ability, zone=v.Zone.ANYWHERE)  # 113.6b, 113.6c: it says itself where it works
    return ability


def static_effects(obj: Obj, abilities: tuple[Held, ...]) -> Iterator[Continuous]:
    """The effects of those of `abilities` that work where `obj` is (113.6, 611.3b)."""
    for held in abilities:
        for number, part in enumerate(held.parts):
            if not isinstance(part, v.Static | v.Defines):
                continue
            static = _as_static(part)
            if not (works_in(obj, static.zone) and obj.phased_out_by is None):
                continue
            defining = isinstance(part, v.Defines) and held.granter is None  # 604.3a
            order = (max(obj.timestamp, held.timestamp), held.timestamp)  # 613.7a
            context = Context(obj.id, obj.controller, held.origin, held.ability, held.granter)
            key = (obj.id, held.key, number)
            effect = Continuous("static", key, order, context, static.modifications, None, defining)
            effect.static, effect.held = static, (held.key, number)
            yield effect


def works_in(obj: Obj, zone: v.Zone) -> bool:
    """An emblem's abilities work in the command zone (114.4)."""
    return in_reach(obj.zone, zone) or (obj.zone is v.Zone.COMMAND and zone is v.Zone.BATTLEFIELD)


def fixed_effects(state: State) -> Iterator[Continuous]:
    """The effects that no ability keeps up."""
    for stored in state.effects:
        if stored.modifications == LINGERING:
            last = state.objects.gone.recall(stored.context.source)
            assert last is not None
            ability = stored.context.ability
            yield from static_effects(
                last.obj, tuple(held for held in last.traits.abilities if held.ability == ability)
            )
            continue
        objects = tuple(
            each
            for each in stored.objects
            if each in state.objects and state.objects[each].phased_out_by is None
        )
        order = (stored.timestamp, state.clock)  # 613.7b, 613.7n
        key = ("resolved", stored.timestamp)
        effect = Continuous("resolved", key, order, stored.context, stored.modifications, objects)
        effect.reach = stored.reach
        if objects or stored.reach:
            yield effect
    for obj in state.objects.values():
        if obj.counters or obj.face_down or obj.flipped or obj.bestowed or obj.marks:
            yield from _own_effects(obj, state.clock)


def _own_effects(obj: Obj, last: int) -> Iterator[Continuous]:
    def effect(kind: Kind, name: str, timestamp: int, *modifications: v.Modification) -> Continuous:
        context = Context(obj.id, obj.controller, Name.of(obj.card))
        return Continuous(kind, (kind, name, obj.id), (timestamp, last), context, modifications, (obj.id,))

    if obj.phased_out_by is not None:
        return
    if obj.flipped:
        yield effect("status", "flipped", last + 1, Flipped())
    if obj.face_down:
        yield effect("status", "face down", obj.timestamp, FaceDown(obj.face_down))
    if obj.bestowed:
        yield effect("status", "bestow", 0, *_BESTOWED)
    if "suspected" in obj.marks:  # 701.60c
        yield effect("status", "suspected", obj.suspected_at, *_SUSPECTED)
    for kind, number, timestamp in obj.counters:
        if size := _SIZE_COUNTER.fullmatch(kind):  # 122.1a
            yield effect(
                "counters", kind, timestamp, v.ModifyPT(int(size[1]) * number, int(size[2]) * number)
            )
        elif kind in KEYWORD_COUNTERS:
            copies = number if kind in ("exalted", "decayed") else 1
            yield effect("counters", kind, timestamp, v.Grant((v.Keyword(kind),) * copies))
