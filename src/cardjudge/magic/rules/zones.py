"""Moving objects to any zone but the battlefield."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Final

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.board import Board
from cardjudge.magic.layers.effects import LINGERING
from cardjudge.magic.model.objects import Obj
from cardjudge.magic.model.state import Context, Effect, Occurrence
from cardjudge.magic.model.traits import Name
from cardjudge.magic.rules.asking import choose_order, choose_replacement
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.text import term

ARRANGED: Final = "arranged"
"""The mark of a card whose place at the bottom of a library was chosen, and has not mattered yet."""
_GOES: Final = {
    v.Zone.GRAVEYARD: Text("{name} is put into {owner}'s graveyard.", "{name}は{owner}の墓地に置かれる。"),
    v.Zone.EXILE: Text("{name} is exiled.", "{name}は追放される。"),
    v.Zone.HAND: Text("{name} is put into {owner}'s hand.", "{name}は{owner}の手札に加わる。"),
    v.Zone.LIBRARY: Text(
        "{name} is put on top of {owner}'s library.", "{name}は{owner}のライブラリーの一番上に置かれる。"
    ),
    v.Zone.COMMAND: Text("{name} is put into the command zone.", "{name}は統率領域に置かれる。"),
}
_TO_BOTTOM: Final = Text(
    "{name} is put on the bottom of {owner}'s library.", "{name}は{owner}のライブラリーの一番下に置かれる。"
)
_AS: Final = {
    v.On.SACRIFICED: ("701.21a", Text("{player} sacrifices {name}.", "{player}は{name}を生け贄に捧げる。")),
    v.On.DISCARDED: ("701.9a", Text("{player} discards {name}.", "{player}は{name}を捨てる。")),
    v.On.DRAWN: ("121.1", Text("{player} draws {name}.", "{player}は{name}を引く。")),
}


def move(
    game: MagicGame,
    ids: Sequence[int],
    zone: v.Zone,
    by: Context | None = None,
    *,
    action: v.On | None = None,
    bottom: bool = False,
    quietly: bool = False,
    sacrificed: Container[int] = (),
) -> Flow[dict[int, int]]:
    """Move them all at once, and return each one's new id. `action` is sacrificing, discarding or drawing.

    Those in `sacrificed` are that, even if the others are not.
    """
    before = game.board
    # 111.8: a token that has left the battlefield stays where it is.
    leaving = [game.obj(each) for each in dict.fromkeys(ids) if game.exists(each)]
    leaving = [obj for obj in leaving if obj.id not in game.state.arriving]
    leaving = [obj for obj in leaving if not obj.token or obj.zone is v.Zone.BATTLEFIELD]
    moved: dict[int, int] = {}
    occurrences: list[Occurrence] = []
    for obj in leaving:
        traits = before.view.traits[obj.id]
        if action is not None:
            rule, text = _AS[action]
            text = text(player=game.name(traits.controller), name=game.name(obj.id))
            game.say("move", rule, text, by, obj.id)
        to, diverter = yield from _destination(game, before, obj, zone)
        new = _relocate(game, before, obj, to, bottom, diverter if to is not zone else by)  # 607.2b
        moved[obj.id] = new
        dies = obj.zone is v.Zone.BATTLEFIELD and to is v.Zone.GRAVEYARD
        if dies and "Creature" in traits.types:
            own = Context(obj.id, traits.controller, traits.name if traits.name.en else game.card_name(new))
            text = Text("{name} dies.", "{name}は死亡する。")
            game.say("dies", "700.4", text(name=game.name(obj.id)), own, obj.id)
        elif action is None and not quietly:
            text = _TO_BOTTOM if bottom and to is v.Zone.LIBRARY else _GOES[to]
            game.say("move", "400.7", text(name=game.name(obj.id), owner=game.name(obj.owner)), by, obj.id)
        done = v.On.SACRIFICED if obj.id in sacrificed else action
        occurrences += _occurrences(obj, new, to, traits.controller, done)
        if obj.merged and to is v.Zone.GRAVEYARD:  # 730.3: one permanent dies, but each card arrives
            occurrences += (
                Occurrence(v.On.PUT_INTO_GRAVEYARD, card, obj.owner, detail=obj.zone.value)
                for card in with_components(game, (new,))[1:]
            )
    if by is not None:
        by.follow.update(moved)
    announce(game, occurrences, before.view)
    return moved


def bury(
    game: MagicGame,
    ids: Sequence[int],
    by: Context | None = None,
    *,
    action: v.On | None = None,
    sacrificed: Container[int] = (),
) -> Flow[dict[int, int]]:
    """Move them to the graveyard. Their owners order them (404.3), if any card could tell."""
    ids = list(filter(game.exists, dict.fromkeys(ids)))
    if len(ids) > 1 and any(map(_reads_order, game.cards)):
        text = Text("Which card goes highest in the graveyard?", "どのカードを墓地のより上に置きますか？")
        ids = (yield from choose_order(game, text, "404.3", ids[::-1]))[::-1]
    return (yield from move(game, ids, v.Zone.GRAVEYARD, by, action=action, sacrificed=sacrificed))


def note_reached(game: MagicGame, ids: Sequence[int]) -> None:
    """These library cards are seen. If a player chose their places, tell the search that they matter."""
    arranged = [each for each in ids if game.exists(each) and ARRANGED in game.obj(each).marks]
    for each in arranged:
        game.update(each, marks=frozenset())
    if arranged:
        text = Text(
            "Cards that were put on the bottom of a library are reached.",
            "ライブラリーの一番下に置かれたカードに到達する。",
        )
        game.log.add(replace(game.step("reveal", "401.4", text), details={"shows_order": True}))


@lru_cache(maxsize=1024)
def _reads_order(card: v.MagicCard) -> bool:
    return any(isinstance(word, v.Top) and word.zone is v.Zone.GRAVEYARD for word in walk(card))


@lru_cache(maxsize=1024)
def _reads_exiled(card: v.MagicCard) -> bool:
    """Whether it exiles cards instead, and later looks for them."""
    words = list(walk(card))
    return v.Linked() in words and any(isinstance(each, v.Law) and "EXILE" in each.name for each in words)


def _occurrences(obj: Obj, new: int, to: v.Zone, controller: int, action: v.On | None) -> list[Occurrence]:
    old: list[v.On] = []
    if obj.zone is v.Zone.BATTLEFIELD:
        old += (v.On.LEAVES, v.On.DIES) if to is v.Zone.GRAVEYARD else (v.On.LEAVES,)
    elif obj.zone is v.Zone.GRAVEYARD:
        old.append(v.On.LEAVES_GRAVEYARD)
    arrived = [{v.Zone.GRAVEYARD: v.On.PUT_INTO_GRAVEYARD, v.Zone.EXILE: v.On.EXILED}.get(to)]
    (old if action is v.On.SACRIFICED else arrived).append(action)  # type: ignore[arg-type]
    hosts = () if obj.attached_to is None else (obj.attached_to,)
    return [
        *(Occurrence(v.On.UNATTACHED, obj.id, controller, (host,)) for host in hosts),  # 701.3d
        *(Occurrence(on, obj.id, controller, detail=to.value, became=new) for on in old),
        *(Occurrence(on, new, obj.owner, detail=obj.zone.value) for on in arrived if on is not None),
    ]


def _destination(
    game: MagicGame, before: Board, obj: Obj, zone: v.Zone
) -> Flow[tuple[v.Zone, Context | None]]:
    """614.6: where it goes in the end, and the ability that sends it there instead."""
    if zone is v.Zone.EXILE:
        return zone, None
    leaves, buried = obj.zone is v.Zone.BATTLEFIELD, zone is v.Zone.GRAVEYARD
    laws = {
        v.Law.EXILE_INSTEAD_OF_LEAVING: leaves,
        v.Law.EXILE_INSTEAD_OF_DYING: leaves and buried,
        v.Law.EXILE_INSTEAD_OF_GRAVEYARD: buried,
    }
    rules = (each for law, applies in laws.items() if applies for each in before.rules_on(obj.id, law))
    effects: list[tuple[Context | None, Context]] = [
        (scope.context, scope.context) for rule, scope in rules if scope.fits(rule.filter, None)
    ]
    player = before.view.traits[obj.id].controller
    if leaves and buried and obj.counted("finality"):
        effects.append((None, Context(obj.id, player, Name("finality", term("finality").ja))))
    if obj.zone is v.Zone.STACK and "flashback" in obj.paid:
        effects.append((None, Context(obj.id, player, Name("flashback", term("flashback").ja))))
    if not effects:
        return zone, None
    text = Text("Which effect exiles {name}?", "どの効果で{name}を追放しますか？", name=game.name(obj.id))
    linked = len(effects) > 1 and any(map(_reads_exiled, game.cards))  # 607.2b
    diverter = yield from choose_replacement(game, player, text, effects, same_result=not linked)
    text = Text("{name} goes to exile instead.", "{name}は代わりに追放される。", name=game.name(obj.id))
    game.say("replace", "614.6", text, diverter, obj.id)
    return v.Zone.EXILE, diverter


def _relocate(game: MagicGame, before: Board, obj: Obj, to: v.Zone, bottom: bool, by: Context | None) -> int:
    take_out(game, obj.id, before)
    moved_by = by.source if by is not None and to is v.Zone.EXILE else None
    fresh = Obj(0, obj.card, to, obj.owner, obj.owner, label=obj.label, token=obj.token, moved_by=moved_by)
    new = game.add(fresh, bottom).id
    game.succeed(obj.id, new)
    for part in obj.merged:  # 730.3
        game.add(fresh._replace(card=part.card, label=part.label, token=False, left_with=new), bottom)
    return new


def with_components(game: MagicGame, ids: Sequence[int]) -> list[int]:
    """730.3c: what finds the object that a merged permanent became finds each of its cards."""
    objects = game.state.objects.values()
    return [*ids, *(obj.id for obj in objects if obj.left_with in ids and obj.id not in ids)]


def take_out(game: MagicGame, id_: int, board: Board) -> None:
    """The object ceases to be, and resolved effects lose track of it (400.7)."""
    if (obj := game.obj(id_)).zone is v.Zone.LIBRARY:  # a static ability may look at the next one
        note_reached(game, (id_, *game.state.piles[obj.zone, obj.owner][:2]))
    state = game.edit()
    if lingering := board.forbids(id_, v.Law.LINGERS):
        context = lingering.context
        state.effects += (
            Effect(state.tick(), context, (), LINGERING, v.Until.END_OF_TURN, state.turn, reach=v.This()),
        )
    state.discard(id_, board.view.traits[id_])
    if id_ in board.copiable:
        state.last_copiable[id_] = board.copiable[id_]


def leave_combat(game: MagicGame, id_: int) -> None:
    """506.4"""
    game.update(id_, attacking=None, blocking=(), is_blocking=False, blocked=None)
