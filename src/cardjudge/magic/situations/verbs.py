"""What each action does."""

from collections.abc import Callable
from typing import Final

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text, joined
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.catalogue import face_named
from cardjudge.magic.model.objects import Obj, is_player
from cardjudge.magic.model.state import Phase
from cardjudge.magic.model.traits import Name
from cardjudge.magic.rules import activating, casting, combat, permanents
from cardjudge.magic.rules.counters import put_counters
from cardjudge.magic.rules.damage import Hit, can_be_damaged, deal_damage
from cardjudge.magic.rules.entering import Arrival, arrival_of, enter
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.turn import go_to, phase_name
from cardjudge.magic.rules.zones import bury
from cardjudge.magic.situations.actions import WrittenAction, not_on_the_battlefield
from cardjudge.magic.text import counters_text


def _cast(action: WrittenAction, game: MagicGame) -> Flow[None]:
    assert action.how is not None
    player = action.actor(game)
    yield from casting.cast(game, action.how._replace(player=player, origin=action.origin(game, player)))


def _activate(action: WrittenAction, game: MagicGame) -> Flow[None]:
    source = action.one(game, action.subject)
    yield from activating.activate(game, source, action.ability, action.x, action.player)


def _enter(action: WrittenAction, game: MagicGame) -> Flow[None]:
    card, player = action.card, action.actor(game)
    assert card is not None
    face = face_named(card, action.subject) if card.layout in ("modal_dfc", "transform") else 0
    name = Name(card.faces[face].name or "blank", card.faces[face].name_ja).text
    if v.PERMANENT_TYPES.isdisjoint(card.faces[face].types):
        text = Text("{name} is not a permanent card.", "{name}はパーマネント・カードではない。")
        raise Illegal("400.4a", text(name=name))
    text = Text("{player} puts {name} onto the battlefield.", "{player}は{name}を戦場に出す。")
    game.begin("action", "110.2", text(player=game.name(player), name=name))
    origin = action.origin(game, player)
    new = Obj(0, card, v.Zone.BATTLEFIELD, player, player)
    obj = new if origin is None else arrival_of(game, origin, player).obj
    obj = obj._replace(face=face or None, x=action.x or 0, tapped=action.fields.value("tapped"))
    yield from enter(game, [Arrival(origin, obj)], None)


def _attach(action: WrittenAction, game: MagicGame) -> Flow[None]:
    what = action.permanent(game, action.subject)
    host = action.permanent(game, action.fields["to"], or_player=True)
    if refusal := permanents.why_not_attachable(game, what, host):
        raise refusal
    text = Text("Attach {what} to {host}.", "{what}を{host}につける。")
    game.begin("action", "701.3", text(what=game.name(what), host=game.name(host)), on=host)
    permanents.attach(game, what, host, None)
    yield from ()


def _counters(action: WrittenAction, game: MagicGame) -> Flow[None]:
    id_ = action.permanent(game, action.fields["to"], or_player=True)
    counters = action.fields.value("counters")
    shown = joined((counters_text(*each) for each in counters.items()), last_en=" and ")
    text = Text("Give {name} {counters}.", "{name}に{counters}を置く。")
    game.begin("action", "122.6", text(name=game.name(id_), counters=shown), on=id_)
    for kind, count in counters.items():
        yield from put_counters(game, {id_: count}, kind, None)


def _damage(action: WrittenAction, game: MagicGame) -> Flow[None]:
    id_, amount = action.permanent(game, action.fields["to"], or_player=True), action.fields.value("damage")
    if not can_be_damaged(game, id_):
        text = Text(
            "{name} is not a creature, a planeswalker or a battle, and can't be dealt damage.",
            "{name}はクリーチャーでもプレインズウォーカーでもバトルでもないので、ダメージを受けない。",
        )
        raise Illegal("120.1a", text(name=game.name(id_)))
    text = Text("Deal {n} damage to {name}.", "{name}に{n}点のダメージを与える。")
    game.begin("action", "120.1", text(name=game.name(id_), n=amount), on=id_)
    yield from deal_damage(game, [Hit(None, id_, amount)])


