"""Declaring attackers and blockers (508, 509): who may, and who must."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.board import InForce
from cardjudge.magic.model.happenings import Occurrence
from cardjudge.magic.rules.doubts import look_over
from cardjudge.magic.rules.game import Game
from cardjudge.magic.rules.perform import is_summoning_sick
from cardjudge.magic.rules.permanents import protection_from, set_tapped
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.wording import describe

Block = tuple[int, int]
"""A blocker and the attacker that it blocks."""

_NOT_A_CREATURE: Final = Text("it is not a creature on the battlefield", "戦場にあるクリーチャーではない")
_TAPPED: Final = Text("it is tapped", "タップ状態である")


def _because_of(ban: InForce) -> Text:
    return Text("{card} forbids it", "{card}の効果がある", card=ban.scope.context.origin.text)


def _why_not_attack(game: Game, id_: int, company: int) -> Illegal | None:
    board, traits = game.board, game.traits(id_)
    if not game.in_play(id_) or "Creature" not in traits.types:
        rule, why = "508.1a", _NOT_A_CREATURE
    elif traits.controller != game.state.active:
        rule, why = "508.1a", Text("it is not its controller's turn", "そのコントローラーのターンではない")
    elif game.obj(id_).tapped:
        rule, why = "508.1a", _TAPPED
    elif is_summoning_sick(game, id_):
        rule, why = (
            "302.6",
            Text("it came under its controller's control this turn, and has no haste", "召喚酔いしている"),
        )
    elif traits.has("defender") and not board.forbids(id_, v.Law.IGNORES_DEFENDER):
        rule, why = "702.3b", Text("it has defender", "防衛を持つ")
    elif ban := next(board.rules_on(id_, v.Law.CANT_ATTACK), None) or (
        None if company else board.forbids(id_, v.Law.CANT_ATTACK_ALONE)
    ):
        rule, why = "508.1c", _because_of(ban)
    elif bans := [
        each
        for each in board.rules_on(id_, v.Law.CANT_ATTACK_YOU)
        if each.scope.context.controller != traits.controller
    ]:
        rule, why = "508.1c", _because_of(bans[0])
    else:
        return None
    return Illegal(
        rule,
        Text(
            "{name} can't attack: {why}.", "{name}は、{why}ので攻撃できない。", name=game.name(id_), why=why
        ),
    )


def declare_attackers(game: Game, chosen: Sequence[int] | None, target: int | None = None) -> Flow[None]:
    """508.1. With no declaration, only the creatures that must attack do."""
    look_over(game)
    active = game.state.active
    obliged = [each for each in game.permanents if game.board.forbids(each, v.Law.MUST_ATTACK)]
    obliged = [
        each for each in obliged if not _why_not_attack(game, each, len(chosen or obliged) - (not chosen))
    ]
    attackers = obliged if chosen is None else list(dict.fromkeys(chosen))
    for each in attackers:
        if refusal := _why_not_attack(game, each, len(attackers) - 1):
            raise refusal
    for each in obliged:
        if each not in attackers:
            raise Illegal(
                "508.1d",
                Text("{name} has to attack.", "{name}は攻撃しなければならない。", name=game.name(each)),
            )
    target = 1 - active if target is None else target
    walker = game.in_play(target) and (
        game.is_a(target, "Battle")
        or (game.is_a(target, "Planeswalker") and game.traits(target).controller != active)
    )
    if target != 1 - active and not walker:
        raise Illegal(
            "508.1b",
            Text("{name} can't be attacked.", "{name}を攻撃することはできない。", name=game.name(target)),
        )
    if attackers:
        text = Text("{player} attacks {target} with {names}.", "{player}は{names}で{target}を攻撃する。")
        game.say(
            "attack",
            "508.1",
            text(player=game.name(active), target=game.name(target), names=game.names(attackers)),
        )
        set_tapped(
            game,
            [each for each in attackers if not game.traits(each).has("vigilance")],
            True,
            None,
            quietly=True,
        )
        for each in attackers:
            game.update(each, attacking=target)
        announce(game, [Occurrence(v.On.ATTACKS, each, active, (target,)) for each in attackers])
    yield from ()


def _attackers(game: Game) -> list[int]:
    return [each for each in game.permanents if game.obj(each).attacking is not None]


def _evasion(game: Game, blocker: int, attacker: int) -> Iterator[tuple[str, v.Keyword]]:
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
                lands = v.Each(
                    v.all_of("Land", keyword.filter or v.ANY_OBJECT, v.ControlledBy(v.DefendingPlayer()))
                )
                if game.scope(game.own_context(attacker)).refs(lands):
                    yield "702.14c", keyword
    if protection := protection_from(game, attacker, blocker):
        yield "702.16f", protection


def _why_not_block(game: Game, blocker: int, attacker: int) -> Illegal | None:
    board, traits = game.board, game.traits(blocker)
    if not game.in_play(blocker) or "Creature" not in traits.types:
        rule, why = "509.1a", _NOT_A_CREATURE
    elif traits.controller == game.state.active:
        rule, why = (
            "509.1a",
            Text("the defending player does not control it", "防御プレイヤーがコントロールしていない"),
        )
    elif game.obj(blocker).tapped:
        rule, why = "509.1a", _TAPPED
    elif not game.in_play(attacker) or game.obj(attacker).attacking is None:
        rule, why = "509.1a", Text("that is not attacking", "相手が攻撃していない")
    elif evasion := next(_evasion(game, blocker, attacker), None):
        rule, why = (
            evasion[0],
            Text("the attacker has {text}", "攻撃クリーチャーが{text}を持つ", text=describe(evasion[1])),
        )
    elif traits.has("shadow") and not game.traits(attacker).has("shadow"):
        rule, why = "702.28b", Text("it has shadow and the attacker does not", "自身だけがシャドーを持つ")
    elif ban := board.forbids(blocker, v.Law.CANT_BLOCK, attacker) or board.forbids(
        attacker, v.Law.CANT_BE_BLOCKED, blocker
    ):
        rule, why = "509.1b", _because_of(ban)
    else:
        return None
    text = Text("{name} can't block {attacker}: {why}.", "{name}は、{why}ので{attacker}をブロックできない。")
    return Illegal(rule, text(name=game.name(blocker), attacker=game.name(attacker), why=why))


def _limits(game: Game, id_: int, law: v.Law, unlimited: int) -> list[int]:
    return [
        unlimited if rule.amount is None else scope.amount(rule.amount)
        for rule, scope in game.board.rules_on(id_, law)
    ]


def _why_not_together(game: Game, blocks: Sequence[Block]) -> Illegal | None:
    """The restrictions on how many block, and are blocked."""
    blockers, attackers = [blocker for blocker, _ in blocks], [attacker for _, attacker in blocks]
    for attacker in dict.fromkeys(attackers):
        menace = game.traits(attacker).has("menace")
        least = max((2 if menace else 1, *_limits(game, attacker, v.Law.MIN_BLOCKERS, 2)))
        most = min((len(blocks), *_limits(game, attacker, v.Law.MAX_BLOCKERS, 1)))
        if not least <= attackers.count(attacker) <= most:
            text = Text(
                "{name} can't be blocked by {n:creature|creatures}.",
                "{name}を{n}体でブロックすることはできない。",
            )
            return Illegal(
                "702.111b" if menace else "509.1b",
                text(name=game.name(attacker), n=attackers.count(attacker)),
            )
    for blocker in dict.fromkeys(blockers):
        if blockers.count(blocker) > 1 + sum(_limits(game, blocker, v.Law.EXTRA_BLOCKS, len(blocks))):
            return Illegal(
                "509.1a",
                Text(
                    "{name} can't block that many.",
                    "{name}はそれほど多くをブロックできない。",
                    name=game.name(blocker),
                ),
            )
        if len(set(blockers)) == 1 and game.board.forbids(blocker, v.Law.CANT_BLOCK_ALONE):
            return Illegal(
                "509.1b",
                Text(
                    "{name} can't block alone.", "{name}は単独ではブロックできない。", name=game.name(blocker)
                ),
            )
    return None


def _obeyed(game: Game, blocks: Sequence[Block]) -> int:
    """How many requirements the blocks fulfil (509.1c)."""
    board = game.board
    total = sum(
        len(list(board.rules_on(each, v.Law.MUST_BE_BLOCKED)))
        for each in {attacker for _, attacker in blocks}
    )
    for blocker, attacker in blocks:
        for holder, law, other in ((blocker, v.Law.MUST_BLOCK, attacker), (attacker, v.Law.LURE, blocker)):
            total += sum(scope.fits(rule.filter, other) for rule, scope in board.rules_on(holder, law))
    return total


def _more_obedient(game: Game, blocks: list[Block]) -> list[Block] | None:
    """Legal blocks that differ in one or two creatures and fulfil more requirements."""
    laws = (v.Law.MUST_BLOCK, v.Law.MUST_BE_BLOCKED, v.Law.LURE)
    if not any(any(game.board.rules_on(each, law)) for each in game.permanents for law in laws):
        return None
    possible = [(a, b) for b in _attackers(game) for a in game.permanents if not _why_not_block(game, a, b)]
    now = _obeyed(game, blocks)
    pairs = (pair for pair in combinations(possible, 2) if pair[0][1] == pair[1][1])
    for added in (*((each,) for each in possible), *pairs):
        trial = [*(each for each in blocks if each[0] not in dict(added)), *added]
        if _obeyed(game, trial) > now and not _why_not_together(game, trial):
            return trial
    return None


def declare_blockers(game: Game, chosen: Sequence[Block] | None) -> Flow[None]:
    """509.1. With no declaration, only the blocks that are required are made."""
    look_over(game)
    blocks = list(dict.fromkeys(chosen or ()))
    for block in blocks:
        if refusal := _why_not_block(game, *block):
            raise refusal
    if refusal := _why_not_together(game, blocks):
        raise refusal
    while better := _more_obedient(game, blocks):
        if chosen is not None:
            blocker, attacker = next(each for each in better if each not in blocks)
            text = Text(
                "A requirement is not met: {name} could block {attacker}.",
                "ブロックの強制に従っていない。{name}は{attacker}をブロックできる。",
            )
            raise Illegal("509.1c", text(name=game.name(blocker), attacker=game.name(attacker)))
        blocks = better
    if chosen is None and blocks:
        text = Text(
            'Assumed: the blocks that are required are made like this. Give any others with "block".',
            "仮定：強制されるブロックは次のように行う。ほかのブロックは「block」で指定できる。",
        )
        game.assume("509.1c", text)
    occurrences: list[Occurrence] = []
    for blocker in dict(blocks):
        blocked = tuple(attacker for each, attacker in blocks if each == blocker)
        game.update(blocker, blocking=blocked, is_blocking=True)
        text = Text(
            "{name} blocks {names}.",
            "{name}は{names}をブロックする。",
            name=game.name(blocker),
            names=game.names(blocked),
        )
        game.say("block", "509.1", text, None, blocker)
        occurrences.append(Occurrence(v.On.BLOCKS, blocker, 1 - game.state.active, blocked))
    for attacker in _attackers(game):
        blockers = tuple(blocker for blocker, each in blocks if each == attacker)
        game.update(attacker, blocked=bool(blockers))
        occurrences.append(
            Occurrence(v.On.BLOCKED if blockers else v.On.UNBLOCKED, attacker, game.state.active, blockers)
        )
    announce(game, occurrences)
    yield from ()
