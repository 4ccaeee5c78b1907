"""Declaring attackers and blockers (508, 509): who may, and who must."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, islice
from typing import Final

from cardjudge.judge.table import Choice
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text, joined
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Occurrence
from cardjudge.magic.rules.asking import choose, words_for
from cardjudge.magic.rules.defenders import choose_defender, defenders
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.perform import is_summoning_sick
from cardjudge.magic.rules.permanents import protection_from, set_tapped
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.rules.unread_text import look_over
from cardjudge.magic.text import describe

Block = tuple[int, int]
"""A blocker and the attacker that it blocks."""

_MOST_TRIALS: Final = 2_000
"""How many partial blocks are looked at in search of those that obey the requirements."""
_NOT_A_CREATURE: Final = Text("it is not a creature on the battlefield", "戦場にあるクリーチャーではない")
_TAPPED: Final = Text("it is tapped", "タップ状態である")


def _bar_to_attack(game: MagicGame, id_: int, company: int) -> tuple[str, Text] | None:
    """The rule and the reason why it can't attack along with `company` others."""
    board, traits = game.board, game.traits(id_)
    if not game.in_play(id_) or "Creature" not in traits.types:
        return "508.1a", _NOT_A_CREATURE
    if traits.controller != game.state.active:
        return "508.1a", Text("it is not its controller's turn", "そのコントローラーのターンではない")
    if game.obj(id_).tapped:
        return "508.1a", _TAPPED
    if is_summoning_sick(game, id_):
        why = Text("it came under its controller's control this turn, and has no haste", "召喚酔いしている")
        return "302.6", why
    if traits.has("defender") and not board.forbids(id_, v.Law.IGNORES_DEFENDER):
        return "702.3b", Text("it has defender", "防衛を持つ")
    if ban := next(board.rules_on(id_, v.Law.CANT_ATTACK), None):
        return "508.1c", ban.forbids_it
    if not company and (ban := board.forbids(id_, v.Law.CANT_ATTACK_ALONE)):
        return "508.1c", ban.forbids_it
    for ban in board.rules_on(id_, v.Law.CANT_ATTACK_YOU):
        if ban.context.controller != traits.controller:
            return "508.1c", ban.forbids_it
    return None


def declare_attackers(game: MagicGame, chosen: Sequence[int] | None, target: int | None = None) -> Flow[None]:
    """508.1. With no declaration, only the creatures that must attack do."""
    look_over(game)
    active = game.state.active
    obliged = [each for each in game.permanents if game.board.forbids(each, v.Law.MUST_ATTACK)]
    company = len(chosen or obliged) - (not chosen)
    obliged = [each for each in obliged if not _bar_to_attack(game, each, company)]
    attackers = obliged if chosen is None else list(dict.fromkeys(chosen))
    for each in attackers:
        if bar := _bar_to_attack(game, each, len(attackers) - 1):
            text = Text("{name} can't attack: {why}.", "{name}は、{why}ので攻撃できない。")
            raise Illegal(bar[0], text(name=game.name(each), why=bar[1]))
    for each in obliged:
        if each not in attackers:
            text = Text("{name} has to attack.", "{name}は攻撃しなければならない。")
            raise Illegal("508.1d", text(name=game.name(each)))
    if target is not None and target not in defenders(game):
        text = Text("{name} can't be attacked.", "{name}を攻撃することはできない。")
        raise Illegal("508.1b", text(name=game.name(target)))
    aims = dict.fromkeys(attackers, 1 - active if target is None else target)
    for each in attackers if chosen is None else ():
        aims[each] = yield from choose_defender(game, each, "508.1b")
    for aim in dict.fromkeys(aims.values()):
        text = Text("{player} attacks {target} with {names}.", "{player}は{names}で{target}を攻撃する。")
        names = game.names(each for each in attackers if aims[each] == aim)
        game.say("attack", "508.1", text(player=game.name(active), target=game.name(aim), names=names))
    if attackers:
        tapping = [each for each in attackers if not game.traits(each).has("vigilance")]
        set_tapped(game, tapping, True, None, quietly=True)
        for each in attackers:
            game.update(each, attacking=aims[each])
        announce(game, [Occurrence(v.On.ATTACKS, each, active, (aims[each],)) for each in attackers])


