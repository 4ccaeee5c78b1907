"""Triggering (603): every change is announced here, and the abilities that it sets off start to wait."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Final

from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.effects import works_in
from cardjudge.magic.model.scope import Scope
from cardjudge.magic.model.state import Context, Delayed, Occurrence, Pending, View
from cardjudge.magic.model.traits import Held
from cardjudge.magic.rules import unread_text
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.text import describe, describe_script
from cardjudge.magic.vocabulary.inside import mentions

# 603.10
_LOOK_BACK: Final = (v.On.DIES, v.On.LEAVES, v.On.SACRIFICED, v.On.LEAVES_GRAVEYARD, v.On.UNATTACHED)
_SEEN_ANYWHERE: Final = (
    v.On.CAST,
    v.On.DISCARDED,
    v.On.CYCLED,
    v.On.PUT_INTO_GRAVEYARD,
    v.On.EXILED,
    v.On.DRAWN,
)
_FOR_EACH_OTHER: Final = (v.On.BLOCKS, v.On.BLOCKED)  # 509.3


def announce(game: MagicGame, occurrences: Sequence[Occurrence], before: View | None = None) -> None:
    """These things have just happened, all at once. `before` is the game as it was."""
    if not occurrences:
        return
    after = game.board.view
    seen = [each._replace(view=before if before and each.on in _LOOK_BACK else after) for each in occurrences]
    game.edit().history += tuple(seen)
    for view in (before, after):
        group = [each for each in seen if each.view is view]
        if view is not None and group:
            _watch(game, view, group)
    _watch_delayed(game, seen)


def announce_each(game: MagicGame, on: v.On, ids: Iterable[int], detail: str | None = None) -> None:
    """It has happened to each of them, under its present controller."""
    announce(game, [Occurrence(on, each, game.controller(each), detail=detail) for each in ids])


def _watch(game: MagicGame, view: View, occurrences: list[Occurrence]) -> None:
    kinds = {each.on for each in occurrences}
    for id_, traits in view.traits.items():
        for held in traits.abilities:
            for part in held.parts:
                if isinstance(part, v.Triggered) and any(event.on in kinds for event in part.events):
                    _consider(game, view, id_, held, part, occurrences)
                elif isinstance(part, v.Unread) and (
                    part.kind == "triggered" or unread_text.is_replacement(part)
                ):
                    _consider_unread(game, view, id_, held, part, occurrences)


def _context(view: View, id_: int, held: Held) -> Context:
    return Context(id_, view.traits[id_].controller, held.origin, held.ability, held.granter)


def _matching(
    game: MagicGame,
    scope: Scope,
    events: tuple[v.Event, ...],
    occurrences: Sequence[Occurrence],
    in_zone: bool = True,
) -> Iterator[Occurrence]:
    source = scope.context.source
    for occurrence in occurrences:
        for event in events:
            its_own = occurrence.subject == source and event.subject and mentions(event.subject, v.This)
            is_seen = in_zone or (its_own and event.on in _SEEN_ANYWHERE)
            if not (is_seen and scope.matches(event, occurrence)):
                continue
            if event.nth is not None:
                alike = [each for each in game.state.history if scope.matches(event, each)]
                if len(alike) < event.nth or alike[event.nth - 1] is not occurrence:
                    continue
            if event.other is not None and event.on in _FOR_EACH_OTHER:
                others = scope.select(event.other, occurrence.others)
                yield from (occurrence._replace(others=(each,)) for each in others)
            else:
                yield occurrence
            break


def _consider(
    game: MagicGame, view: View, id_: int, held: Held, ability: v.Triggered, occurrences: list[Occurrence]
) -> None:
    obj, base = view.state.objects[id_], _context(view, id_, held)
    if obj.phased_out_by is not None or obj.entering:
        return
    found = list(_matching(game, Scope(view, base), ability.events, occurrences, works_in(obj, ability.zone)))
    groups = _grouped(_noticed(game, found, id_), ability)
    for group in (each for each in groups for _ in range(_times(game, each, id_))):
        context = _with_event(base.copy(), group)
        if id_ in game.state.successors and view.state.objects[id_].zone is v.Zone.BATTLEFIELD:
            context.follow.setdefault(id_, game.state.successors[id_])
        if ability.condition is not None and not game.scope(context).holds(ability.condition):
            text = Text(
                "{name}'s ability does not trigger, because its condition is not met: {text}",
                "条件を満たしていないので、{name}の能力は誘発しない：{text}",
            )
            game.say("no_trigger", "603.4", text(name=game.name(id_), text=describe(held.ability)), context)
            continue
        if ability.once_per_turn:
            if (id_, held.key) in game.state.used_this_turn:
                continue
            game.state.used_this_turn |= {(id_, held.key)}
        condition = ability.condition if ability.recheck else None
        wait(game, Pending(context, ((0, ability.do),), condition), "603.2", describe(held.ability))


def _noticed(game: MagicGame, found: list[Occurrence], source: int | None) -> list[Occurrence]:
    """Less the arrivals that an effect keeps from triggering an ability of `source`."""
    source = source if source is not None and game.in_play(source) else None
    kept = []
    for each in found:
        entered = each.subject if each.on is v.On.ENTERS else None
        if entered is not None and (ban := game.board.forbids(entered, v.Law.ENTERS_UNNOTICED, source)):
            text = Text(
                "Because of {card}, the entering of {name} does not trigger an ability.",
                "{card}により、{name}が戦場に出ても能力は誘発しない。",
            )
            text = text(card=ban.context.origin.text, name=game.name(entered))
            game.say("no_trigger", "101.2", text, ban.context, entered)
        else:
            kept.append(each)
    return kept


def _times(game: MagicGame, group: list[Occurrence], source: int) -> int:
    """603.2d"""
    entered = [each.subject for each in group if each.on is v.On.ENTERS]
    extras = game.board.rules_on(source, v.Law.TRIGGERS_AGAIN) if entered else ()
    return 1 + sum(any(scope.fits(rule.filter, each) for each in entered) for rule, scope in extras)


def _grouped(found: list[Occurrence], ability: v.Triggered) -> list[list[Occurrence]]:
    if ability.batch:
        return [found] if found else []
    # 510.2: damage that is dealt at once is one event, unless the ability asks about the other party.
    whole = not any(event.other for event in ability.events)
    groups: dict[object, list[Occurrence]] = {}
    for number, each in enumerate(found):
        together = whole and each.on in (v.On.DEALS_DAMAGE, v.On.DEALT_DAMAGE)
        groups.setdefault((each.on, each.subject) if together else number, []).append(each)
    return list(groups.values())


def _with_event(context: Context, occurrences: list[Occurrence]) -> Context:
    context.occurrences = tuple(occurrences)
    context.that_much = sum(each.amount for each in occurrences) or len(occurrences)
    for each in occurrences:
        if each.subject is not None and each.became is not None:
            context.follow[each.subject] = each.became
    return context


def _consider_unread(
    game: MagicGame, view: View, id_: int, held: Held, unread: v.Unread, occurrences: list[Occurrence]
) -> None:
    obj = view.state.objects[id_]
    in_zone = works_in(obj, v.Zone.BATTLEFIELD) or (
        obj.zone in unread_text.zones_named(unread.text)
        and bool(re.search(rf"(this card|~|{re.escape(held.origin.en)}) (is|from) ", unread.text))
    )
    if unread_text.is_about_itself(unread, held.origin):
        occurrences = [each for each in occurrences if id_ in (each.subject, *each.others)]
    if unread.events:
        found = _matching(game, Scope(view, _context(view, id_, held)), unread.events, occurrences, in_zone)
        could = bool(_noticed(game, list(found), id_))
    else:
        could = any(
            (in_zone or each.subject == id_) and unread_text.could_trigger(unread.text, each.on)
            for each in occurrences
        )
    if could:
        unread_text.doubt(game, held.origin, unread.text)


def _watch_delayed(game: MagicGame, occurrences: list[Occurrence]) -> None:
    """603.7"""
    kinds = {each.on for each in occurrences}
    for delayed in game.state.delayed:
        later = delayed.later
        if not any(event.on in kinds for event in later.events):
            continue
        found = list(_matching(game, game.scope(delayed.context), later.events, occurrences))
        found = _noticed(game, found, None)
        if found and not later.repeats:
            game.state.delayed = tuple(each for each in game.state.delayed if each is not delayed)
        contexts = []
        for occurrence in found:
            context = delayed.context.copy()
            if occurrence.subject is not None:
                _with_event(context, [occurrence])
            elif occurrence.amount:
                context.that_much = occurrence.amount
            contexts.append(context)
        for context in contexts if later.repeats else contexts[:1]:
            tells_apart = any(isinstance(word, v.That | v.ThatMuch) for word in walk(later.do))
            instead = tuple(contexts[1:]) if tells_apart and not later.repeats else ()
            pending = Pending(context, ((context.part, later.do),), instead=instead)
            wait(game, pending, "603.7", describe_script(later.do))


def delay(game: MagicGame, later: v.Later, context: Context) -> None:
    game.state.delayed += (Delayed(later, replace(context.copy(), copiable=False)),)


def watch_states(game: MagicGame) -> None:
    """603.8: a state trigger waits whenever its condition holds and it is not already on its way."""
    view, state = game.board.view, game.state
    for id_, traits in view.traits.items():
        for held, ability in traits.having(v.Triggered) if traits.abilities else ():
            if ability.events or not works_in(state.objects[id_], ability.zone):
                continue
            under_way = [(each.source, each.ability) for each in state.under_way]
            context = _context(view, id_, held)
            if (id_, held.ability) not in under_way and Scope(view, context).holds(ability.condition):
                wait(game, Pending(context, ((0, ability.do),)), "603.8", describe(held.ability))


def wait(game: MagicGame, pending: Pending, rule: str, description: Text) -> None:
    game.state.waiting += (pending,)
    text = Text(
        "{name}'s ability triggers, and waits to go on the stack: {text}",
        "{name}の能力が誘発し、スタックに置かれるのを待つ：{text}",
    )
    game.say("standby", rule, text(name=game.name(pending.context.source), text=description), pending.context)
