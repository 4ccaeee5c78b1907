"""What one effect would do in one layer if it were applied now."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.effects import Continuous, by_layer
from cardjudge.magic.layers.modify import Change, change_of, settle
from cardjudge.magic.model.objects import is_player
from cardjudge.magic.model.scope import Scope
from cardjudge.magic.model.state import View
from cardjudge.magic.model.traits import Traits
from cardjudge.magic.vocabulary.inside import mentions, words_in

Settled = tuple[v.Modification, ...]
Steady = dict[tuple[Settled, int], dict[int, Settled]]
"""What equal effects of one player were found to do to each object, for as long as that cannot change."""
Idle = Literal["lost", "condition", "nothing"]


_OF_THE_SOURCE = (v.This, v.Granter, v.Partner, v.Linked, v.Chosen, v.ChoiceIs, v.X, v.Paid, v.Mutations)


class Plan(NamedTuple):
    """The four things that 613.8a asks about."""

    idle: Idle | None
    """Why it would not apply: its ability is gone, its condition is false, or nothing fits."""
    text: v.Static | None = None
    objects: tuple[int, ...] = ()
    does: tuple[Settled, ...] = ()
    """One entry if it does the same to all of the objects, else one for each."""

    def does_to(self, index: int) -> Settled:
        return self.does[index if len(self.does) > 1 else 0]


def scope_of(effect: Continuous, view: View) -> Scope:
    """A static ability's "you" is whoever controls its source at this point in the layers (109.5)."""
    context = effect.context
    if (
        effect.kind == "static"
        and (controller := view.traits[context.source].controller) != context.controller
    ):
        context = replace(context, controller=controller)
    return Scope(view, context)


def plan(
    effect: Continuous,
    layer: str,
    view: View,
    copiable: Callable[[int], Traits],
    steady: Steady | None = None,
) -> Plan:
    if effect.kind != "static":
        return Plan(None if effect.objects else "nothing", None, effect.objects or (), (effect.parts[layer],))
    scope = scope_of(effect, view)
    text, objects = effect.static, effect.objects
    if objects is None:  # 613.6: once it has begun, it needs its ability no longer
        text = effect.text_on(view.traits[effect.context.source])
        if text is None:
            return Plan("lost")
        if text.condition and not mentions(text.condition, v.Affected) and not scope.holds(text.condition):
            return Plan("condition", text)
        objects = tuple(reached(text, scope))
    assert text is not None
    if not objects:
        return Plan("nothing", text)
    parts = by_layer(text.modifications, effect.defining)[layer]

    def settled(within: Scope) -> Settled:
        return tuple(done for part in parts if (done := settle(part, within, copiable)))

    if not any(map(_is_individual, parts)):
        return Plan(None, text, objects, (settled(scope),))
    shared = steady is not None and not any(
        isinstance(word, _OF_THE_SOURCE) for part in parts for word in words_in(part)
    )
    known = steady.setdefault((parts, scope.context.controller), {}) if steady is not None and shared else {}
    known.update({each: settled(scope.on(each)) for each in objects if each not in known})
    return Plan(None, text, objects, tuple(known[each] for each in objects))


def _is_individual(modification: v.Modification) -> bool:
    return isinstance(modification, v.BecomeCopy) or mentions(modification, v.Affected)


def reached(static: v.Static, scope: Scope, among: Sequence[int] | None = None) -> list[int]:
    """What a static ability applies to now, or which of `among` it does."""
    state, affects = scope.state, static.affects
    found = reach_of(affects, scope, among)
    if state.objects[scope.context.source].entering:  # 614.12: so far it affects only itself
        found = [each for each in found if each == scope.context.source]
    if static.condition and mentions(static.condition, v.Affected):
        found = [each for each in found if scope.on(each).holds(static.condition)]
    return found


def reach_of(affects: v.Ref, scope: Scope, among: Sequence[int] | None) -> list[int]:
    """What `affects` stands for, with the permanents that are about to enter (614.12)."""
    state = scope.state
    objects = state.objects
    if isinstance(affects, v.Both):
        return list(dict.fromkeys(each for part in affects.refs for each in reach_of(part, scope, among)))
    if isinstance(affects, v.Each):
        pool = state.in_zone(affects.zone)
        if state.entering and affects.zone in (v.Zone.BATTLEFIELD, v.Zone.ANYWHERE):
            pool = [*pool, *state.entering]
        if among is not None:
            pool = list(set(among).intersection(pool))
        return scope.select(affects.filter, pool)
    return [
        each
        for each in scope.refs(affects)
        if (is_player(each) or (each in objects and objects[each].phased_out_by is None))
        and (among is None or each in among)
    ]


def outcome(effect: Continuous, planned: Plan, view: View, only: int | None = None) -> dict[int, Traits]:
    """The new characteristics of the objects that the plan changes, or of just one of them."""
    traits, author = view.traits, effect.author
    changed: dict[int, Traits] = {}
    made: dict[Settled, list[Change]] = {}
    changes: list[Change] = []
    individual = len(planned.does) > 1
    if planned.does and not individual:
        changes = [change_of(each, author) for each in planned.does[0]]
    for index, id_ in enumerate(planned.objects):
        if only is not None and id_ != only:
            continue
        if individual:
            does = planned.does[index]
            if does not in made:
                made[does] = [change_of(each, author) for each in does]
            changes = made[does]
        old = new = traits[id_]
        for change in changes:
            new = change(new)
        if new is not old:
            changed[id_] = new
    return changed
