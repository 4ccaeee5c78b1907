"""Following instructions (608.2c), and paying costs, which are instructions that must be done in full."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import is_player
from cardjudge.magic.model.state import Context
from cardjudge.magic.rules.asking import choose_some
from cardjudge.magic.rules.chance import at_random, uncover_named, uncover_watched
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.targets import choose_targets
from cardjudge.magic.rules.zones import note_reached, with_components
from cardjudge.magic.text import describe_script
from cardjudge.magic.vocabulary.inside import words_in
from cardjudge.magic.vocabulary.keyword_actions import SCRIPTS

Handler = Callable[[MagicGame, Context, Any], Flow[None] | None]
H = TypeVar("H", bound=Handler)

HANDLERS: dict[type[v.Instruction], Handler] = {}


def performs(*kinds: type[v.Instruction]) -> Callable[[H], H]:
    """Register how an instruction is followed. A handler that makes no decision need not be a generator."""

    def register(handler: H) -> H:
        HANDLERS.update(dict.fromkeys(kinds, handler))
        return handler

    return register


def perform(game: MagicGame, context: Context, script: v.Script) -> Flow[None]:
    for instruction, following in zip(script, (*script[1:], None), strict=False):
        if game.over:
            return
        context.shuffles_next, context.picked_in_order = isinstance(following, v.Shuffle), False
        yield from _make_choices(game, context, instruction)
        flow = HANDLERS[type(instruction)](game, context, instruction)
        if flow is not None:
            yield from flow


def existing(game: MagicGame, context: Context, ref: v.Ref) -> list[int]:
    """The objects and players in `ref` that are still there."""
    return [each for each in game.scope(context).refs(ref) if game.exists(each)]


def permanents(game: MagicGame, context: Context, ref: v.Ref) -> list[int]:
    return [each for each in game.scope(context).refs(ref) if game.in_play(each)]


def traced(game: MagicGame, context: Context, ref: v.Ref) -> list[int]:
    """The objects in `ref`, followed through the moves that this ability knows of (400.7)."""
    rest = {  # "the rest" leaves out what has been moved already
        word: tuple(filter(game.exists, ids)) if isinstance(word, v.Same) else ids
        for word, ids in context.picks.items()
    }
    found = [context.traced(each) for each in game.scope(replace(context, picks=rest)).refs(ref)]
    if followed := [each for each in found if each in context.follow.values()]:
        found = list(dict.fromkeys((*found, *with_components(game, followed))))
    there = (each for each in found if game.exists(each) and not is_player(each))
    return [each for each in there if game.obj(each).phased_out_by is None]


def amount(game: MagicGame, context: Context, quantity: v.Amount) -> int:
    """107.1b: a count is never below 0."""
    return max(0, game.scope(context).amount(quantity))


def _make_choices(game: MagicGame, context: Context, instruction: v.Instruction) -> Flow[None]:
    """608.2d: what is not a target is chosen as the instruction is followed."""
    yield from uncover_watched(game)
    for word in words_in(instruction):
        if isinstance(word, v.Top | v.Depth):
            if game.state.mixed:
                yield from uncover_named(game, context, word)
            if isinstance(word, v.Top):
                note_reached(game, game.scope(context).refs(word))
        elif isinstance(word, v.Same) and word not in context.picks:
            context.picks[word] = tuple(game.scope(context).refs(word.of))
        elif isinstance(word, v.Pick) and word not in context.picks:
            yield from _pick(game, context, word, instruction)
        elif isinstance(word, v.Target) and not {(0, word), (context.part, word)} & context.targets.keys():
            yield from choose_targets(game, context, ((context.part, (instruction,)),), strict=False)


def _pick(game: MagicGame, context: Context, pick: v.Pick, instruction: v.Instruction) -> Flow[None]:
    least = amount(game, context, pick.least)
    most = None if pick.most is None else amount(game, context, pick.most)
    chosen: list[int] = []
    for player in game.scope(context).players(pick.by):  # 101.4
        pool = candidates(game, context, pick, player, instruction)
        if pick.at_random:
            chosen += yield from at_random(game, pool, len(pool) if most is None else most, context)
            continue
        text = Text(
            "choose for this: {text}",
            "次の処理のために選んでください：{text}",
            text=describe_script((instruction,)),
        )
        # Giving things up is optional only in name; a sensible player keeps them.
        reluctant = isinstance(instruction, v.Sacrifice | v.Discard) or (
            isinstance(instruction, v.Move) and instruction.bottom
        )
        context.picked_in_order = instruction == v.Move(pick, v.Zone.LIBRARY) and not context.shuffles_next
        named = game.given.take_named(pool, most)
        chosen += named
        if not named or len(named) < least:
            pool = [each for each in pool if each not in named]
            more, usually = least - len(named), least if reluctant else None
            limit, in_order = more if named else most, context.picked_in_order
            chosen += yield from choose_some(
                game, player, text, "608.2d", pool, more, limit, context, usually, in_order=in_order
            )
    context.picks[pick] = tuple(chosen)


def candidates(
    game: MagicGame, context: Context, pick: v.Pick, player: int, instruction: v.Instruction
) -> list[int]:
    scope = game.scope(context)
    if pick.among is not None:
        pool = traced(game, context, pick.among)
    else:
        pool = game.state.in_zone(pick.zone)
        pool = [each for each in pool if not pick.own or game.controller(each) == player]
    pool = scope.select(pick.filter, pool)
    if isinstance(instruction, v.Move | v.Discard):
        pool = [each for each in pool if each not in game.state.arriving]
    elif isinstance(instruction, v.Tap | v.Untap) and instruction.what == pick:
        pool = [each for each in pool if game.obj(each).tapped == isinstance(instruction, v.Untap)]
    elif isinstance(instruction, v.RemoveCounters) and instruction.on == pick:
        pool = [each for each in pool if game.obj(each).counted(instruction.kind)]
    elif isinstance(instruction, v.Sacrifice):
        pool = [each for each in pool if not game.board.forbids(each, v.Law.CANT_BE_SACRIFICED)]
    # A sensible player gives up a blank card first, and the source of the ability last.
    return sorted(pool, key=lambda each: (each == context.source, bool(game.obj(each).card.name)))


def sacrificeable(game: MagicGame, context: Context, do: v.Sacrifice) -> list[int]:
    """701.21a: a player can sacrifice only what they control."""
    players = game.scope(context).players(do.by)
    return [
        each
        for each in permanents(game, context, do.what)
        if not game.board.forbids(each, v.Law.CANT_BE_SACRIFICED)
        and (isinstance(do.what, v.Pick | v.Each) or game.controller(each) in players)
    ]


def crew_candidates(game: MagicGame, context: Context) -> list[int]:
    able = v.all_of("Creature", v.YOURS, v.OTHER, v.Not(v.Has(v.Status.TAPPED)))
    creatures = existing(game, context, v.Each(able))
    return [each for each in creatures if not game.board.forbids(each, v.Law.CANT_CREW)]


def crew_power(game: MagicGame, context: Context, id_: int) -> int:
    saddling = isinstance(context.ability, v.Keyword) and context.ability.name == "saddle"
    bonuses = game.board.rules_on(id_, v.Law.CREWS_AS_GREATER)
    more = sum(scope.amount(rule.amount or 0) for rule, scope in bonuses if rule.detail or not saddling)
    return (game.traits(id_).power or 0) + more


def is_summoning_sick(game: MagicGame, id_: int) -> bool:
    """302.6"""
    traits = game.traits(id_)
    return game.obj(id_).summoning_sick and "Creature" in traits.types and not traits.has("haste")


def why_not_payable(game: MagicGame, context: Context, cost: v.Script) -> Illegal | None:
    """118.3: a cost can be paid only in full."""
    for instruction in cost:
        has_symbol = isinstance(instruction, v.Tap | v.Untap) and instruction.symbol
        if has_symbol and is_summoning_sick(game, context.source):
            text = Text(
                "{name} has not been under its controller's control since their turn began, and has no "
                "haste.",
                "{name}はターンの開始時から続けてコントロールされておらず、速攻も持たない（召喚酔い）。",
            )
            return Illegal("302.6", text(name=game.name(context.source)))
        if not is_doable(game, context, instruction):
            text = Text("This cost of {card} can't be paid: {cost}", "{card}の次のコストを支払えない：{cost}")
            return Illegal("118.3", text(card=context.origin.text, cost=describe_script((instruction,))))
    return None


def is_doable(game: MagicGame, context: Context, instruction: v.Instruction) -> bool:
    scope = game.scope(context)
    for pick in words_in(instruction):
        if isinstance(pick, v.Pick) and pick not in context.picks:  # the first open choice decides
            pools = (candidates(game, context, pick, each, instruction) for each in scope.players(pick.by))
            return all(len(pool) >= scope.amount(pick.least) for pool in pools)
    match instruction:
        case v.Tap(what) | v.Untap(what):
            tapped = {game.obj(each).tapped for each in permanents(game, context, what)}
            return tapped == {isinstance(instruction, v.Untap)}
        case v.Sacrifice(what):
            return isinstance(what, v.Each) or bool(sacrificeable(game, context, instruction))
        case v.Move(v.Top(count)):
            return len(scope.refs(instruction.what)) >= scope.amount(count)
        case v.Move(what) | v.Discard(what):
            return isinstance(what, v.Each) or bool(traced(game, context, what))
        case v.LoseLife(quantity, player):  # 119.4
            return all(game.state.life[each] >= scope.amount(quantity) for each in scope.players(player))
        case v.RemoveCounters(kind, count, on):
            return scope.amount(v.CountersOn(kind, on)) >= (0 if count is None else scope.amount(count))
        case v.Loyalty(change):  # 606.6
            return game.obj(context.source).counted("loyalty") + scope.amount(change) >= 0
        case v.TapForPower(power):
            crew = crew_candidates(game, context)
            return sum(max(0, crew_power(game, context, each)) for each in crew) >= scope.amount(power)
        case v.Mill(count, player):
            libraries = (game.state.piles[v.Zone.LIBRARY, each] for each in scope.players(player))
            return all(len(library) >= scope.amount(count) for library in libraries)
        case v.Either(options):
            return any(all(is_doable(game, context, each) for each in option[:1]) for option in options)
        case v.Repeat(times, (v.LoseLife(life, player),)):
            return is_doable(game, context, v.LoseLife(v.Times(times, life), player))
        case v.Repeat(times, (v.Sacrifice(v.Pick() as pick) | v.Discard(v.Pick() as pick),)):
            pool = candidates(game, context, pick, context.controller, instruction)
            return len(pool) >= scope.amount(times) * scope.amount(pick.least)
        case v.Act("collect evidence", total):
            graveyard = v.Each(v.OwnedBy(), v.Zone.GRAVEYARD)
            return scope.amount(v.StatOf(v.Stat.MANA_VALUE, graveyard)) >= scope.amount(total)
        case v.Act("forage" | "blight" as name, count):
            return is_doable(game, context, SCRIPTS[name](scope.amount(count), None)[0])
    return True
