"""Activating abilities (602), and turning a permanent face up (116.2b)."""

from collections.abc import Hashable

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.effects import works_in
from cardjudge.magic.model.state import Context, Occurrence, Pending
from cardjudge.magic.rules.asking import choose, term_choice
from cardjudge.magic.rules.casting import activated_abilities
from cardjudge.magic.rules.entering import show_face, turn_face_up
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.perform import why_not_payable
from cardjudge.magic.rules.proposing import choose_for, choose_x, has_x, pay, targeting
from cardjudge.magic.rules.targets import announce_targets, first_target
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.rules.unread_text import doubt, doubt_all
from cardjudge.magic.text import describe, describe_condition, term


def activate(
    game: MagicGame, id_: int, number: int | None, x: int | None, player: int | None = None
) -> Flow[None]:
    """`number` counts from 1. Without one, it is the first ability that works where the object is."""
    obj, traits, name = game.obj(id_), game.traits(id_), game.name(id_)
    abilities = activated_abilities(traits)
    if number is None:
        usable = (isinstance(each, v.Unread) or works_in(obj, each.zone) for _, each, _ in abilities)
        number = next((n for n, works in enumerate(usable, 1) if works), 1)
    if not game.exists(id_) or obj.phased_out_by is not None or number > len(abilities):
        doubt_all(game, traits)
        text = Text(
            "{name} has {n:activated ability|activated abilities} now, mana abilities aside, so there "
            "is no number {number} to activate.",
            "{name}が現在持つ起動型能力は（マナ能力を除いて）{n}個なので、{number}番目の能力は起動できない。",
        )
        raise Illegal("602.2", text(name=name, n=len(abilities) if game.exists(id_) else 0, number=number))
    held, ability, key = abilities[number - 1]
    player = traits.controller if player is None else player
    context = Context(id_, player, held.origin, held.ability, held.granter, x)
    text = Text(
        "{player} activates {name}{targets}: {text}", "{player}は{targets}{name}の能力を起動する：{text}"
    )
    text = text(player=game.name(context.controller), name=name, text=describe(held.ability))
    if isinstance(ability, v.Unread):
        doubt(game, held.origin, ability.text)
        game.begin("activate", "602.2", text(targets=""), context)
        game.given.targets = None
        return
    if bar := _why_not_activate(game, context, ability, (id_, key)):
        text = Text(
            "That ability of {name} can't be activated: {why}.", "{why}ので、{name}のその能力は起動できない。"
        )
        raise Illegal(bar[0], text(name=name, why=bar[1]))
    if _is_loyalty(ability):
        game.state.used_this_turn |= {(id_, "loyalty")}
    if ability.limit is not None:
        game.state.count_use((id_, key))
        game.state.used_ever |= {(id_, key)}
    if x is None and has_x(ability.cost):
        context.x = yield from choose_x(game, context, ability.cost, ability.do)
    parts = yield from choose_for(game, context, ((0, ability.do),), ability.cost, may_pass_on=False)
    game.begin("activate", "602.2", text(targets=targeting(game, context)), context, first_target(context))
    if refusal := why_not_payable(game, context, ability.cost):
        raise refusal
    yield from pay(game, context, ability.cost)
    game.state.stack += (Pending(context, parts),)
    kind = "loyalty" if _is_loyalty(ability) else None
    detail = held.ability.name if isinstance(held.ability, v.Keyword) else kind
    announce(game, [Occurrence(v.On.ACTIVATED, id_, context.controller, detail=detail)])
    announce_targets(game, context, spell=False)


def _is_loyalty(ability: v.Activated) -> bool:
    return any(isinstance(cost, v.Loyalty) for cost in ability.cost)


def _why_not_activate(
    game: MagicGame, context: Context, ability: v.Activated, key: Hashable
) -> tuple[str, Text] | None:
    id_, state = context.source, game.state
    if not works_in(game.obj(id_), ability.zone):
        text = Text("it works only from the {zone}", "{zone}でしか機能しない")
        return "113.6", text(zone=term(ability.zone))
    if context.controller not in game.scope(game.own_context(id_)).players(ability.by or v.You()):
        return "602.2", Text("that player may not activate it", "そのプレイヤーには起動する権利がない")
    if ban := game.board.forbids(id_, v.Law.CANT_ACTIVATE):
        return "602.5", ban.forbids_it
    if ability.condition is not None and not game.scope(context).holds(ability.condition):
        text = Text("it needs that {text}", "「{text}」を満たしていない")
        return "602.5", text(text=describe_condition(ability.condition))
    if _is_loyalty(ability) and (id_, "loyalty") in state.used_this_turn:
        return "606.3", Text(
            "one of its loyalty abilities was already activated this turn",
            "このターンすでに忠誠度能力を起動している",
        )
    if ability.limit is not None:
        most = ability.limit if isinstance(ability.limit, int) else 1
        if state.times_used(key) >= most or (ability.limit == "game" and key in state.used_ever):
            return "602.5b", Text(
                "it has already been used as often as it may be", "起動できる回数をすでに使い切っている"
            )
    return None


def unmorph(game: MagicGame, id_: int, x: int | None) -> Flow[None]:
    """702.37e, 701.40b"""
    obj, name = game.obj(id_), game.name(id_)
    if not obj.face_down:
        raise Illegal("708.7", Text("{name} is not face down.", "{name}は裏向きではない。", name=name))
    trial = MagicGame(game.state.copy())
    show_face(trial, id_)
    would_be = trial.traits(id_)
    ways = [keyword for way in ("megamorph", "morph", "disguise") for keyword in would_be.keywords(way)]
    front = obj.card.faces[0]
    if obj.manifested and "Creature" in front.types and front.mana_cost:
        ways.insert(0, v.Keyword("manifest"))
    if not ways:
        doubt_all(game, would_be)
        text = Text(
            "{name} would have no morph or disguise ability if it were face up, and is not a "
            "manifested creature card.",
            "{name}は表向きになっても変異や変装を持たず、予示されたクリーチャー・カードでもないので、表向きにできない。",
        )
        raise Illegal("702.37e", text(name=name))
    context = Context(id_, game.controller(id_), would_be.name)
    way = ways[0]
    if any(each.name == "megamorph" or set(map(type, each.cost)) - {v.PayMana} for each in ways):  # 701.40c
        options = [(each, term_choice(each.name)) for each in ways]
        text = Text("which cost is paid to turn it face up?", "どのコストを支払って表向きにしますか？")
        way = yield from choose(game, context.controller, text, "701.40c", options, context)
    if has_x(way.cost):  # 702.37f
        context.x = (yield from choose_x(game, context, way.cost)) if x is None else x
        game.update(id_, x=context.x)
    yield from pay(game, context, way.cost)
    yield from turn_face_up(game, id_, context, counter=way.name == "megamorph")
