"""The combat damage step (510): who deals damage when, and how each creature divides it."""

from collections.abc import Sequence
from typing import Final

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text, joined
from cardjudge.magic import vocabulary as v
from cardjudge.magic.rules.asking import choose_number, choose_one, confirm, if_told, number_option
from cardjudge.magic.rules.damage import Hit, deal_damage, least_to_deal
from cardjudge.magic.rules.doubts import look_over
from cardjudge.magic.rules.game import Game
from cardjudge.magic.rules.stack import settle

_MOST_SHARES: Final = 100
"""The largest share that a `pick` can name."""
_HOW_MUCH: Final = Text("how much damage is assigned to {name}?", "{name}に何点のダメージを割り振りますか？")


def deal_combat_damage(game: Game) -> Flow[None]:
    def fighters() -> list[int]:
        return [
            each
            for each in game.permanents
            if game.obj(each).attacking is not None or game.obj(each).blocking
        ]

    look_over(game)
    quick = [
        each for each in fighters() if any(map(game.traits(each).has, ("first strike", "double strike")))
    ]
    if quick:  # 510.4
        yield from _strike(game, quick)
        yield from settle(game)
    if not game.over:
        yield from _strike(
            game, [each for each in fighters() if each not in quick or game.traits(each).has("double strike")]
        )


def _strike(game: Game, creatures: list[int]) -> Flow[None]:
    hits: list[Hit] = []
    # 702.19b: a trampler counts what the others assign, so it goes last.
    for each in sorted(creatures, key=lambda each: game.traits(each).has("trample")):
        hits += yield from _assign(game, each, hits)
    hits.sort(key=lambda hit: creatures.index(hit.source or 0))
    yield from deal_damage(game, hits, combat=True)  # 510.2


def _assign(game: Game, id_: int, so_far: list[Hit]) -> Flow[list[Hit]]:
    """510.1"""
    obj, traits, board = game.obj(id_), game.traits(id_), game.board
    total = (traits.toughness if board.forbids(id_, v.Law.DAMAGE_BY_TOUGHNESS) else traits.power) or 0
    if total <= 0 or board.forbids(id_, v.Law.ASSIGNS_NO_DAMAGE):
        return []
    attacked = obj.attacking if obj.attacking is not None and game.exists(obj.attacking) else None
    if obj.blocked and attacked is not None and (option := board.forbids(id_, v.Law.MAY_ASSIGN_UNBLOCKED)):
        text = Text(
            "does {name} assign its damage as if unblocked?",
            "{name}はブロックされなかったかのようにダメージを割り振りますか？",
            name=game.name(id_),
        )
        if (yield from confirm(game, traits.controller, text, "510.1c", option.scope.context)):
            return [Hit(id_, attacked, total)]
    foes = [each for each in game.permanents if id_ in game.obj(each).blocking]
    foes += [each for each in obj.blocking if game.in_play(each) and game.obj(each).attacking is not None]
    beyond = attacked if not obj.blocked or traits.has("trample") else None  # 510.1b, 702.19b
    return (
        yield from _divide(game, id_, total, {foe: _lethal(game, id_, foe, so_far) for foe in foes}, beyond)
    )


def _lethal(game: Game, source: int, foe: int, so_far: Sequence[Hit]) -> int:
    """702.19b, 702.2c"""
    others = [hit for hit in so_far if hit.target == foe and hit.amount]
    if any(game.traits(hit.source or 0).has("deathtouch") for hit in others):
        return 0
    taken = game.obj(foe).damage + sum(hit.amount for hit in others)
    needed = max(0, (game.traits(foe).toughness or 0) - taken)
    return min(needed, 1) if game.traits(source).has("deathtouch") else needed


def _divide(game: Game, id_: int, left: int, lethal: dict[int, int], beyond: int | None) -> Flow[list[Hit]]:
    """Each foe in turn gets lethal damage unless a `pick` says otherwise, and the last recipient the rest.

    Only what decides who dies is an open decision: the order, and whether to make up for prevention.
    """
    context, foes = game.own_context(id_), list(lethal)
    player, rule = context.controller, "510.1c" if beyond is None else "702.19b"
    hits: list[Hit] = []
    assumed = False
    while foes and left:
        foe = foes[0]
        if len(foes) > 1 and left < sum(lethal[each] for each in foes):
            text = Text(
                "which creature is assigned its damage first?",
                "どのクリーチャーに先にダメージを割り振りますか？",
            )
            foe = yield from choose_one(game, player, text, "510.1c", foes, context)
            assumed = len(foes) > 2 or left > 1
        foes.remove(foe)
        share = left
        if foes or (beyond is not None and all(hit.amount >= lethal[hit.target] for hit in hits)):
            usual, text = min(left, lethal[foe]), _HOW_MUCH(name=game.name(foe))
            legal = range(0 if foes else usual, min(left, usual + _MOST_SHARES) + 1)
            enough = least_to_deal(game, Hit(id_, foe, lethal[foe]), most=legal[-1])
            if enough is not None and enough != usual:
                shares = (usual, enough)
                share = yield from choose_number(game, player, text, rule, shares, context)
            else:
                options = [(n, number_option(n)) for n in legal[-2 * _MOST_SHARES :]]
                told = yield from if_told(game, player, text, rule, options)
                share, assumed = (usual, len(legal) > 1 or assumed) if told is None else (told, False)
        hits.append(Hit(id_, foe, share))
        left -= share
    if left and beyond is not None:
        hits.append(Hit(id_, beyond, left))
    if assumed:
        _own_up(game, id_, rule, hits)
    return hits


def _own_up(game: Game, id_: int, rule: str, hits: Sequence[Hit]) -> None:
    share = Text("{n} to {name}", "{name}に{n}点")
    text = Text(
        "Assumed: {name} assigns {shares}. Its controller could divide the damage otherwise; give each "
        'creature\'s share with "pick".',
        "仮定：{name}はダメージを{shares}と割り振る。ほかの割り振り方もでき、各クリーチャーへの点数は「pick」で指定できる。",
        name=game.name(id_),
        shares=joined((share(n=hit.amount, name=game.name(hit.target)) for hit in hits), last_en=" and "),
    )
    game.assume(rule, text, game.own_context(id_))
