"""Instructions that choose among, repeat or put off other instructions."""

from dataclasses import replace

from cardjudge.judge.table import Choice, Question
from cardjudge.kernel.decision import CHANCE, Decision, Flow
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import BLANK, PLAYERS
from cardjudge.magic.model.state import Context, Occurrence, Pending
from cardjudge.magic.rules import asking
from cardjudge.magic.rules.chance import toss, uncover
from cardjudge.magic.rules.counters import put_counters
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.instructions.cards import MOST_PERMANENTS, TooLarge, create_tokens
from cardjudge.magic.rules.perform import (
    amount,
    candidates,
    existing,
    is_doable,
    perform,
    performs,
    permanents,
)
from cardjudge.magic.rules.targets import is_possible
from cardjudge.magic.rules.triggers import announce, delay, wait
from cardjudge.magic.rules.unread_text import doubt
from cardjudge.magic.rules.zones import move
from cardjudge.magic.text import describe_condition, describe_script, term
from cardjudge.magic.vocabulary.inside import words_in
from cardjudge.magic.vocabulary.keyword_actions import NATIVE, SCRIPTS


@performs(v.If)
def _if(game: MagicGame, context: Context, do: v.If) -> Flow[None]:
    holds = game.scope(context).holds(do.condition)
    if not holds and not do.otherwise and not context.copiable:
        text = Text(
            "This is not so, and that part does nothing: {text}.",
            "「{text}」を満たさないので、その部分は何もしない。",
        )
        game.say("nothing", "608.2c", text(text=describe_condition(do.condition)), context)
    yield from perform(game, context, do.then if holds else do.otherwise)


@performs(v.May)
def _may(game: MagicGame, context: Context, do: v.May) -> Flow[None]:
    if not (yield from _offer(game, context, do)):
        yield from perform(game, context, do.otherwise)


def _offer(game: MagicGame, context: Context, do: v.May) -> Flow[bool]:
    # 118.12: with something hanging on it, it is a cost, and must be done in full.
    for player in game.scope(context).players(do.player):
        done = all(is_doable(game, context, each) for each in (do.do if do.otherwise else do.do[:1]))
        if done and not do.must and (original := _original_to_copy(do, context)):
            done = yield from _choose_original(game, context, player, original, do.do[0])
        elif done and not do.must:
            text = Text("does {player} do this? {text}", "{player}はこれを行いますか？ {text}")
            text = text(player=game.name(player), text=describe_script(do.do))
            done = yield from asking.confirm(game, player, text, "608.2d", context)
        if done:
            yield from perform(game, context, (*do.do, *do.then))
            return True
    return False


def _original_to_copy(do: v.May, context: Context) -> v.Pick | None:
    """The choice in "you may have this enter as a copy of ...". To name it is to say yes."""
    pick = next((each.of for each in walk((do.do, do.then)) if isinstance(each, v.BecomeCopy)), None)
    is_open = pick in words_in(do.do[0]) and pick not in context.picks
    return pick if isinstance(pick, v.Pick) and is_open and pick.by == do.player and pick.most == 1 else None


def _choose_original(
    game: MagicGame, context: Context, player: int, pick: v.Pick, copying: v.Instruction
) -> Flow[bool]:
    pool, named = candidates(game, context, pick, player, copying), game.given.targets
    chosen = [each for each in named[0] if each in pool][:1] if named else []
    if named and chosen:  # it is no target, but is often written as one
        named.pop(0)
    else:
        text = Text("choose what to copy, if anything.", "コピーするなら、コピー元を選んでください。")
        chosen = yield from asking.choose_some(game, player, text, "707.5", pool, 0, 1, context)
    if chosen:
        context.picks[pick] = tuple(chosen)
    return bool(chosen)


