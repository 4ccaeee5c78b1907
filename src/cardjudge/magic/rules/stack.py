"""The stack: putting triggered abilities on it (603.3), and resolving what is there (608)."""

from cardjudge.judge.table import Choice
from cardjudge.kernel.check import MAX_ROUNDS, CheckRules, EndlessLoop, check
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import Component
from cardjudge.magic.model.settled_words import Merge, Values
from cardjudge.magic.model.state import Context, Effect, Parts, Pending
from cardjudge.magic.rules.asking import choose, choose_one, new_batch, term_choice, words_about
from cardjudge.magic.rules.chance import uncover_watched
from cardjudge.magic.rules.entering import Arrival, covered_at, enter
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.instructions.control_flow import choose_modes
from cardjudge.magic.rules.perform import perform
from cardjudge.magic.rules.players import shuffle
from cardjudge.magic.rules.state_based import give_designations, perform_state_based_actions
from cardjudge.magic.rules.targets import announce_targets, choose_targets, drop_illegal, first_target
from cardjudge.magic.rules.trigger_order import next_onto_stack, settle_top, title
from cardjudge.magic.rules.triggers import announce_each, delay, watch_states
from cardjudge.magic.rules.unread_text import look_over
from cardjudge.magic.rules.zones import move, take_out
from cardjudge.magic.text import describe_script


def settle(game: MagicGame) -> Flow[bool]:
    """117.5, 117.4: check the game, and let the stack resolve with nobody responding, until it is empty.

    Returns whether anything resolved.
    """
    stretch = new_batch(game)
    for resolved in range(MAX_ROUNDS):
        yield from check(_Check(game))
        if game.over or not game.state.stack:
            return resolved > 0
        yield from settle_top(game, stretch)
        yield from _resolve(game)
    raise EndlessLoop([])


class _Check(CheckRules[Pending]):
    def __init__(self, game: MagicGame) -> None:
        self.game = game

    def turn_order(self) -> tuple[int, int]:
        return self.game.state.turn_order  # 603.3b

    def process_rules(self) -> Flow[bool]:
        if self.game.over:
            return False
        yield from uncover_watched(self.game)
        watch_states(self.game)
        return (yield from perform_state_based_actions(self.game))

    def waiting(self, player: int) -> list[Pending]:
        waiting = () if self.game.over else self.game.state.waiting
        return [each for each in waiting if each.context.controller == player]

    def play_one(self, player: int, waiting: list[Pending]) -> Flow[Pending]:
        game = self.game
        pending = yield from next_onto_stack(game, player, waiting)
        game.state.waiting = tuple(each for each in game.state.waiting if each is not pending)
        context = (yield from _cause(game, pending)).copy()
        inherited = set(context.targets)
        parts = yield from announce_choices(game, context, pending.parts, strict=False)
        if isinstance(parts, Illegal):
            text = Text(
                "The ability is removed from the stack. {why}", "その能力はスタックから取り除かれる。{why}"
            )
            game.say("nothing", "603.3d", text(why=parts.text), context)
            return pending
        own = frozenset(context.targets.keys() - inherited)
        game.state.stack += (pending._replace(context=context, parts=parts, own_targets=own),)
        if own:
            announce_targets(game, context, spell=False, only=own)
        return pending


def _cause(game: MagicGame, pending: Pending) -> Flow[Context]:
    """603.7b"""
    contexts = (pending.context, *pending.instead) if pending.instead else ()
    causes = {
        subject: each
        for each in contexts
        if each.occurrences and (subject := each.occurrences[0].subject) is not None
    }
    if len(causes) < 2:
        return pending.context
    text = Text("for which of these does it trigger?", "どれについて誘発しますか？")
    by = pending.context
    return causes[(yield from choose_one(game, by.controller, text, "603.7b", list(causes), by))]


def announce_choices(game: MagicGame, context: Context, parts: Parts, strict: bool) -> Flow[Parts | Illegal]:
    """601.2b to 601.2d: modes, then targets."""
    spelt_out: list[tuple[int, v.Script]] = []
    for part, script in parts:
        plain: list[v.Instruction] = []
        for instruction in script:
            if not isinstance(instruction, v.Modal):
                plain.append(instruction)
                continue
            modes = yield from choose_modes(game, context, instruction)
            if modes is None:
                text = Text(
                    "Those modes can't be chosen for {card}: {text}",
                    "{card}のモードをそのように選ぶことはできない：{text}",
                )
                return Illegal("700.2", text(card=context.origin.text, text=describe_script((instruction,))))
            spelt_out.append((part, tuple(plain)))
            plain = []
            for mode in modes:
                spelt_out.append((100 * (part + 1) + len(spelt_out), instruction.modes[mode - 1]))
        spelt_out.append((part, tuple(plain)))
    parts = tuple(each for each in spelt_out if each[1])
    return (yield from choose_targets(game, context, parts, strict)) or parts