def _remove(action: WrittenAction, game: MagicGame) -> Flow[None]:
    ids = [action.one(game, each) for each in action.subject.items()]
    for each in ids:
        if is_player(each) or not game.exists(each) or game.obj(each).zone is v.Zone.GRAVEYARD:
            raise not_on_the_battlefield(game, each)
    game.begin("action", "400.7", Text("Remove {names}.", "{names}を取り除く。", names=game.names(ids)))
    yield from bury(game, ids)


def _tap(action: WrittenAction, game: MagicGame) -> Flow[None]:
    ids, tap = [action.permanent(game, each) for each in action.subject.items()], action.verb == "tap"
    game.begin("action", "701.26", permanents.tapping_text(game, ids, tap))
    permanents.set_tapped(game, ids, tap, None, quietly=True)
    yield from ()


def _transform(action: WrittenAction, game: MagicGame) -> Flow[None]:
    id_ = action.permanent(game, action.subject)
    text = Text("Transform {name}.", "{name}を変身させる。")
    game.begin("action", "701.27", text(name=game.name(id_)), on=id_)
    permanents.transform(game, id_, None)  # 701.27c: if it can't, nothing happens
    yield from ()


def _turn_face_up(action: WrittenAction, game: MagicGame) -> Flow[None]:
    id_ = action.permanent(game, action.subject)
    text = Text("Turn {name} face up.", "{name}を表向きにする。")
    game.begin("action", "116.2b", text(name=game.name(id_)), on=id_)
    yield from activating.unmorph(game, id_, action.x)


def _attack(action: WrittenAction, game: MagicGame) -> Flow[None]:
    state = game.state
    if state.phase not in (Phase.UPKEEP, Phase.MAIN, Phase.COMBAT) and not state.extra_combats:
        text = Text(
            "It is too late in this turn to declare attackers.",
            "このターンは、攻撃クリーチャーを指定するタイミングをすでに過ぎている。",
        )
        raise Illegal("508.1", text)
    text = Text("{player} goes to combat.", "{player}は戦闘に入る。")
    game.begin("action", "508.1", text(player=game.name(state.active)))
    named, target = game.given.targets, None
    if named and (
        is_player(named[0][0]) or not game.traits(named[0][0]).types.isdisjoint(("Planeswalker", "Battle"))
    ):
        target = named.pop(0)[0]
    attackers = (action.one(game, each) for each in action.subject.items())  # looked up in that step
    yield from go_to(game, Phase.ATTACKERS, lambda: combat.declare_attackers(game, [*attackers], target))


def _block(action: WrittenAction, game: MagicGame) -> Flow[None]:
    if game.state.phase is not Phase.ATTACKERS or not game.attackers:
        text = Text(
            "Blockers are declared straight after attackers, and no attack is waiting.",
            "ブロックは攻撃クリーチャーの指定の直後に行うが、ブロックできる攻撃がない。",
        )
        raise Illegal("509.1", text)
    blocks = [
        (action.one(game, blocker), action.one(game, each))
        for blocker, attackers in action.subject.entries()
        for each in attackers.items()
    ]
    yield from go_to(game, Phase.BLOCKERS, lambda: combat.declare_blockers(game, blocks))


def _go_to(action: WrittenAction, game: MagicGame) -> Flow[None]:
    goal = action.fields.value("go_to")
    text = Text("Pass until the next {step}.", "次の{step}まで進める。")
    game.begin("action", "500.1", text(step=phase_name(goal)))
    yield from go_to(game, goal)


VERBS: Final[dict[str, Callable[[WrittenAction, MagicGame], Flow[None]]]] = {
    "cast": _cast,
    "activate": _activate,
    "enter": _enter,
    "attach": _attach,
    "counters": _counters,
    "damage": _damage,
    "remove": _remove,
    "tap": _tap,
    "untap": _tap,
    "transform": _transform,
    "turn_face_up": _turn_face_up,
    "attack": _attack,
    "block": _block,
    "go_to": _go_to,
}