def _option(number: int, script: v.Script) -> Choice:
    """It can be picked by its number, or by a keyword, colour or type in it."""
    words = [str(number)]
    for word in walk(script):
        if isinstance(word, v.Keyword):
            words += (word.name, term(word.name).ja)
        elif isinstance(word, v.PutCounters):
            words.append(word.kind)
        elif isinstance(word, v.SetPT):
            words.append(f"{word.power}/{word.toughness}")
        elif isinstance(word, v.Tap | v.Untap):
            words.append(type(word).__name__.lower())
        elif isinstance(word, v.Color) or (isinstance(word, str) and word in v.CREATURE_TYPES | v.LAND_TYPES):
            words.append(word)
    return Choice(describe_script(script), tuple(words))


@performs(v.Either)
def _either(game: MagicGame, context: Context, do: v.Either) -> Flow[None]:
    modes = game.given.modes
    if modes and modes[0] <= len(do.options):
        script = do.options[modes.pop(0) - 1]
    else:
        numbered = list(enumerate(do.options, 1))
        doable = [each for each in numbered if all(is_doable(game, context, first) for first in each[1][:1])]
        options = [(each, _option(number, each)) for number, each in doable or numbered]
        text = Text("choose one.", "1つを選んでください。")
        player = game.scope(context).one_player(do.player)
        script = yield from asking.choose(game, player, text, "608.2d", options, context)
    yield from perform(game, context, script)


def choose_modes(game: MagicGame, context: Context, modal: v.Modal) -> Flow[list[int] | None]:
    """700.2. The modes, from 1. None if too few can be chosen, or the action names ones that it may not."""
    least, most = amount(game, context, modal.least), amount(game, context, modal.most)
    if "entwine" in (context.paid or ()):  # 702.42a
        game.given.modes = []
        return list(range(1, len(modal.modes) + 1))
    if game.given.modes:
        named, game.given.modes = game.given.modes, []
        allowed = least <= len(named) <= most and max(named) <= len(modal.modes)
        return sorted(named) if allowed and (modal.repeats or len(set(named)) == len(named)) else None
    possible = [number for number, mode in enumerate(modal.modes, 1) if is_possible(game, context, mode)]
    chosen: list[int] = []
    batch = asking.new_batch(game)
    while len(chosen) < most and (left := [each for each in possible if modal.repeats or each not in chosen]):
        options = [(each, Choice(describe_script(modal.modes[each - 1]), (str(each),))) for each in left]
        if len(chosen) >= least:
            options.append((0, asking.NO_MORE))
        text = Text("choose a mode.", "モードを選んでください。")
        mode = yield from asking.choose(
            game, context.controller, text, "700.2", options, context, batch=batch
        )
        if not mode:
            break
        chosen.append(mode)
    return sorted(chosen) if len(chosen) >= least else None


@performs(v.Modal)
def _late_modal(game: MagicGame, context: Context, do: v.Modal) -> Flow[None]:
    """Modes inside a condition or a choice are chosen when they are reached."""
    for mode in (yield from choose_modes(game, context, do)) or ():
        yield from perform(game, context, do.modes[mode - 1])


def _in_own_round(game: MagicGame, context: Context, script: v.Script, affected: int | None) -> Flow[None]:
    picks, outer = context.picks.copy(), context.affected
    context.affected = affected
    yield from perform(game, context, script)
    context.picks, context.affected = picks, outer


@performs(v.ForEach)
def _for_each(game: MagicGame, context: Context, do: v.ForEach) -> Flow[None]:
    members, first = game.scope(context).refs(do.of), do.do[0] if len(do.do) == 1 else None
    if isinstance(first, v.CreateToken) and {v.Pick, v.Same}.isdisjoint(map(type, words_in(first))):
        yield from create_tokens(game, context, first, members)  # 608.2f
        return
    offers, rest = [], do.do
    while len(rest) == 1 and isinstance(rest[0], v.May) and rest[0].otherwise:
        offers.append(rest[0])
        rest = rest[0].otherwise
    if len(rest) == 1 and isinstance(rest[0], _REMOVALS) and _is_alike_for_all(rest[0]):
        # 608.2f: each "unless" is settled first, and then all the others go at the same time.
        group = v.Same(v.Affected())
        unpaid = []
        if isinstance(do.of, v.Same):  # "the rest" leaves out what has been moved already
            members = list(filter(game.exists, context.picks[do.of]))
        for each in sorted(members, key=lambda each: game.controller(each) != game.state.active):
            if not (yield from _is_bought_off(game, context, offers, each)):
                unpaid.append(each)
        context.picks[group] = tuple(unpaid)
        yield from perform(game, context, rewrite(rest, lambda word: group if word == v.Affected() else word))
        return
    ordered = any(isinstance(word, (*_REMOVALS, v.CreateToken, v.Manifest, v.Fight)) for word in walk(do.do))
    while members:
        each = (yield from _next_member(game, context, members)) if ordered else members[0]
        members.remove(each)
        yield from _in_own_round(game, context, do.do, each)


