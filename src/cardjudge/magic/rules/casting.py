"""Casting spells (601), and listing the abilities that could be activated instead."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, NamedTuple

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import rewrite
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.modify import Prototype
from cardjudge.magic.model.mana import colors_of
from cardjudge.magic.model.objects import FACE_DOWN, WARDED, Obj
from cardjudge.magic.model.state import Context, Effect, Occurrence, Parts, Pending
from cardjudge.magic.model.traits import Held, Name, Traits, from_face
from cardjudge.magic.rules import optional_costs
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.permanents import zone_of
from cardjudge.magic.rules.proposing import choose_for, choose_x, has_x, pay, targeting
from cardjudge.magic.rules.targets import all_targets, announce_targets, first_target
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.rules.unread_text import doubt, doubt_all, look_over
from cardjudge.magic.rules.zones import take_out
from cardjudge.magic.text import describe_condition, term
from cardjudge.magic.vocabulary.keywords import ADDITIONAL_COSTS


class Casting(NamedTuple):
    """How a card is cast."""

    card: v.MagicCard
    player: int
    origin: int | None = None
    """The copy that is used, if the situation has one."""
    face: int = 0
    x: int | None = None
    kicked: int | None = None
    paying: str | None = None
    face_down: bool = False
    bestow: bool = False
    splice: tuple[v.MagicCard, ...] | None = None
    mutate_over: bool | None = None


def _lacks(name: Text, keyword: str, rule: str) -> Illegal:
    text = Text("{name} does not have {keyword}.", "{name}は{keyword}を持っていない。")
    return Illegal(rule, text(name=name, keyword=term(keyword)))


def cast(game: MagicGame, how: Casting) -> Flow[None]:
    face = how.card.faces[how.face]
    name = Name.of(face)
    card = from_face(face, how.player)
    if how.origin is not None and len(how.card.faces) == 1:  # it may have gained or lost a way to be cast
        card = card._replace(abilities=game.traits(how.origin).abilities)
    if "Land" in face.types and not how.face_down:
        text = Text(
            '{name} is a land, and is not cast. Use "enter".',
            "{name}は土地なので唱えられない。「enter」を使ってください。",
        )
        raise Illegal("305.9", text(name=name.text))
    for _, unread in card.having(v.Unread):  # the unread text may be the very way in which it is cast
        if (unread.kind == "spell" and not how.face_down) or (unread.kind == "static" and _is_unusual(how)):
            doubt(game, name, unread.text)
    if how.face and how.card.layout == "prepare":
        how = how._replace(origin=None)
        _unprepare(game, how, name)
    modals = [each for each in optional_costs.spell_script(card) if isinstance(each, v.Modal)]
    if card.has("entwine") and any(len(each.modes) == len(game.given.modes) for each in modals):
        how = how._replace(kicked=1)  # 702.42a: to name every mode is to entwine it
    used = _ways_of_casting(card, how)
    spell = _put_on_stack(game, how, card, tuple(map(optional_costs.paid_as, used)))  # 601.2a
    context = Context(spell, how.player, name, x=how.x, paid=tuple(map(optional_costs.paid_as, used)))
    if not how.face_down:
        extras = yield from optional_costs.choose_optional_costs(
            game, context, card, optional_costs.spell_script(card), how.kicked
        )
        if extras:
            game.update(spell, paid=(*game.obj(spell).paid, *map(optional_costs.paid_as, extras)))
        used += extras
    context.paid = tuple(map(optional_costs.paid_as, used))
    costs = tuple(cost for each in used for cost in optional_costs.cost_of(each))
    look_over(game)
    traits = game.traits(spell)
    spells = [ability for _, ability in traits.having(v.Spell)]
    for ability in spells:
        if not game.scope(context).holds(ability.condition):
            assert ability.condition is not None
            text = Text("{name} can be cast only if {text}.", "{name}は、{text}場合にしか唱えられない。")
            raise Illegal("601.3", text(name=name.text, text=describe_condition(ability.condition)))
    costs += tuple(cost for ability in spells for cost in ability.cost)
    if how.splice is None:
        how = how._replace(splice=(yield from optional_costs.choose_splices(game, context)))
    parts, spliced_costs = _text_of(game, how, traits, context)
    costs += spliced_costs
    if context.x is None and ("{X}" in traits.mana_cost or has_x(costs)):
        context.x = yield from choose_x(game, context, costs, tuple(each for _, do in parts for each in do))
    game.update(spell, x=context.x or 0)
    is_permanent = not v.PERMANENT_TYPES.isdisjoint(traits.types)
    chosen = yield from choose_for(game, context, parts, costs, may_pass_on=is_permanent)
    game.update(spell, targets=all_targets(context))
    _report(game, how, context)
    yield from pay(game, context, costs)  # 601.2h
    game.state.stack += (Pending(context, chosen, spell=True, mutate_over=how.mutate_over),)
    announce(game, [Occurrence(v.On.CAST, spell, how.player)])  # 601.2i
    announce_targets(game, context, spell=True)


def _report(game: MagicGame, how: Casting, context: Context) -> None:
    text = Text("{player} casts {name}{how}{targets}.", "{player}は{targets}{name}を{how}唱える。")
    text = text(player=game.name(how.player), name=context.origin.text, how=_manner(how, context))
    game.begin("cast", "601.2", text(targets=targeting(game, context)), context, first_target(context))
    for card in map(Name.of, how.splice or ()):
        text = Text(
            "The text of {card} is spliced onto it, in layer 3.", "{card}の文章が連繋される（第3種）。"
        )
        step = game.step("splice", "612.10", text(card=card.text), replace(context, origin=card))
        game.log.add(replace(step, layer="3"))


def _unprepare(game: MagicGame, how: Casting, spell: Name) -> None:
    """722.3: what is cast is a copy that a prepared permanent offers, and never the card."""
    for each in game.permanents:
        marks, own = game.obj(each).marks, game.board.copiable.get(each)
        offers = "prepared" in marks and own is not None and own.name.en == how.card.name
        if offers and game.controller(each) == how.player:
            game.update(each, marks=marks - {"prepared"})
            text = Text("{name} is no longer prepared.", "{name}は準備済状態でなくなる。")
            game.say("mark", "722.3c", text(name=game.name(each)), None, each)
            return
    for each in game.permanents:
        doubt_all(game, game.traits(each), naming="prepared")
    text = Text(
        "{spell} can be cast only by a player who controls a prepared {name}. "
        '("prepared: true" starts it so.)',
        "{spell}は、準備済状態の{name}をコントロールしているプレイヤーしか唱えられない"
        "（「prepared: true」でその状態から始められる）。",
    )
    raise Illegal("722.3", text(spell=spell.text, name=Name.of(how.card).text))


def _is_unusual(how: Casting) -> bool:
    return bool(how.kicked or how.paying or how.bestow or how.face_down or how.mutate_over is not None)


def _ways_of_casting(card: Traits, how: Casting) -> list[v.Keyword]:
    name = card.name.text
    if how.kicked and not any(map(card.has, ADDITIONAL_COSTS)):
        raise _lacks(name, "kicker", "702.33a")
    wanted = {
        "702.103a": "bestow" if how.bestow else None,
        "702.140a": None if how.mutate_over is None else "mutate",
        "118.9": how.paying,
    }
    used: list[v.Keyword] = []
    for rule, keyword in wanted.items():
        if keyword is not None:
            if not card.has(keyword):
                raise _lacks(name, keyword, rule)
            used.append(card.keywords(keyword)[0])
    if how.face_down and not card.has_any("morph", "megamorph", "disguise"):
        raise _lacks(name, "morph", "702.37c")
    return used


def _put_on_stack(game: MagicGame, how: Casting, card: Traits, paid: tuple[str, ...]) -> int:
    old = None if how.origin is None else game.obj(how.origin)
    before = None if old is None else game.board
    if old is not None:
        take_out(game, old.id, game.board)
        paid += () if old.zone is v.Zone.HAND else ("from elsewhere",)
    obj = Obj(0, how.card, v.Zone.STACK, how.player if old is None else old.owner, how.player, face=how.face)
    hidden = (WARDED if card.has("disguise") else FACE_DOWN) if how.face_down else None
    obj = obj._replace(label=old and old.label, cast=True, paid=paid, bestowed=how.bestow, face_down=hidden)
    is_copy = bool(how.face) and how.card.layout == "prepare"  # it ceases to exist as a token does (704.5e)
    id_ = game.add(obj._replace(token=is_copy)).id
    if old is not None:
        game.succeed(old.id, id_)
        if old.zone is v.Zone.GRAVEYARD:
            left = Occurrence(v.On.LEAVES_GRAVEYARD, old.id, old.owner, detail=v.Zone.STACK.value, became=id_)
            announce(game, [left], before and before.view)
    if how.paying == "prototype":
        keyword = card.keywords("prototype")[0]
        cost = "".join(each.mana for each in keyword.cost if isinstance(each, v.PayMana))
        sizes = (keyword.amount, keyword.filter.amount if isinstance(keyword.filter, v.With) else 0)
        power, toughness = (each if isinstance(each, int) else 0 for each in sizes)
        state = game.edit()
        changes = (Prototype(cost, colors_of(cost), (power, toughness)),)
        state.effects += (Effect(state.tick(), Context(id_, how.player, card.name), (id_,), changes),)
    return id_


def _text_of(game: MagicGame, how: Casting, traits: Traits, context: Context) -> tuple[Parts, v.Script]:
    """What the spell does and targets, and the costs of what is spliced onto it."""
    if how.mutate_over is not None:  # 702.140a
        host = v.Target(v.all_of("Creature", v.non("Human"), v.OwnedBy(v.OwnerOf(v.This()))))
        return ((0, (v.Attach(v.This(), host),)),), ()
    if "Aura" in traits.types:  # 303.4a
        enchants = traits.keywords("enchant") or [v.Keyword("enchant")]
        fits = v.all_of(*(each.filter or v.ANY_OBJECT for each in enchants))
        players = [each for each in (0, 1) if game.scope(context).fits(fits, each)]
        whom = v.EachPlayer() if len(players) == 2 else v.You() if players == [how.player] else v.Opponent()
        only_players = v.IsPlayer() in (fits.tests if isinstance(fits, v.AllOf) else (fits,))
        host = v.Target(None if only_players else fits, whom if players else None, zone_of(enchants[0]))
        return ((0, (v.Attach(v.This(), host),)),), ()
    script = optional_costs.spell_script(traits)
    if how.paying == "overload":  # 702.96a
        script = rewrite(script, _overloaded)
    parts = [(0, script)]
    costs: v.Script = ()
    for number, card in enumerate(how.splice or (), 1):  # 702.47a
        other = from_face(card.faces[0], how.player)
        onto = [
            each for each in other.keywords("splice") if game.scope(context).fits(each.filter, context.source)
        ]
        if not onto:
            text = Text("{card} can't be spliced onto {name}.", "{card}を{name}に連繋することはできない。")
            raise Illegal("702.47a", text(card=other.name.text, name=traits.name.text))
        doubt_all(game, other)
        parts.append((number, _with_own_targets(optional_costs.spell_script(other), number)))
        costs += onto[0].cost
    return tuple(parts), costs


def _with_own_targets(script: v.Script, number: int) -> v.Script:
    """702.47d: spliced text does not share the spell's targets."""
    return rewrite(
        script,
        lambda word: replace(word, slot=word.slot + 100 * number) if isinstance(word, v.Target) else word,
    )


def _overloaded(word: Any) -> Any:
    return v.Same(v.Each(word.filter, word.zone)) if isinstance(word, v.Target) and word.filter else word


def _manner(how: Casting, context: Context) -> Text:
    if how.face_down:
        return Text(" face down", "裏向きで")
    if context.paid:
        return Text(" with {way}", "{way}で", way=term(context.paid[0]))
    return Text("", "") if context.x is None else Text(" with X = {x}", "X＝{x}で", x=context.x)


class Activatable(NamedTuple):
    held: Held
    ability: v.Activated | v.Unread
    key: Hashable


def activated_abilities(traits: Traits) -> list[Activatable]:
    """In the order in which an action counts them."""
    return [
        Activatable(held, part, (held.key, number))
        for held in traits.abilities
        for number, part in enumerate(held.parts)
        if isinstance(part, v.Activated) or (isinstance(part, v.Unread) and part.kind == "activated")
    ]