def _evasion(game: MagicGame, blocker: int, attacker: int) -> Iterator[tuple[str, v.Keyword]]:
    """The attacker's keywords that keep this blocker off."""
    wall, runner = game.traits(blocker), game.traits(attacker)
    artifact = "Artifact" in wall.types
    for _, keyword in runner.having(v.Keyword):
        match keyword.name:
            case "flying" if not (wall.has("flying") or wall.has("reach")):
                yield "702.9b", keyword
            case "fear" if not (artifact or v.Color.BLACK in wall.colors):
                yield "702.36b", keyword
            case "intimidate" if not (artifact or wall.colors & runner.colors):
                yield "702.13b", keyword
            case "shadow" if game.board.forbids(blocker, v.Law.BLOCKS_SHADOW):
                continue
            case "landwalk" if any(
                v.Is(each.rule.detail or "") == keyword.filter
                for each in game.board.rules_on(attacker, v.Law.LANDWALK_IGNORED)
            ):
                continue
            case "shadow" | "horsemanship" if not wall.has(keyword.name):
                yield "702.28b" if keyword.name == "shadow" else "702.31b", keyword
            case "skulk" if (wall.power or 0) > (runner.power or 0):
                yield "702.118b", keyword
            case "landwalk":
                lands = v.all_of("Land", keyword.filter or v.ANY_OBJECT, v.ControlledBy(v.DefendingPlayer()))
                if game.scope(game.own_context(attacker)).refs(v.Each(lands)):
                    yield "702.14c", keyword
    if protection := protection_from(game, attacker, blocker):
        yield "702.16f", protection


def _bar_to_block(game: MagicGame, blocker: int, attacker: int) -> tuple[str, Text] | None:
    board, traits = game.board, game.traits(blocker)
    if not game.in_play(blocker) or "Creature" not in traits.types:
        return "509.1a", _NOT_A_CREATURE
    if traits.controller == game.state.active:
        why = Text("the defending player does not control it", "防御プレイヤーがコントロールしていない")
        return "509.1a", why
    if game.obj(blocker).tapped:
        return "509.1a", _TAPPED
    if not game.in_play(attacker) or game.obj(attacker).attacking is None:
        return "509.1a", Text("that is not attacking", "相手が攻撃していない")
    for rule, keyword in _evasion(game, blocker, attacker):
        return rule, Text("the attacker has {text}", "攻撃クリーチャーが{text}を持つ", text=describe(keyword))
    if traits.has("shadow") and not game.traits(attacker).has("shadow"):
        return "702.28b", Text("it has shadow and the attacker does not", "自身だけがシャドーを持つ")
    ban = board.forbids(blocker, v.Law.CANT_BLOCK, attacker)
    ban = ban or board.forbids(attacker, v.Law.CANT_BE_BLOCKED, blocker)
    return ("509.1b", ban.forbids_it) if ban else None


def _limits(game: MagicGame, id_: int, law: v.Law, unlimited: int) -> list[int]:
    return [
        unlimited if rule.amount is None else scope.amount(rule.amount)
        for rule, scope in game.board.rules_on(id_, law)
    ]


def _blockers_allowed(game: MagicGame, attacker: int) -> range:
    least = max((1 + game.traits(attacker).has("menace"), *_limits(game, attacker, v.Law.MIN_BLOCKERS, 2)))
    return range(least, min((len(game.permanents), *_limits(game, attacker, v.Law.MAX_BLOCKERS, 1))) + 1)