_REMOVALS = (v.Sacrifice, v.Destroy, v.Move)


def _is_alike_for_all(do: v.Sacrifice | v.Destroy | v.Move) -> bool:
    return do.what == v.Affected() and (isinstance(do, v.Sacrifice) or list(walk(do)).count(do.what) == 1)


def _is_bought_off(game: MagicGame, context: Context, offers: list[v.May], member: int) -> Flow[bool]:
    for offer in offers:
        if (yield from _offer(game, replace(context.copy(), affected=member), offer)):
            return True
    return False


def _next_member(game: MagicGame, context: Context, members: list[int]) -> Flow[int]:
    """608.2f: the active player's come first, in the order that the ability's controller chooses."""
    first = [each for each in members if game.controller(each) == game.state.active] or members
    text = Text("for which is this done next?", "次にどれについて処理しますか？")
    return (yield from asking.choose_one(game, context.controller, text, "608.2f", first, context))


@performs(v.Repeat)
def _repeat(game: MagicGame, context: Context, do: v.Repeat) -> Flow[None]:
    times = amount(game, context, do.times)
    if times > MOST_PERMANENTS:
        raise TooLarge
    for _ in range(times):
        yield from _in_own_round(game, context, do.do, context.affected)


@performs(v.Let)
def _let(game: MagicGame, context: Context, do: v.Let) -> None:
    context.x = amount(game, context, do.amount)


@performs(v.RollDie)
def _roll(game: MagicGame, context: Context, do: v.RollDie) -> Flow[None]:
    text, faces = Text("what does the die show?", "サイコロの出目はいくつですか？"), range(1, do.sides + 1)
    if do.sides == 6:
        choices = tuple(choice for _, choice in asking.number_options(faces))
        result: int = yield Decision(CHANCE, "die", faces, Question(text, "706.1", choices, is_die=True))
    else:
        result = yield from asking.choose_number(game, CHANCE, text, "706.1", faces, context)
    game.say("roll", "706.2", Text("The die shows {n}.", "出目は{n}。", n=result), context, amount=result)
    context.that_much = result
    announce(game, [Occurrence(v.On.ACTS, None, context.controller, amount=result, detail="roll")])
    for least, most, script in do.table:
        if least <= result <= most:
            yield from perform(game, context, script)


_SIDES = Choice(Text("Heads", "表が出る"), ("heads",)), Choice(Text("Tails", "裏が出る"), ("tails",))
_CALLED_SIDES = (
    Choice(Text("The flip is won", "コイン投げに勝つ"), ("win",)),
    Choice(Text("The flip is lost", "コイン投げに負ける"), ("lose",)),
)


@performs(v.FlipCoin)
def _flip(game: MagicGame, context: Context, do: v.FlipCoin) -> Flow[None]:
    sides = list(zip((True, False), _CALLED_SIDES if do.called else _SIDES, strict=True))
    text = Text("how does the coin fall?", "コイン投げの結果はどちらですか？")
    won = yield from toss(game, text, "705.2", sides, context)
    game.say("coin", "705.2", Text("{side}.", "{side}。", side=sides[not won][1].text), context)
    yield from perform(game, context, do.win if won else do.lose)


