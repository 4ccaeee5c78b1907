"""Destroying permanents (701.8), and what can stand in the way."""

from collections.abc import Sequence

from cardjudge.judge.table import Choice
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Context
from cardjudge.magic.rules.asking import choose, object_choice, words_for
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.permanents import set_tapped
from cardjudge.magic.rules.zones import bury, leave_combat
from cardjudge.magic.text import term


def destroy(game: MagicGame, ids: Sequence[int], by: Context, can_regenerate: bool = True) -> Flow[list[int]]:
    doomed = yield from really_destroyed(game, ids, by, can_regenerate)
    if doomed:
        text = Text("This destroys {names}.", "{names}を破壊する。", names=game.names(doomed))
        game.say("destroy", "701.8a", text, by)
    return list((yield from bury(game, doomed, by)))


def really_destroyed(
    game: MagicGame, ids: Sequence[int], by: Context | None, can_regenerate: bool = True
) -> Flow[list[int]]:
    """What goes when `ids` would all be destroyed at once. With no `by`, it is for lethal damage."""
    board, doomed, threatened = game.board, [], list(ids)
    for id_ in threatened:  # an Aura that takes its host's place joins the list
        name = game.name(id_)
        if board.view.traits[id_].has("indestructible"):
            text = Text("{name} is indestructible, and stays.", "{name}は破壊不能を持つので、破壊されない。")
            game.say("nothing", "702.12b", text(name=name), by, id_)
            continue
        regenerates = can_regenerate and not board.forbids(id_, v.Law.CANT_BE_REGENERATED)
        saviour = yield from _choose_saviour(game, id_, by is not None or id_ not in ids, regenerates)
        if saviour is None:
            doomed.append(id_)
        elif saviour == "shield":
            game.edit().store(game.obj(id_).with_counters("shield", -1))
            text = Text(
                "{name} loses a shield counter instead of being destroyed.",
                "{name}は破壊される代わりに盾カウンターを1個失う。",
            )
            game.say("replace", "122.1c", text(name=name), None, id_)
        elif isinstance(saviour, int):
            text = Text("{aura} is destroyed in place of {name}.", "{name}の代わりに{aura}が破壊される。")
            text = text(name=name, aura=game.name(saviour))
            game.say("replace", "702.89a", text, game.own_context(saviour), id_)
            game.update(id_, damage=0, deathtouched=False)
            threatened += [] if saviour in threatened else [saviour]
        else:
            _regenerate(game, id_)
    return doomed


def _choose_saviour(
    game: MagicGame, id_: int, by_effect: bool, can_regenerate: bool
) -> Flow[str | int | None]:
    """616.1: regeneration, a shield counter, or an Aura with umbra armor."""
    obj = game.obj(id_)
    options: list[tuple[str | int, Choice]] = []
    if obj.regenerations and can_regenerate:
        options.append(("regenerate", Choice(Text("Regeneration", "再生"), words_for(game, id_))))
    if by_effect and obj.counted("shield"):
        choice = Choice(Text("A shield counter", "盾カウンター"), ("shield", term("shield").ja))
        options.append(("shield", choice))
    options += [
        (aura, object_choice(game, aura))
        for aura in game.permanents
        if game.obj(aura).attached_to == id_ and game.traits(aura).has_any("umbra armor", "totem armor")
    ]
    if len(options) < 2:
        return options[0][0] if options else None
    text = Text("What keeps {name} from being destroyed?", "{name}の破壊をどれで置換しますか？")
    return (yield from choose(game, game.controller(id_), text(name=game.name(id_)), "616.1", options))


def _regenerate(game: MagicGame, id_: int) -> None:
    game.update(id_, regenerations=game.obj(id_).regenerations - 1, damage=0, deathtouched=False)
    text = Text(
        "{name} regenerates: it is tapped, and its damage is removed.",
        "{name}は再生する。タップされ、ダメージが取り除かれる。",
    )
    game.say("replace", "701.19a", text(name=game.name(id_)), None, id_)
    set_tapped(game, (id_,), True, None, quietly=True)
    leave_combat(game, id_)