def _why_not_together(game: MagicGame, blocks: Sequence[Block]) -> Illegal | None:
    """The restrictions on how many block, and are blocked."""
    blockers, attackers = [blocker for blocker, _ in blocks], [attacker for _, attacker in blocks]
    for attacker in dict.fromkeys(attackers):
        if attackers.count(attacker) not in _blockers_allowed(game, attacker):
            text = Text(
                "{name} can't be blocked by {n:creature|creatures}.",
                "{name}を{n}体でブロックすることはできない。",
            )
            rule = "702.111b" if game.traits(attacker).has("menace") else "509.1b"
            return Illegal(rule, text(name=game.name(attacker), n=attackers.count(attacker)))
    for blocker in dict.fromkeys(blockers):
        if blockers.count(blocker) > 1 + sum(_limits(game, blocker, v.Law.EXTRA_BLOCKS, len(blocks))):
            text = Text("{name} can't block that many.", "{name}はそれほど多くをブロックできない。")
            return Illegal("509.1a", text(name=game.name(blocker)))
        if len(set(blockers)) == 1 and game.board.forbids(blocker, v.Law.CANT_BLOCK_ALONE):
            text = Text("{name} can't block alone.", "{name}は単独ではブロックできない。")
            return Illegal("509.1b", text(name=game.name(blocker)))
    return None


def _obeyed(game: MagicGame, blocks: Sequence[Block]) -> int:
    """How many requirements the blocks fulfil (509.1c)."""
    board = game.board
    blocked = {attacker for _, attacker in blocks}
    total = sum(len(list(board.rules_on(each, v.Law.MUST_BE_BLOCKED))) for each in blocked)
    for blocker, attacker in blocks:
        total += sum(scope.fits(rule.filter, blocker) for rule, scope in board.rules_on(attacker, v.Law.LURE))
    for blocker in dict(blocks):
        for rule, scope in board.rules_on(blocker, v.Law.MUST_BLOCK):
            total += any(scope.fits(rule.filter, attacker) for each, attacker in blocks if each == blocker)
    return total


def _most_obedient(game: MagicGame, best: int) -> tuple[list[tuple[Block, ...]], bool]:
    """The legal blocks that fulfil the most requirements with no block to spare, and whether that is all.

    Only those that fulfil at least `best` are looked for.
    """
    board, laws = game.board, (v.Law.MUST_BLOCK, v.Law.MUST_BE_BLOCKED, v.Law.LURE)
    if not any(any(board.rules_on(each, law)) for each in game.permanents for law in laws):
        return [] if best else [()], True
    allowed = {each: _blockers_allowed(game, each) for each in game.attackers}
    bounty = {each: len(list(board.rules_on(each, v.Law.MUST_BE_BLOCKED))) for each in allowed}
    possible = [(a, b) for a in game.permanents for b in allowed if not _bar_to_block(game, a, b)]
    needs_company = any(board.forbids(each, v.Law.CANT_BLOCK_ALONE) for each in dict(possible))
    wanted = {block[1] for block in possible if needs_company or _obeyed(game, [block])}

    def merit(blocks: tuple[Block, ...]) -> int:
        """The requirements that one creature's blocks fulfil whatever the others do."""
        return _obeyed(game, blocks) - sum(bounty[attacker] for _, attacker in blocks)

    menus: list[dict[tuple[Block, ...], int]] = []
    is_all = True
    for blocker in dict(possible):
        own = [block for block in possible if block[0] == blocker and block[1] in wanted]
        sizes = range(1, 2 + sum(_limits(game, blocker, v.Law.EXTRA_BLOCKS, len(own))))
        sets = list(islice((each for size in sizes for each in combinations(own, size)), _MOST_TRIALS))
        is_all &= len(sets) < _MOST_TRIALS
        menus.append({each: merit(each) for each in (*sets, ())})
    menus.sort(key=lambda menu: -max(menu.values()))
    hopes = list(accumulate((max(menu.values()) for menu in reversed(menus)), initial=sum(bounty.values())))
    found: list[tuple[Block, ...]] = [] if best else [()]
    trials: list[tuple[int, tuple[Block, ...], int]] = [(0, (), 0)]
    for _ in range(_MOST_TRIALS):
        if not trials:
            break
        done, blocks, score = trials.pop()
        if score + hopes[len(menus) - done] < best:
            continue
        if done == len(menus):
            if (obeyed := _obeyed(game, blocks)) >= best and not _why_not_together(game, blocks):
                found, best = [*found, blocks] if obeyed == best else [blocks], obeyed
            continue
        menu, blocked = menus[done], [attacker for _, attacker in blocks]
        is_lonely = needs_company and len(dict(blocks)) < 2
        for more in sorted(menu, key=menu.__getitem__, reverse=True)[::-1]:  # the best is tried first
            if all(  # a block that fulfils nothing by itself can only make up the numbers
                blocked.count(block[1]) + 1 < allowed[block[1]].stop
                and (menu[block,] or is_lonely or blocked.count(block[1]) < allowed[block[1]].start)
                for block in more
            ):
                trials.append((done + 1, blocks + more, score + menu[more]))
    sets_found = [set(each) for each in found]
    return [each for each in found if not any(map(set(each).__gt__, sets_found))], is_all and not trials


