"""Instructions that move cards or make objects."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from cardjudge.intake import limits
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.modify import with_exceptions
from cardjudge.magic.model.objects import FACE_DOWN, WARDED, Obj
from cardjudge.magic.model.state import Context, Loan, Occurrence, Phase
from cardjudge.magic.model.traits import from_face, printed, to_face
from cardjudge.magic.rules.asking import choose_order
from cardjudge.magic.rules.chance import uncover_named
from cardjudge.magic.rules.counters import place_counters, put_counters
from cardjudge.magic.rules.destruction import destroy
from cardjudge.magic.rules.entering import Arrival, arrival_of, enter
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.increases import Increase, increased
from cardjudge.magic.rules.instructions.lasting import begin_effect, copiable_values, settled
from cardjudge.magic.rules.perform import amount, existing, performs, permanents, sacrificeable, traced
from cardjudge.magic.rules.players import draw, shuffle
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.rules.zones import ARRANGED, bury, move, with_components
from cardjudge.magic.text import describe_abilities, term
from cardjudge.magic.vocabulary.tokens import PREDEFINED

MOST_PERMANENTS: Final = limits.PERMANENTS


class TooLarge(Exception):
    """The board would grow past `MOST_PERMANENTS`."""


@performs(v.Destroy)
def _destroy(game: MagicGame, context: Context, do: v.Destroy) -> Flow[None]:
    ids = permanents(game, context, do.what)
    context.results["destroyed"] = tuple((yield from destroy(game, ids, context, do.can_regenerate)))


@performs(v.Sacrifice)
def _sacrifice(game: MagicGame, context: Context, do: v.Sacrifice) -> Flow[None]:
    ids = sacrificeable(game, context, do)
    context.results["sacrificed"] = tuple((yield from bury(game, ids, context, action=v.On.SACRIFICED)))


@performs(v.Discard)
def _discard(game: MagicGame, context: Context, do: v.Discard) -> Flow[None]:
    ids = [each for each in traced(game, context, do.what) if game.obj(each).zone is v.Zone.HAND]
    moved = yield from bury(game, ids, context, action=v.On.DISCARDED)
    context.results["discarded"] = tuple(moved)
    if isinstance(context.ability, v.Keyword) and context.ability.name.endswith("cycling"):  # 702.29c
        announce(game, [Occurrence(v.On.CYCLED, each, context.controller) for each in moved.values()])


@performs(v.Draw)
def _draw(game: MagicGame, context: Context, do: v.Draw) -> Flow[None]:
    count = amount(game, context, do.count)
    drawn: list[int] = []
    for player in game.scope(context).players(do.player):
        drawn += yield from draw(game, player, count, context)
    context.results["drawn"] = tuple(drawn)


@performs(v.Mill)
def _mill(game: MagicGame, context: Context, do: v.Mill) -> Flow[None]:
    yield from uncover_named(game, context, v.Top(do.count, do.player))
    milled = yield from bury(game, existing(game, context, v.Top(do.count, do.player)), context)
    context.results["milled"] = tuple(milled.values())


@performs(v.Shuffle)
def _shuffle(game: MagicGame, context: Context, do: v.Shuffle) -> None:
    players = game.scope(context).players(do.player)
    if do.player == v.OwnerOf(v.Result("moved")):  # 701.24c: also of what was not there to be moved
        players = list(dict.fromkeys((*players, *context.results.get("owners", ()))))
    for player in players:
        shuffle(game, player, context)


@performs(v.Reveal)
def _reveal(game: MagicGame, context: Context, do: v.Reveal) -> None:
    ids = context.results["revealed"] = tuple(traced(game, context, do.what))
    if context.copiable and do.manner == "choose" and len(ids) == 1:
        game.update(context.source, chosen_values=to_face(copiable_values(game, ids[0])))
    if ids:
        text = {
            "reveal": Text("Revealed: {names}.", "{names}を公開する。"),
            "look at": Text("Looked at: {names}.", "{names}を見る。"),
            "choose": Text("Chosen: {names}.", "{names}を選ぶ。"),
        }[do.manner]
        rule = "608.2d" if do.manner == "choose" else "701.20"
        game.say("reveal", rule, text(names=game.names(ids)), context)


@performs(v.Move)
def _move(game: MagicGame, context: Context, do: v.Move) -> Flow[None]:
    ids = traced(game, context, do.what)
    if context.shuffles_next:
        context.results["owners"] = tuple(game.scope(context).players(v.OwnerOf(do.what)))
    counters = [(kind, amount(game, context, count)) for kind, count in do.counters]
    if do.to is v.Zone.BATTLEFIELD:
        context.results["moved"] = tuple((yield from _put_onto_battlefield(game, context, do, ids, counters)))
        return
    if do.until_this_leaves and not game.in_play(context.source):  # 610.3a
        ids = []
    homes = {each: game.obj(each).zone for each in ids}
    if do.to is v.Zone.GRAVEYARD:
        moved = yield from bury(game, ids, context)
    elif do.to is v.Zone.LIBRARY and not context.shuffles_next:
        moved = yield from _put_in_library(game, context, ids, do.bottom)
    else:
        moved = yield from move(game, ids, do.to, context, bottom=do.bottom)
    context.results["moved"] = tuple(moved.values())
    for kind, count in counters:
        yield from put_counters(game, dict.fromkeys(moved.values(), count), kind, context)
    if do.modifications:
        begin_effect(game, context, tuple(moved.values()), do.modifications)
    if do.until_this_leaves:
        game.state.loans += tuple(
            Loan(card, context.source, homes[old])
            for old, new in moved.items()
            for card in with_components(game, (new,))
        )


def _put_in_library(game: MagicGame, context: Context, ids: list[int], bottom: bool) -> Flow[dict[int, int]]:
    """401.4: each owner orders the cards that go into their library together."""
    libraries = (game.state.piles[v.Zone.LIBRARY, game.obj(each).owner] for each in ids)
    hidden = bottom and len(ids) > 1 and not any(set(library) <= set(ids) for library in libraries)
    if not context.picked_in_order:
        text = Text(
            "Which card goes highest in the library?", "どのカードをライブラリーのより上に置きますか？"
        )
        ids = yield from choose_order(game, text, "401.4", ids, hidden)
    moved = yield from move(game, ids if bottom else ids[::-1], v.Zone.LIBRARY, context, bottom=bottom)
    if hidden and len({(game.obj(each).card, game.obj(each).label) for each in ids}) > 1:
        for each in moved.values():
            game.update(each, marks=frozenset({ARRANGED}))
    return moved


def _put_onto_battlefield(
    game: MagicGame, context: Context, do: v.Move, ids: list[int], counters: list[tuple[str, int]]
) -> Flow[list[int]]:
    controller = next(iter(game.scope(context).players(do.controller)), None) if do.controller else None
    arrivals = []
    for id_ in ids:
        old = game.obj(id_)
        if old.token or old.zone is v.Zone.BATTLEFIELD or (do.transformed and len(old.card.faces) < 2):
            continue  # 111.8, 712.14a
        obj = _placed(game, context, arrival_of(game, id_, controller).obj, do)
        if obj is not None:
            hidden = (do.becomes or FACE_DOWN) if do.face_down else None
            obj = obj._replace(face=1 if do.transformed else None, face_down=hidden, moved_by=context.source)
            arrivals.append(Arrival(id_, obj))

    def prepare(id_: int) -> None:
        for kind, count in counters:
            place_counters(game, {id_: count}, kind, context)
        if do.modifications:
            begin_effect(game, context, (id_,), do.modifications)

    return (yield from enter(game, arrivals, context, prepare))


def _placed(game: MagicGame, context: Context, obj: Obj, do: v.Move | v.CreateToken) -> Obj | None:
    host = None
    if do.attached_to is not None:
        host = next(iter(existing(game, context, do.attached_to)), None)
        if host is None and "Aura" in obj.card.faces[0].types:  # 303.4i
            return None
    attacks = do.attacking and obj.controller == game.state.active and game.state.in_combat  # 508.4
    obj = obj._replace(tapped=do.tapped, attached_to=host, attacking=1 - obj.controller if attacks else None)
    late = game.state.phase not in (Phase.COMBAT, Phase.ATTACKERS)
    return obj._replace(blocked=False) if attacks and late else obj  # 508.4d


@performs(v.Manifest)
def _manifest(game: MagicGame, context: Context, do: v.Manifest) -> Flow[None]:
    entered: list[int] = []
    players = game.scope(context).players(do.player)
    for id_ in traced(game, context, do.what) if players else ():  # 701.40e: one at a time
        obj = arrival_of(game, id_, players[0] if len(players) == 1 else None).obj
        obj = obj._replace(face_down=WARDED if do.cloak else FACE_DOWN, manifested=True)
        entered += yield from enter(game, [Arrival(id_, obj)], context)
    context.results["moved"] = tuple(entered)


@performs(v.CreateToken)
def _create_tokens(game: MagicGame, context: Context, do: v.CreateToken) -> Flow[None]:
    yield from create_tokens(game, context, do, (context.affected,))


def create_tokens(
    game: MagicGame, context: Context, do: v.CreateToken, each_of: Sequence[int | None]
) -> Flow[None]:
    """Those for all of `each_of` enter together."""
    arrivals: list[Arrival] = []
    for affected in each_of:
        yield from _add_tokens(game, replace(context, affected=affected), do, arrivals)
    context.results["created"] = tuple((yield from enter(game, arrivals, context)))


def _add_tokens(game: MagicGame, context: Context, do: v.CreateToken, arrivals: list[Arrival]) -> Flow[None]:
    for player in game.scope(context).players(do.player):
        count = amount(game, context, do.count)
        doublers = [
            Increase(scope.context, None) for _, scope in game.board.rules_on(player, v.Law.DOUBLE_TOKENS)
        ]
        text = Text("Which effect doubles the tokens next?", "次にどの効果でトークンを2倍にしますか？")
        for each, _ in (yield from increased(game, player, text, count, doublers)):
            count *= 2
            text = Text("{card} doubles the number of tokens.", "{card}により、トークンの数が2倍になる。")
            game.say("replace", "614.1a", text(card=each.context.origin.text), each.context)
        for card, face in _token_cards(game, context, do):
            if len(game.permanents) + len(arrivals) + count > MOST_PERMANENTS:
                raise TooLarge
            token = Obj(0, card, v.Zone.BATTLEFIELD, player, player, token=True, face=face)
            obj = _placed(game, context, token, do)
            if obj is not None and getattr(context.ability, "name", None) == "embalm":
                obj = obj._replace(marks=frozenset({"embalmed"}))  # 702.128b
            arrivals += [] if obj is None else [Arrival(None, obj, do.at_player)] * count


def _token_cards(
    game: MagicGame, context: Context, do: v.CreateToken
) -> list[tuple[v.MagicCard, int | None]]:
    exceptions = settled(game, context, do.exceptions)

    def altered(face: v.Face) -> v.Face:
        return to_face(with_exceptions(from_face(face, 0), exceptions)) if exceptions else face

    if isinstance(do.token, str):
        card = PREDEFINED[do.token]
        return [(v.MagicCard(tuple(map(altered, card.faces)), card.layout), None)]
    if isinstance(do.token, v.Face):
        return [(v.MagicCard((altered(_token_face(game, context, do.token)),)), None)]
    cards: list[tuple[v.MagicCard, int | None]] = []
    for original in game.scope(context).refs(do.token):
        obj, face = game.obj(original), to_face(copiable_values(game, original))
        if obj.card.layout in ("transform", "modal_dfc") and face == to_face(printed(obj)):  # 707.8a
            cards.append((v.MagicCard(tuple(map(altered, obj.card.faces)), obj.card.layout), obj.face))
        else:
            cards.append((v.MagicCard((altered(face),)), None))
    return cards


def _token_face(game: MagicGame, context: Context, face: v.Face) -> v.Face:
    scope = game.scope(context)
    power, toughness = (None if each is None else scope.amount(each) for each in (face.power, face.toughness))
    colors = tuple(map(v.Color, scope.words(face.colors)))
    face = replace(face, power=power, toughness=toughness, types=scope.words(face.types), colors=colors)
    if face.name:
        return face
    subtypes = [word for word in face.types if word not in v.NOT_SUBTYPES]  # 111.4
    name_ja = "・".join((*(term(word).ja for word in subtypes), "トークン"))
    return replace(face, name=" ".join((*subtypes, "Token")), name_ja=name_ja)


@performs(v.CreateEmblem)
def _create_emblem(game: MagicGame, context: Context, do: v.CreateEmblem) -> None:
    origin = context.origin
    face = v.Face(f"{origin.en} Emblem", abilities=do.abilities, name_ja=f"{origin.ja or origin.en}の紋章")
    for player in game.scope(context).players(do.player):
        game.add(Obj(0, v.MagicCard((face,)), v.Zone.COMMAND, player, player))
        text = Text("{player} gets an emblem with {text}.", "{player}は{text}を持つ紋章を得る。")
        text = text(player=game.name(player), text=describe_abilities(do.abilities))
        game.say("emblem", "114.2", text, context)


@performs(v.Counter)
def _counter(game: MagicGame, context: Context, do: v.Counter) -> Flow[None]:
    for id_ in game.scope(context).refs(do.what):
        pending = next((each for each in reversed(game.state.stack) if each.context.source == id_), None)
        if pending is None:
            continue
        parts = (part for _, part in game.traits(id_).having(v.OutOfScope))
        if pending.spell and any(part.topic is v.Topic.COUNTERING for part in parts):
            text = Text("{name} can't be countered.", "{name}は打ち消されない。", name=game.name(id_))
            game.say("nothing", "101.2", text, context)
            continue
        game.state.stack = tuple(each for each in game.state.stack if each is not pending)
        text = (
            Text("{name} is countered.", "{name}は打ち消される。")
            if pending.spell
            else Text("The ability of {name} is countered.", "{name}の能力は打ち消される。")
        )
        game.say("counter", "701.6a", text(name=game.name(id_)), context, id_)
        if pending.spell:
            yield from move(game, (id_,), v.Zone.GRAVEYARD, context)
