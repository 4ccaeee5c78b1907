"""Putting counters on and taking them off (122), with the effects that change how many."""

from collections.abc import Sequence
from typing import Final

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Context, Occurrence
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.increases import Increase, increased
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.text import counters_text

_DOUBLINGS: Final = (v.Law.DOUBLE_COUNTERS, v.Law.DOUBLE_EFFECT_COUNTERS)


def put_counters(
    game: MagicGame, shares: dict[int, int], kind: str, by: Context | None, effect: bool = True
) -> Flow[None]:
    """122.6. A cost, a turn-based action and combat damage are not an `effect` (614.16)."""
    effect = effect and not (by is not None and by.paying)
    totals: dict[int, int] = {}
    for id_, count in shares.items():
        entering = game.obj(id_).entering  # its counters are multiplied once, when all are known
        totals[id_] = count if entering else (yield from _multiplied(game, id_, kind, count, effect))
    place_counters(game, totals, kind, by)


def multiply_on_entering(game: MagicGame, id_: int, added: Sequence[tuple[str, Increase]]) -> Flow[None]:
    """614.5: each effect gets one chance. It may come before some of those that have `added` counters."""
    for kind, number, timestamp in game.obj(id_).counters:
        parts = [part for each, part in added if each == kind]
        base = number - sum(each.more or 0 for each in parts)
        if more := (yield from _multiplied(game, id_, kind, base, True, parts)) - number:
            game.edit().store(game.obj(id_).with_counters(kind, more, timestamp))


def _can_get(game: MagicGame, id_: int, kind: str) -> bool:
    bans = game.board.rules_on(id_, v.Law.CANT_GET_COUNTERS)
    return not any(each.rule.detail in (None, kind) for each in bans)


def _multiplied(
    game: MagicGame, id_: int, kind: str, count: int, effect: bool, parts: Sequence[Increase] = ()
) -> Flow[int]:
    if (count <= 0 and not parts) or not _can_get(game, id_, kind):
        return 0
    increases = [
        Increase(scope.context, None if law in _DOUBLINGS else scope.amount(rule.amount or 1))
        for law in (v.Law.EXTRA_COUNTERS, *_DOUBLINGS)
        for rule, scope in game.board.rules_on(id_, law)
        if rule.detail in (None, kind) and (effect or law is not v.Law.DOUBLE_EFFECT_COUNTERS)
    ]
    question = Text(
        "Which effect applies next to the counters for {name}?",
        "{name}に置くカウンターに、次にどの効果を適用しますか？",
        name=game.name(id_),
    )
    applied = yield from increased(game, game.controller(id_), question, count, (*parts, *increases))
    for each, count in applied:
        if not each.stands_alone:
            text = Text("{card} makes it {counters} instead.", "{card}により、代わりに{counters}になる。")
            text = text(card=each.context.origin.text, counters=counters_text(kind, count))
            game.say("replace", "614.1a", text, each.context, id_)
    return count


def place_counters(game: MagicGame, shares: dict[int, int], kind: str, by: Context | None) -> None:
    """Just so many. On a permanent that is entering, that is all there is to it for now."""
    traits, occurrences = game.board.view.traits, []
    for id_, count in [each for each in shares.items() if each[1] > 0 and _can_get(game, each[0], kind)]:
        state = game.edit()
        had = game.obj(id_).counted(kind)
        state.store(game.obj(id_).with_counters(kind, count, state.tick()))
        text = Text("{name} gets {counters}.", "{name}は{counters}を得る。")
        text = text(name=game.name(id_), counters=counters_text(kind, count))
        game.say("counters", "122.6", text, by, id_, count)
        if not game.obj(id_).entering:
            occurrences += counter_occurrences(id_, traits[id_].controller, kind, had, count)
    announce(game, occurrences)


def counter_occurrences(id_: int, controller: int, kind: str, had: int, count: int) -> list[Occurrence]:
    found = [Occurrence(v.On.COUNTERS_PUT, id_, controller, amount=count, detail=kind)]
    if kind == "lore":  # 714.2b
        chapters = range(had + 1, had + 1 + min(count, 10))
        found += [Occurrence(v.On.CHAPTER, id_, controller, detail=str(each)) for each in chapters]
    return found


def remove_counters(game: MagicGame, id_: int, kind: str, count: int, by: Context | None) -> int:
    count = min(count, game.obj(id_).counted(kind))
    if count > 0:
        game.edit().store(game.obj(id_).with_counters(kind, -count))
        text = Text("{name} loses {counters}.", "{name}は{counters}を失う。")
        text = text(name=game.name(id_), counters=counters_text(kind, count))
        game.say("counters", "122.1", text, by, id_, -count)
        removed = Occurrence(v.On.COUNTERS_REMOVED, id_, game.controller(id_), amount=count, detail=kind)
        announce(game, [removed])
    return max(count, 0)
