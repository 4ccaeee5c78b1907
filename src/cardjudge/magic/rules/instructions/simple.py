"""Instructions that come down to one of the rules' own actions: damage, life, tapping, counters, status."""

from cardjudge.judge.table import Choice
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import is_player
from cardjudge.magic.model.state import Context, Occurrence
from cardjudge.magic.rules import perform
from cardjudge.magic.rules import permanents as rules
from cardjudge.magic.rules.asking import choose, choose_total
from cardjudge.magic.rules.counters import put_counters, remove_counters
from cardjudge.magic.rules.damage import Hit, crown, deal_damage
from cardjudge.magic.rules.day_night import TIMES, make_it
from cardjudge.magic.rules.entering import turn_face_up
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.perform import amount, existing, performs, permanents, traced
from cardjudge.magic.rules.players import change_life, lose
from cardjudge.magic.rules.targets import divide
from cardjudge.magic.rules.timestamps import Stamped, in_timestamp_order
from cardjudge.magic.rules.triggers import announce, announce_each
from cardjudge.magic.rules.zones import leave_combat
from cardjudge.magic.text import term


@performs(v.PayMana, v.Unchecked)
def _nothing(game: MagicGame, context: Context, do: v.Instruction) -> None:
    """Mana and timing are not checked."""


def _shares(
    game: MagicGame, context: Context, quantity: v.Amount, ref: v.Ref, divided: bool
) -> Flow[dict[int, int]]:
    ids, scope = existing(game, context, ref), game.scope(context)
    if not divided:
        is_fixed = context.affected is not None
        return {each: (scope if is_fixed else scope.on(each)).amount(quantity) for each in ids}
    if all(each in context.shares for each in ids):
        return {each: context.shares[each] for each in ids}
    return (yield from divide(game, context, amount(game, context, quantity), ids, least=0))


def _trigger_has_amount(context: Context) -> bool:
    """Then "that much" goes on meaning the trigger's."""
    return any(each.amount for each in context.occurrences)


@performs(v.DealDamage)
def _damage(game: MagicGame, context: Context, do: v.DealDamage) -> Flow[None]:
    shares = yield from _shares(game, context, do.amount, do.to, do.divided)
    hits = [Hit(source, *share) for source in game.scope(context).refs(do.source) for share in shares.items()]
    dealt = yield from deal_damage(game, hits)
    context.results["damaged"] = tuple(hit.target for hit in dealt)
    if not _trigger_has_amount(context):
        context.that_much = sum(hit.amount for hit in dealt)


@performs(v.Fight)
def _fight(game: MagicGame, context: Context, do: v.Fight) -> Flow[None]:
    pair = permanents(game, context, do.first) + (permanents(game, context, do.second) if do.second else [])
    if len(pair) == 2 and all(game.is_a(each, "Creature") for each in pair):  # 701.14b
        yield from deal_damage(game, [Hit(a, b, game.traits(a).power or 0) for a, b in (pair, pair[::-1])])
        announce_each(game, v.On.ACTS, pair, detail="fight")


@performs(v.PreventNext)
def _prevent(game: MagicGame, context: Context, do: v.PreventNext) -> None:
    count = amount(game, context, do.amount)
    for each in existing(game, context, do.to):
        game.update(each, shield=game.obj(each).shield + count)
        text = Text(
            "{name} is shielded from the next {n} damage this turn.",
            "このターン、{name}への次のダメージが{n}点軽減される。",
        )
        game.say("effect", "615.7", text(name=game.name(each), n=count), context, each)


@performs(v.Regenerate)
def _regenerate(game: MagicGame, context: Context, do: v.Regenerate) -> None:
    for each in permanents(game, context, do.what):
        game.update(each, regenerations=game.obj(each).regenerations + 1)
        text = Text(
            "{name} gets a regeneration shield for this turn.", "{name}はこのターン、再生の盾を得る。"
        )
        game.say("effect", "701.19a", text(name=game.name(each)), context, each)