def _resolve(game: MagicGame) -> Flow[None]:
    pending = game.state.stack[-1]
    context = pending.context.copy()
    source, name = context.source, game.name(context.source)
    targeted = drop_illegal(game, context, pending.own_targets)
    targeted = targeted or (isinstance(context.ability, v.Triggered) and context.ability.resolves_anyway)
    permanent = pending.spell and not game.traits(source).types.isdisjoint(v.PERMANENT_TYPES)
    if pending.condition is not None and not game.scope(context).holds(pending.condition):
        text = Text(
            "The condition of {name}'s ability no longer holds, so it does nothing.",
            "{name}の能力は条件を満たさなくなったので、何もしない。",
        )
        game.say("nothing", "603.4", text(name=name), context)
    elif not targeted and not (permanent and (game.obj(source).bestowed or pending.mutate_over is not None)):
        text = Text(
            "{name} does not resolve: none of its targets is still legal.",
            "対象がすべて不適正になったので、{name}は解決されない。",
        )
        game.say("nothing", "608.2b", text(name=name), context)
        if pending.spell:  # what would send it elsewhere applies only as it resolves
            yield from move(game, (source,), v.Zone.GRAVEYARD, quietly=True)
    elif permanent:
        game.begin("resolve", "608.3", Text("{name} resolves.", "{name}を解決する。", name=name), context)
        yield from _resolve_permanent(game, pending, context)
        game.log.close()
    else:
        yield from _follow(game, pending, context)
    game.state.stack = tuple(each for each in game.state.stack if each is not pending)
    if pending.spell and game.exists(source):
        yield from _finish_spell(game, source)


def _follow(game: MagicGame, pending: Pending, context: Context) -> Flow[None]:
    source = context.source
    text = Text("Resolving {title}", "解決：{title}", title=title(game, pending))
    game.begin("resolve" if pending.spell else "ability", "608.2", text, context, first_target(context))
    if pending.spell:
        give_designations(game, source)
    hosts = {each.subject for each in context.occurrences if each.became is not None}
    if game.obj(source).attached_to in hosts and source in game.state.successors:  # 400.7f
        context.follow[source] = game.state.successors[source]
    if v.Resolutions() in walk(pending.parts):
        game.edit().count_use(("resolved", source, context.ability))
    for part, script in pending.parts:
        context.part = part
        yield from perform(game, context, script)
    look_over(game)
    game.log.close()


def _finish_spell(game: MagicGame, id_: int) -> Flow[None]:
    """608.2n"""
    obj, zone = game.obj(id_), v.Zone.GRAVEYARD
    if obj.token:  # 704.5e
        take_out(game, id_, game.board)
        return
    if "buyback" in obj.paid:
        zone = v.Zone.HAND
        if rival := game.board.forbids(id_, v.Law.EXILE_INSTEAD_OF_GRAVEYARD):
            text = Text(
                "Which effect replaces going to the graveyard?",
                "墓地に置かれることをどの効果で置換しますか？",
            )
            exiler = rival.context
            options = [
                (zone, term_choice("buyback")),
                (v.Zone.GRAVEYARD, Choice(exiler.origin.text, words_about(game, exiler))),
            ]
            zone = yield from choose(game, obj.controller, text, "616.1", options)
    elif obj.face and obj.card.layout == "adventure":  # 715.3d
        zone = v.Zone.LIBRARY if game.is_a(id_, "Omen") else v.Zone.EXILE
    elif game.traits(id_).has("rebound") and "from elsewhere" not in obj.paid:  # 702.88a
        zone = v.Zone.EXILE
        # The engine casts nothing during a resolution, so the second casting is reported as unread when due.
        due = v.Later((v.Event(v.On.UPKEEP, player=v.You()),), (v.Act("rebound"),))
        delay(game, due, game.own_context(id_))
    yield from move(game, (id_,), zone, quietly=zone in (v.Zone.GRAVEYARD, v.Zone.LIBRARY))
    if zone is v.Zone.LIBRARY:  # 720.3d
        shuffle(game, obj.owner, None)


def _resolve_permanent(game: MagicGame, pending: Pending, context: Context) -> Flow[None]:
    spell, host = game.obj(context.source), first_target(context)
    if pending.mutate_over is not None and host is not None:
        _merge(game, context, host, pending.mutate_over)
        return
    obj = spell._replace(attached_to=host, bestowed=spell.bestowed and host is not None, targets=())
    if spell.card.layout not in ("modal_dfc", "split") and not spell.face_down:
        obj = obj._replace(face=spell.face if spell.card.layout == "transform" else None)
    yield from enter(game, [Arrival(spell.id, obj)], None)


def _merge(game: MagicGame, context: Context, host: int, over: bool) -> None:
    """702.140c, 730.2"""
    spell, permanent, name = game.obj(context.source), game.obj(host), game.name(context.source)
    take_out(game, spell.id, game.board)
    game.succeed(spell.id, host)
    state = game.edit()
    if over and permanent.face_down:  # 730.2e: the top card is face up, and the one below stays as it looks
        state.effects += (
            Effect(covered_at(host), context, (host,), (Values(permanent.face_down, copied=False),)),
        )
        game.update(host, face_down=None)
    state.effects += (Effect(state.tick(), context, (host,), (Merge(spell.card.faces[0], over),)),)
    label, game.given.label = game.given.label, None
    if label is not None:
        state.labels[label] = host
    game.update(host, merged=(*permanent.merged, Component(spell.card, spell.label or label, over)))
    text = Text("{name} merges with {host}, underneath.", "{name}は{host}の下に重なり、合同する。")
    if over:
        text = Text("{name} merges with {host}, on top.", "{name}は{host}の上に重なり、合同する。")
    game.say("merge", "702.140c", text(name=name, host=game.name(host)), context, host)
    announce_each(game, v.On.MUTATES, [host])