@performs(v.Later)
def _later(game: MagicGame, context: Context, do: v.Later) -> None:
    delay(game, do, context)
    text = Text("A delayed trigger is set: {text}", "遅延誘発型能力が作られる：{text}")
    game.say("effect", "603.7", text(text=describe_script((do,))), context)


@performs(v.Reflexive)
def _reflexive(game: MagicGame, context: Context, do: v.Reflexive) -> None:
    own = replace(context.copy(), copiable=False)
    if do.condition is not None and not game.scope(own).holds(do.condition):
        text = Text(
            "Nothing triggers, because this is not so: {test}.",
            "次の条件を満たしていないので、何も誘発しない：{test}。",
        )
        game.say("no_trigger", "603.4", text(test=describe_condition(do.condition)), context)
        return
    wait(game, Pending(own, ((own.part, do.do),), do.condition), "603.12", describe_script(do.do))


@performs(v.Act)
def _act(game: MagicGame, context: Context, do: v.Act) -> Flow[None]:
    count = amount(game, context, do.amount)
    has_subject = do.subject is not None or do.name in _OF_ITSELF
    for subject in game.scope(context).refs(do.subject or v.This()) if has_subject else [None]:
        player = context.controller
        if do.name in NATIVE:
            yield from _act_natively(game, context, do.name, count, subject)
        elif do.name not in SCRIPTS:
            doubt(game, context.origin, do.name.capitalize())
        elif do.name != "scry" or any(
            game.obj(each).card is not BLANK for each in game.state.piles[v.Zone.LIBRARY, player]
        ):
            yield from _in_own_round(game, context, SCRIPTS[do.name](count, do.detail), subject)
        announce(game, [Occurrence(v.On.ACTS, subject, player, amount=count, detail=do.name)])


_OF_ITSELF = ("explore", "connive", "adapt", "monstrosity", "endure", "exert", "harness")


def _act_natively(
    game: MagicGame, context: Context, name: str, count: int, subject: int | None
) -> Flow[None]:
    player = context.controller
    if name == "proliferate":  # 701.34a
        able = [each for each in (*game.permanents, *PLAYERS) if game.obj(each).counters]
        able.sort(key=lambda each: game.controller(each) != player)
        mine = sum(game.controller(each) == player for each in able)
        text = Text("choose what gets more counters.", "カウンターを増やすものを選んでください。")
        for each in (
            yield from asking.choose_some(game, player, text, "701.34a", able, 0, None, context, mine)
        ):
            for counters in game.obj(each).counters:
                yield from put_counters(game, {each: 1}, counters.kind, context)
    elif name == "collect evidence":  # 701.59a
        cards = existing(game, context, v.Each(v.OwnedBy(), v.Zone.GRAVEYARD))
        cards.sort(key=lambda each: not game.traits(each).mana_value)
        text = Text(
            "exile cards with mana value {n} or more in all.",
            "マナ総量の合計が{n}以上になるようにカードを追放してください。",
        )
        worth = {each: game.traits(each).mana_value for each in cards}
        evidence = yield from asking.choose_total(game, context, text(n=count), "701.59a", worth, count)
        yield from move(game, evidence, v.Zone.EXILE, context)
    elif name == "clash":  # 701.30
        for who in PLAYERS:
            yield from uncover(game, who, 1)
        own, theirs = (v.StatOf(v.Stat.MANA_VALUE, v.Top(1, who)) for who in (v.You(), v.Opponent()))
        context.that_much = int(amount(game, context, own) > amount(game, context, theirs))
        for who in (player, 1 - player):
            yield from perform(game, Context(context.source, who, context.origin), (v.Act("scry"),))
    elif subject is not None:  # 702.95c
        pair = [each for each in (*permanents(game, context, v.This()), subject) if game.in_play(each)]
        if len(pair) == 2 and all(
            game.obj(each).partner is None and game.is_a(each, "Creature") for each in pair
        ):
            game.update(pair[0], partner=pair[1])
            game.update(pair[1], partner=pair[0])
            text = Text("{names} are paired.", "{names}は組になる。")
            game.say("mark", "702.95a", text(names=game.names(pair)), context)
