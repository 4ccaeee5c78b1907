"""The combat damage step (510): who deals damage when, and how each creature divides it."""

from collections.abc import Sequence
from typing import Final

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.rules import asking
from cardjudge.magic.rules.damage import Hit, deal_damage
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.stack import settle
from cardjudge.magic.rules.unread_text import look_over

_HOW_MUCH: Final = Text("how much damage is assigned to {name}?", "{name}に何点のダメージを割り振りますか？")
_OTHER_SHARES: Final = Text(
    "further ways to divide the damage of {name}", "{name}のダメージのほかの割り振り方"
)


def deal_combat_damage(game: MagicGame) -> Flow[None]:
    look_over(game)
    quick = [each for each in _fighters(game) if game.traits(each).has_any("first strike", "double strike")]
    if quick:  # 510.4
        yield from _strike(game, quick)
        yield from settle(game)
    if not game.over:
        done = [each for each in quick if not game.traits(each).has("double strike")]
        yield from _strike(game, [each for each in _fighters(game) if each not in done])


def _fighters(game: MagicGame) -> list[int]:
    return [obj.id for obj in map(game.obj, game.permanents) if obj.attacking is not None or obj.blocking]


def _strike(game: MagicGame, creatures: list[int]) -> Flow[None]:
    hits: list[Hit] = []
    # 702.19b: a trampler counts what the others assign. So it goes last, and one with a single blocker,
    # which has to make up whatever that still lacks, last of all.
    tramplers = [each for each in creatures if game.traits(each).has("trample") and game.obj(each).blocked]
    tramplers.sort(key=lambda each: len(_foes(game, each)) == 1)
    order = [each for each in creatures if each not in tramplers] + tramplers
    for number, each in enumerate(order, 1):
        hits += yield from _assign(game, each, hits, order[number:] if each in tramplers else [])
    hits.sort(key=lambda hit: creatures.index(hit.source or 0))
    yield from deal_damage(game, hits, combat=True)  # 510.2


def _foes(game: MagicGame, id_: int) -> list[int]:
    foes = [each for each in game.permanents if id_ in game.obj(each).blocking]
    return foes + [each for each in game.obj(id_).blocking if each in game.attackers]


def _total(game: MagicGame, id_: int) -> int:
    traits, board = game.traits(id_), game.board
    total = (traits.toughness if board.forbids(id_, v.Law.DAMAGE_BY_TOUGHNESS) else traits.power) or 0
    return 0 if board.forbids(id_, v.Law.ASSIGNS_NO_DAMAGE) else max(0, total)


def _assign(game: MagicGame, id_: int, so_far: list[Hit], later: list[int]) -> Flow[list[Hit]]:
    """510.1. `later` are the tramplers that are still to assign theirs."""
    obj, traits, board, total = game.obj(id_), game.traits(id_), game.board, _total(game, id_)
    if not total:
        return []
    attacked = obj.attacking if obj.attacking is not None and game.exists(obj.attacking) else None
    if obj.blocked and attacked is not None and (option := board.forbids(id_, v.Law.MAY_ASSIGN_UNBLOCKED)):
        text = Text(
            "does {name} assign its damage as if unblocked?",
            "{name}はブロックされなかったかのようにダメージを割り振りますか？",
            name=game.name(id_),
        )
        if (yield from asking.confirm(game, traits.controller, text, "510.1c", option.context)):
            return [Hit(id_, attacked, total)]
    behind = attacked if not obj.blocked or traits.has("trample") else None  # 510.1b, 702.19b
    return (yield from _divide(game, id_, total, behind, so_far, later))


def _lethal(game: MagicGame, source: int, foe: int, so_far: Sequence[Hit]) -> int:
    """702.19b, 702.2c"""
    others = [hit for hit in so_far if hit.target == foe and hit.amount]
    if any(game.traits(hit.source or 0).has("deathtouch") for hit in others):
        return 0
    taken = game.obj(foe).damage + sum(hit.amount for hit in others)
    needed = max(0, (game.traits(foe).toughness or 0) - taken)
    return min(needed, 1) if game.traits(source).has("deathtouch") else needed


def _divide(
    game: MagicGame, id_: int, left: int, behind: int | None, so_far: list[Hit], later: list[int]
) -> Flow[list[Hit]]:
    """By default each foe in turn gets lethal damage, and the last recipient the rest.

    A `pick` that names a foe puts it next, and gives it lethal damage unless a number follows.
    """
    context, foes = game.own_context(id_), _foes(game, id_)
    player, rule = context.controller, "510.1c" if behind is None else "702.19b"
    sharing = {each: theirs for each in later if set(theirs := _foes(game, each)) & set(foes)}
    coming = [
        Hit(each, theirs[0], _total(game, each)) for each, theirs in sharing.items() if len(theirs) == 1
    ]
    needed = {foe: _lethal(game, id_, foe, so_far + coming) for foe in foes}
    hits: list[Hit] = []
    while foes and left:
        named = (
            (yield from asking.pinned(player, asking.object_options(game, foes))) if len(foes) > 1 else None
        )
        foe = foes.pop(0 if named is None else foes.index(named))
        share: int | None = left
        if foes or (behind is not None and all(hit.amount >= needed[hit.target] for hit in hits)):
            usual = min(left, _lethal(game, id_, foe, so_far))
            legal = range(0 if foes else min(left, needed[foe]), left + 1)
            listed = legal[
                max(0, legal.index(usual) - asking.MOST_LISTED) : legal.index(usual) + asking.MOST_LISTED + 1
            ]
            if named is None:
                is_partial = listed != legal or len(coming) < len(sharing)
                beyond = _OTHER_SHARES(name=game.name(id_)) if is_partial else None
                text, default = _HOW_MUCH(name=game.name(foe)), listed.index(usual)
                # A format-1 link says only which foe came first, and only if not all could be killed.
                is_short = foes and left < sum(needed[each] for each in (foe, *foes))
                firsts = (
                    [usual, max(0, left - needed[foes[0]])][: 2 if len(foes) == 1 else 1] if is_short else []
                )
                former = [each - listed.start for each in firsts]
                share = yield from asking.choose_number(
                    game, player, text, rule, listed, context, default=default, beyond=beyond, former=former
                )
            elif (share := (yield from asking.pinned(player, asking.number_options(listed)))) is None:
                share = usual
        assert share is not None
        hits.append(Hit(id_, foe, share))
        left -= share
    return [*hits, Hit(id_, behind, left)] if left and behind is not None else hits