@performs(v.GainLife, v.LoseLife, v.SetLife)
def _life(game: MagicGame, context: Context, do: v.GainLife | v.LoseLife | v.SetLife) -> Flow[None]:
    count, occurrences = amount(game, context, do.amount), []
    for player in game.scope(context).players(do.player):
        change = -count if isinstance(do, v.LoseLife) else count
        change -= game.state.life[player] if isinstance(do, v.SetLife) else 0
        occurrences += yield from change_life(game, player, change, context)
    if not _trigger_has_amount(context) or len(occurrences) > 1:
        context.that_much = sum(each.amount for each in occurrences)
    announce(game, occurrences)


@performs(v.EndGame)
def _end_game(game: MagicGame, context: Context, do: v.EndGame) -> None:
    why = Text("{card} says so", "{card}の効果がある", card=context.origin.text)
    for player in game.scope(context).players(do.player):
        lose(game, 1 - player if do.wins else player, "104.2b" if do.wins else "104.3e", why)


@performs(v.Tap, v.Untap)
def _tap(game: MagicGame, context: Context, do: v.Tap | v.Untap) -> None:
    ids = permanents(game, context, do.what)
    context.results["tapped"] = tuple(rules.set_tapped(game, ids, isinstance(do, v.Tap), context))


@performs(v.TapForPower)
def _crew(game: MagicGame, context: Context, do: v.TapForPower) -> Flow[None]:
    needed, able = amount(game, context, do.power), perform.crew_candidates(game, context)
    text = Text(
        "tap creatures with power {n} or more in all.",
        "パワーの合計が{n}以上になるようにクリーチャーをタップしてください。",
        n=needed,
    )
    named = game.given.take_named(able)
    worth = {each: perform.crew_power(game, context, each) for each in able}
    worth = {each: power for each, power in worth.items() if power >= 0 or each in named}
    crew = yield from choose_total(game, context, text, "702.122a", worth, needed, named)
    context.results["tapped"] = tuple(rules.set_tapped(game, crew, True, context))
    announce(game, [Occurrence(v.On.CREWS, each, context.controller, (context.source,)) for each in crew])


def _holders(game: MagicGame, context: Context, ref: v.Ref) -> v.Ref:
    """Counters can go on a card that this ability has just exiled."""
    moved = [each for each in traced(game, context, ref) if game.obj(each).zone is v.Zone.EXILE]
    return v.Result("moved") if moved and set(moved) == set(context.results.get("moved", ())) else ref


@performs(v.PutCounters)
def _put_counters(game: MagicGame, context: Context, do: v.PutCounters) -> Flow[None]:
    shares = yield from _shares(game, context, do.count, _holders(game, context, do.on), do.divided)
    yield from put_counters(game, shares, do.kind, context)


@performs(v.RemoveCounters)
def _remove_counters(game: MagicGame, context: Context, do: v.RemoveCounters) -> Flow[None]:
    removed = 0
    for id_ in existing(game, context, do.on):
        count = game.obj(id_).counted(do.kind) if do.count is None else amount(game, context, do.count)
        while count > 0 and (
            kinds := [each.kind for each in game.obj(id_).counters if do.kind in (None, each.kind)]
        ):
            kind, some = kinds[0], count
            if len(kinds) > 1 and count < game.obj(id_).counted(None):
                text = Text("which kind of counter is removed?", "どの種類のカウンターを取り除きますか？")
                options = [(each, Choice(term(each), (each,))) for each in kinds]
                kind = yield from choose(game, context.controller, text, "608.2d", options, context)
                some = 1
            done = remove_counters(game, id_, kind, some, context)
            count, removed = count - done, removed + done
    context.that_much = removed


@performs(v.CopyCounters)
def _copy_counters(game: MagicGame, context: Context, do: v.CopyCounters) -> Flow[None]:
    for original in game.scope(context).refs(do.of):
        for kind, number, _ in game.obj(original).counters:
            shares = dict.fromkeys(permanents(game, context, do.to), number)
            yield from put_counters(game, shares, kind, context)