def _blocks_option(game: MagicGame, blocks: Sequence[Block]) -> Choice:
    text = Text("{name} blocks {attacker}", "{name}が{attacker}をブロック")
    # No label comes first, where it would outrank the same label in another option.
    words = tuple(word for block in blocks for each in block for word in words_for(game, each))
    shown = joined(text(name=game.name(a), attacker=game.name(b)) for a, b in blocks)
    return Choice(shown, ("block", *words))


def declare_blockers(game: MagicGame, chosen: Sequence[Block] | None) -> Flow[None]:
    """509.1. With no declaration, only the blocks that are required are made."""
    look_over(game)
    blocks = list(dict.fromkeys(chosen or ()))
    for blocker, attacker in blocks:
        if bar := _bar_to_block(game, blocker, attacker):
            text = Text(
                "{name} can't block {attacker}: {why}.", "{name}は、{why}ので{attacker}をブロックできない。"
            )
            raise Illegal(bar[0], text(name=game.name(blocker), attacker=game.name(attacker), why=bar[1]))
    if refusal := _why_not_together(game, blocks):
        raise refusal
    ways, is_all = _most_obedient(game, 0 if chosen is None else _obeyed(game, blocks) + 1)
    if chosen is None:
        blocks = list(ways[0])
        if len(ways) > 1:
            text = Text("How are the required blocks made?", "強制されるブロックをどのように行いますか？")
            beyond = None if is_all else Text("further ways to block", "ほかのブロックのしかた")
            options = [(list(each), _blocks_option(game, each)) for each in ways]
            blocks = yield from choose(game, 1 - game.state.active, text, "509.1c", options, beyond=beyond)
    elif ways:
        missing = [each for each in ways[0] if each not in blocks]
        blocker, attacker = max(missing, key=lambda each: _obeyed(game, [*blocks, each]))
        text = Text(
            "A requirement is not met: {name} could block {attacker}.",
            "ブロックの強制に従っていない。{name}は{attacker}をブロックできる。",
        )
        raise Illegal("509.1c", text(name=game.name(blocker), attacker=game.name(attacker)))
    occurrences: list[Occurrence] = []
    for blocker in dict(blocks):
        blocked = tuple(attacker for each, attacker in blocks if each == blocker)
        game.update(blocker, blocking=blocked, is_blocking=True)
        text = Text("{name} blocks {names}.", "{name}は{names}をブロックする。")
        game.say("block", "509.1", text(name=game.name(blocker), names=game.names(blocked)), None, blocker)
        occurrences.append(Occurrence(v.On.BLOCKS, blocker, 1 - game.state.active, blocked))
    for attacker in game.attackers:
        blockers = tuple(blocker for blocker, each in blocks if each == attacker)
        game.update(attacker, blocked=bool(blockers))
        on = v.On.BLOCKED if blockers else v.On.UNBLOCKED
        occurrences.append(Occurrence(on, attacker, game.state.active, blockers))
    announce(game, occurrences)
