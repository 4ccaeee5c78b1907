"""Which objects fit a filter. A whole list is sifted at once, so each word is looked at only once."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import Obj, is_player
from cardjudge.magic.model.state import Phase, in_reach
from cardjudge.magic.model.traits import Traits
from cardjudge.magic.vocabulary.inside import mentions

if TYPE_CHECKING:
    from cardjudge.magic.model.scope import Scope

COMPARISONS: Final[dict[str, Callable[[int, int], bool]]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
    "!=": operator.ne,
}
_COLORS: Final = frozenset(v.Color)
_PARTS_OF_A_TURN: Final = {
    "upkeep": (Phase.UPKEEP,),
    "main phase": (Phase.MAIN, Phase.SECOND_MAIN),
    "combat": (Phase.COMBAT, Phase.ATTACKERS, Phase.BLOCKERS, Phase.DAMAGE, Phase.END_OF_COMBAT),
    "end step": (Phase.END,),
}
_HISTORIC: Final = frozenset(("Artifact", "Legendary", "Saga"))
_OWN_STATUS: Final[dict[v.Status, Callable[[Obj, Traits], object]]] = {
    v.Status.TAPPED: lambda obj, _: obj.tapped,
    v.Status.TOKEN: lambda obj, _: obj.is_token,
    v.Status.FACE_DOWN: lambda obj, _: obj.face_down,
    v.Status.TRANSFORMED: lambda obj, _: (  # 701.27g
        obj.face and obj.card.layout in ("transform", "modal_dfc") and not obj.merged
    ),
    v.Status.ATTACKING: lambda obj, _: obj.attacking is not None,
    v.Status.BLOCKING: lambda obj, _: obj.is_blocking,
    v.Status.BLOCKED: lambda obj, _: obj.blocked,
    v.Status.UNBLOCKED: lambda obj, _: obj.attacking is not None and obj.blocked is False,
    v.Status.ATTACHED: lambda obj, _: obj.attached_to is not None,
    v.Status.PAIRED: lambda obj, _: obj.partner is not None,
    v.Status.COLORLESS: lambda _, traits: not traits.colors,
    v.Status.MONOCOLORED: lambda _, traits: len(traits.colors) == 1,
    v.Status.MULTICOLORED: lambda _, traits: len(traits.colors) > 1,
    v.Status.HISTORIC: lambda _, traits: traits.types & _HISTORIC,
    v.Status.PERMANENT: lambda _, traits: traits.types & v.PERMANENT_TYPES,
    v.Status.VANILLA: lambda _, traits: not traits.abilities,
    v.Status.CAST: lambda obj, _: obj.cast,
    v.Status.KICKED: lambda obj, _: "kicker" in obj.paid,
    v.Status.CAST_FROM_HAND: lambda obj, _: obj.cast and "from elsewhere" not in obj.paid,
    v.Status.COMMANDER: lambda _, __: False,
}


def select(scope: Scope, test: v.Predicate, ids: Sequence[int]) -> list[int]:
    traits, objects = scope.traits, scope.state.objects
    match test:
        case v.Is():
            words = (test.quality,) if isinstance(test.quality, str) else scope.words((test.quality,))
            if not words:
                return []
            word = words[0]
            if word in _COLORS:
                return [each for each in ids if word in traits[each].colors]
            return [each for each in ids if word in traits[each].types]
        case v.AllOf():
            left = list(ids)
            for part in test.tests:
                left = select(scope, part, left) if left else left
            return left
        case v.Not():
            out = set(select(scope, test.test, ids))
            return [each for each in ids if each not in out]
        case v.AnyOf():
            fit = {each for part in test.tests for each in select(scope, part, ids)}
            return [each for each in ids if each in fit]
        case v.Has():
            return _with_status(scope, test.status, ids)
    # `Among(Candidate())` stands in an event inside a filter, and means the outer filter's candidate.
    if mentions(test, v.Candidate) and not (isinstance(test, v.Among) and isinstance(test.ref, v.Candidate)):
        return [each for each in ids if _select_by_reading(scope.testing(each), test, (each,))]
    if isinstance(test, v.ControlledBy):
        players = scope.refs(test.player)
        return [each for each in ids if traits[each].controller in players]
    if isinstance(test, v.InZone):
        there = [each for each in ids if each in objects and objects[each].phased_out_by is None]  # 702.26b
        return [each for each in there if in_reach(objects[each].zone, test.zone)]
    return _select_by_reading(scope, test, ids)


def _select_by_reading(scope: Scope, test: v.Predicate, ids: Sequence[int]) -> list[int]:
    traits, objects = scope.traits, scope.state.objects
    match test:
        case v.Among():
            members = set(scope.refs(test.ref))
            return [each for each in ids if each in members]
        case v.ControlledBy():
            players = scope.refs(test.player)
            return [each for each in ids if traits[each].controller in players]
        case v.OwnedBy():
            players = scope.refs(test.player)
            return [each for each in ids if objects[each].owner in players]
        case v.HasKeyword():
            return [each for each in ids if traits[each].has(test.name)]
        case v.HasCounter():
            return [each for each in ids if objects[each].counted(test.kind)]
        case v.Marked():
            return [each for each in ids if test.mark in objects[each].marks | objects[each].turn_marks]
        case v.Named():
            names = set(scope.words((test.name,)))
            return [
                each for each in ids if names & {traits[each].name.en, *scope.values(v.Aspect.NAME, (each,))}
            ]
        case v.With():
            compare, amount = COMPARISONS[test.op], scope.amount(test.amount)
            return [each for each in ids if compare(scope.stat(test.stat, each), amount)]
        case v.Shares():
            shared = scope.values(test.aspect, scope.refs(test.ref))
            if test.aspect is v.Aspect.CREATURE_TYPE:
                return [each for each in ids if not traits[each].types.isdisjoint(shared)]
            return [each for each in ids if shared & scope.values(test.aspect, (each,))]
        case v.AttachedTo():
            hosts = scope.refs(test.ref)
            then = {host: (scope.as_it_left(host) or scope).state.objects for host in hosts}
            return [each for each in ids if any(then[host][each].attached_to == host for host in hosts)]
        case v.InCombatWith():
            others = set(scope.refs(test.ref))
            blocked = {attacker for other in others for attacker in objects[other].blocking}
            return [
                each
                for each in ids
                if (test.role != "blocked by" and others.intersection(objects[each].blocking))
                or (test.role != "blocking" and each in blocked)
            ]
        case v.Attacking():
            attacked = scope.refs(test.ref)
            return [each for each in ids if objects[each].attacking in attacked]
        case v.Targeting():
            return [
                each for each in ids if any(scope.fits(test.filter, aim) for aim in objects[each].targets)
            ]
        case v.IsPlayer():
            return [each for each in ids if is_player(each)]
    return list(ids) if _holds(scope, test) else []


def _holds(scope: Scope, test: v.Predicate) -> bool:
    match test:
        case v.Exists():
            return bool(scope.refs(test.ref))
        case v.Fits():
            members = scope.refs(test.ref)
            if isinstance(test.filter, v.InZone):  # "if it is in your graveyard" looks where it has gone
                members = [scope.context.traced(each) for each in members]
            return bool(members) and all(scope.fits(test.filter, each) for each in members)
        case v.Compare():
            return COMPARISONS[test.op](scope.amount(test.left), scope.amount(test.right))
        case v.TurnOf():
            return scope.state.active in scope.refs(test.player)
        case v.During():
            return scope.state.phase in _PARTS_OF_A_TURN[test.part]
        case v.ChoiceIs():
            return scope.chosen(v.Chosen(v.Aspect.WORD)) == test.word
    raise TypeError(f"{test!r} is not a filter or a condition")


def _with_status(scope: Scope, status: v.Status, ids: Sequence[int]) -> list[int]:
    traits, objects = scope.traits, scope.state.objects
    if status in _OWN_STATUS:
        has = _OWN_STATUS[status]
        return [each for each in ids if has(objects[each], traits[each])]
    if gone := {each: then for each in ids if (then := scope.as_it_left(each))}:
        fit = _with_status(scope, status, [each for each in ids if each not in gone])
        fit += [each for each, then in gone.items() if _with_status(then, status, (each,))]
        return [each for each in ids if each in fit]
    permanents = [objects[each] for each in scope.state.in_zone(v.Zone.BATTLEFIELD)]
    if status is v.Status.ATTACKING_ALONE:
        attackers = [obj.id for obj in permanents if obj.attacking is not None]
        return [each for each in ids if attackers == [each]]
    attached = [(obj.attached_to, traits[obj.id]) for obj in permanents if obj.attached_to is not None]
    equipped = {host for host, what in attached if "Equipment" in what.types}
    auras = {(host, what.controller) for host, what in attached if "Aura" in what.types}
    if status is v.Status.EQUIPPED:
        return [each for each in ids if each in equipped]
    if status is v.Status.ENCHANTED:
        return [each for each in ids if (each, 0) in auras or (each, 1) in auras]
    return [  # 700.9
        each
        for each in ids
        if objects[each].counters or each in equipped or (each, traits[each].controller) in auras
    ]


def fits_player(scope: Scope, test: v.Predicate, player: int) -> bool:
    """A player has no characteristics, and so is neither a creature nor a noncreature."""
    match test:
        case v.AllOf():
            return bool(test.tests) and all(fits_player(scope, part, player) for part in test.tests)
        case v.AnyOf():
            return any(fits_player(scope, part, player) for part in test.tests)
        case v.Not(test=v.Among(ref=v.This())):
            return False
        case v.Not(test=v.Among() | v.Marked() | v.HasCounter() | v.Compare() | v.Exists() | v.TurnOf()):
            return not fits_player(scope, test.test, player)
        case v.Among() | v.IsPlayer() | v.Marked() | v.HasCounter() | v.Compare() | v.Exists() | v.TurnOf():
            return bool(select(scope, test, (player,)))
    return False