@performs(v.Loyalty)
def _loyalty(game: MagicGame, context: Context, do: v.Loyalty) -> Flow[None]:
    change = game.scope(context).amount(do.change)
    if change < 0:
        remove_counters(game, context.source, "loyalty", -change, context)
    else:
        yield from put_counters(game, {context.source: change}, "loyalty", context, effect=False)


@performs(v.Attach)
def _attach(game: MagicGame, context: Context, do: v.Attach) -> Flow[None]:
    hosts: list[int | None] = [None] if do.to is None else [*existing(game, context, do.to)]
    ids = permanents(game, context, do.what) if hosts else []
    stamped = [Stamped(game.traits(each), each) for each in ids]
    for position in range(len(ids)) if do.to is None else (yield from in_timestamp_order(game, stamped)):
        rules.attach(game, ids[position], hosts[0], context)


def _has_turned_since(game: MagicGame, context: Context, id_: int) -> bool:
    """701.27f: a permanent's own ability does not turn it back, if it has transformed in the meantime."""
    views = (each.view for each in context.occurrences if each.view is not None)
    then = next((view.state.objects[id_] for view in views if id_ in view.state.objects), None)
    turned = then is not None and (then.face or 0) != (game.obj(id_).face or 0)
    return turned and id_ == context.source and context.origin.en != game.traits(id_).name.en


@performs(v.Turn)
def _turn(game: MagicGame, context: Context, do: v.Turn) -> Flow[None]:
    for each in permanents(game, context, do.what):
        if do.how == "transform":
            if not _has_turned_since(game, context, each):
                rules.transform(game, each, context)
        elif do.how == "face up":
            yield from turn_face_up(game, each, context)
        elif do.how == "face down":
            rules.turn_face_down(game, each, do.becomes, context)
        else:
            rules.flip(game, each, context)


@performs(v.PhaseOut)
def _phase_out(game: MagicGame, context: Context, do: v.PhaseOut) -> None:
    rules.phase_out(game, permanents(game, context, do.what), context)


@performs(v.RemoveFromCombat)
def _remove_from_combat(game: MagicGame, context: Context, do: v.RemoveFromCombat) -> None:
    for each in permanents(game, context, do.what):
        leave_combat(game, each)
        text = Text("{name} is removed from combat.", "{name}は戦闘から取り除かれる。", name=game.name(each))
        game.say("combat", "506.4", text, context, each)


@performs(v.Mark)
def _mark(game: MagicGame, context: Context, do: v.Mark) -> None:
    if do.mark in TIMES:
        make_it(game, do.mark)
        return
    ids = existing(game, context, do.what)
    for each in ids:
        obj = game.obj(each)
        if do.mark == "monarch" and is_player(each):
            crown(game, each)
            continue
        if do.mark == "suspected" and do.mark not in obj.marks:
            game.update(each, suspected_at=game.edit().tick())
        if do.this_turn:
            game.update(each, turn_marks=obj.turn_marks | {do.mark})
        else:
            game.update(each, marks=obj.marks | {do.mark})
        text = Text('{name} is now marked "{mark}".', "{name}は「{mark}」の状態になる。")
        game.say("mark", "608.2c", text(name=game.name(each), mark=term(do.mark)), context, each)
    announce_each(game, v.On.MARKED, ids, detail=do.mark)


@performs(v.ExtraTurn)
def _extra_turn(game: MagicGame, context: Context, do: v.ExtraTurn) -> None:
    for player in game.scope(context).players(do.player):
        game.state.extra_turns += (player,)
        text = Text(
            "{player} will take an extra turn after this one.",
            "{player}はこのターンの後に追加のターンを行う。",
        )
        game.say("effect", "500.7", text(player=game.name(player)), context, player)


@performs(v.ExtraCombat)
def _extra_combat(game: MagicGame, context: Context, do: v.ExtraCombat) -> None:
    game.state.extra_combats += 1
    text = Text("There will be another combat phase.", "追加の戦闘フェイズが1つ加わる。")
    game.say("effect", "500.8", text, context)
