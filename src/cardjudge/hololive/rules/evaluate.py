"""What a card's words mean at this moment: groups, filters, numbers and conditions. Nothing here changes."""

from cardjudge.hololive.rules import layers, triggers
from cardjudge.hololive.rules.frame import NOBODY, Frame
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.vocabulary import filters, groups, numbers
from cardjudge.hololive.vocabulary.abilities import Ability
from cardjudge.hololive.vocabulary.base import Amount, Condition, Filter, Filters, Number, What, Who


def players_on(frame: Frame, side: str) -> tuple[int, ...]:
    if side == "you":
        return (frame.player,)
    if side == "opponent":
        return (1 - frame.player,)
    return frame.game.turn_player, 1 - frame.game.turn_player  # 1.3.4


def is_side(frame: Frame, side: str, player: int) -> bool:
    return side == "both" or (side == "you") == (player == frame.player)


def as_last_known(game: GameState, holomem: Holomem) -> Holomem:
    """10.12.1."""
    known = game.last_known.recall(holomem.id) if holomem.gone else None
    return holomem if known is None else known.holomem


# Groups. A pick stands for all that could be picked.


def holomem_in(frame: Frame, who: Who) -> list[Holomem]:
    """A holomem that the text has already named is returned even if it has left the stage."""
    if isinstance(who, groups.Stage):
        at, where = who.at, who.where
        return [
            holomem
            for player in players_on(frame, who.side)
            for holomem in frame.game.players[player].stage
            if (not at or holomem.at in at) and (not where or passes(frame, where, holomem.top, holomem))
        ]
    if isinstance(who, groups.That):
        return _named_before(frame, who.role)
    if isinstance(who, groups.PickHolomem):
        return holomem_in(frame, who.among)
    assert isinstance(who, groups.JoinedHolomem)
    return list(dict.fromkeys([holomem for each in who.groups for holomem in holomem_in(frame, each)]))


def on_stage(frame: Frame, who: Who) -> list[Holomem]:
    return [holomem for holomem in holomem_in(frame, who) if not holomem.gone]


def _named_before(frame: Frame, role: str) -> list[Holomem]:
    if role == "chosen":
        return frame.chosen
    if role == "affected":
        return frame.affected
    if role == "this":
        holomem = frame.this
    elif role == "target":
        holomem = frame.target or frame.game.target
    else:
        holomem = None if frame.event is None else frame.event.holomem
    return NOBODY if holomem is None else [holomem]


def is_among(frame: Frame, who: Who, holomem: Holomem) -> bool:
    """Works for a holomem that has gone, too, by what it was."""
    if isinstance(who, groups.That) and who.role == "this":
        return frame.this is not None and frame.this.id == holomem.id
    if isinstance(who, groups.Stage):
        return (
            is_side(frame, who.side, holomem.owner)
            and (not who.at or holomem.at in who.at)
            and passes(frame, who.where, holomem.top, holomem)
        )
    if isinstance(who, groups.JoinedHolomem):
        return any(is_among(frame, each, holomem) for each in who.groups)
    return holomem.id in [each.id for each in holomem_in(frame, who)]


def cards_in(frame: Frame, what: What, last_known: bool = False) -> list[int]:
    """The top of a pile comes first. With `last_known`, a holomem that has gone still has its cards."""
    game = frame.game
    cards: list[int] = []
    if isinstance(what, groups.PickCards):
        return cards_in(frame, what.among, last_known)
    if isinstance(what, groups.Pile):
        for player in players_on(frame, what.side):
            cards += game.players[player].pile(what.zone)[::-1]
        if frame.is_support and frame.card in cards:
            cards.remove(frame.card)  # it is asked about while still in the hand
        where = what.where
    elif isinstance(what, groups.Top):
        return top_cards(frame, what, what.up_to or value_of(frame, what.count))
    elif isinstance(what, groups.On):
        for holomem in holomem_in(frame, what.holder):
            cards += part_of(as_last_known(game, holomem) if last_known else holomem, what.part)
        where = what.where
    elif isinstance(what, groups.Those):
        cards = _cards_named_before(frame, what)
        where = what.where
    else:
        assert isinstance(what, groups.JoinedCards)
        return list(
            dict.fromkeys([card for each in what.groups for card in cards_in(frame, each, last_known)])
        )
    return [card for card in cards if passes(frame, where, card, None)] if where else cards


def top_cards(frame: Frame, top: groups.Top, count: int) -> list[int]:
    piles = [frame.game.players[player].pile(top.zone) for player in players_on(frame, top.side)]
    return [card for pile in piles for card in pile[: -count - 1 : -1]]


def part_of(holomem: Holomem, part: str) -> list[int]:
    if part == "cheer":
        return holomem.cheer
    if part == "attached":
        return holomem.attached
    if part == "stack":
        return holomem.stack[::-1]
    return [card for card in holomem.stack[::-1] if (card == holomem.top) == (part == "top")]  # 4.4.8


def _cards_named_before(frame: Frame, those: groups.Those) -> list[int]:
    if those.role == "this_card":
        return [frame.card]
    if those.role == "seen":
        return frame.seen.copy()
    if those.role == "event":
        return frame.event_cards.copy()
    moves = zip(frame.moved, frame.moved_from, strict=True)
    return [card for card, origin in moves if those.origin in (None, origin)]


def members(frame: Frame, group: Who | What) -> list[tuple[int, Holomem | None]]:
    """Each as a card, with the holomem that it stands for if it does."""
    if isinstance(group, Who):
        return [(holomem.top, holomem) for holomem in holomem_in(frame, group)]
    return [(card, None) for card in cards_in(frame, group, last_known=True)]


# Filters


def passes(frame: Frame, where: Filters, card: int, holomem: Holomem | None) -> bool:
    """Test a card, or the holomem whose top card it is."""
    for test in where:  # noqa: SIM110 (a generator costs more than the test)
        if not _passes(frame, test, card, holomem):
            return False
    return True


def _passes(frame: Frame, test: Filter, card: int, holomem: Holomem | None) -> bool:
    game = frame.game
    printed = game.cards[card]
    if isinstance(test, filters.Named):
        return not printed.names.isdisjoint(test.names)
    if isinstance(test, filters.Level):
        return printed.level in test.levels
    if isinstance(test, filters.Kind):
        return printed.type in test.kinds or printed.subtype in test.kinds
    if isinstance(test, filters.Tagged):
        return not printed.tags.isdisjoint(test.tags)
    if isinstance(test, filters.Is):
        return _has_quality(game, test.quality, card, holomem)
    if isinstance(test, filters.Except):
        return not _passes(frame, test.filter, card, holomem)
    if isinstance(test, filters.Colored):
        return not layers.colors(game, card, holomem).isdisjoint(test.colors)
    return _passes_compound(frame, test, card, holomem)


def _passes_compound(frame: Frame, test: Filter, card: int, holomem: Holomem | None) -> bool:
    """Apart, because a function with a comprehension in it is slower to call."""
    game = frame.game
    if isinstance(test, filters.Among):
        if isinstance(test.group, Who):
            return holomem is not None and is_among(frame, test.group, holomem)
        return card in cards_in(frame, test.group, last_known=True)
    if isinstance(test, filters.Either):
        return any(passes(frame, option, card, holomem) for option in test.options)
    if isinstance(test, filters.Shares):
        return not trait_of(game, test.trait, card, holomem).isdisjoint(
            traits_in(frame, test.trait, test.group)
        )
    if isinstance(test, filters.OtherColor):
        return bool(layers.colors(game, card, holomem) - traits_in(frame, "color", test.group))
    if isinstance(test, filters.NameHas):
        return any(test.text in name for name in game.cards[card].names)
    return holomem is not None and _holomem_passes(frame, test, holomem)


def _holomem_passes(frame: Frame, test: Filter, holomem: Holomem) -> bool:
    known = as_last_known(frame.game, holomem)
    if isinstance(test, filters.Holds):
        held = [card for card in known.attached + known.cheer if passes(frame, test.where, card, None)]
        return len(held) >= test.count
    if isinstance(test, filters.BloomedFrom):
        return len(known.stack) > 1 and passes(frame, test.where, known.stack[-2], None)  # Q541
    assert isinstance(test, filters.Has)
    return _compare(_stat(frame.game, test.stat, holomem), test.op, test.value)


def _has_quality(game: GameState, quality: str, card: int, holomem: Holomem | None) -> bool:
    printed = game.cards[card].card
    if quality == "buzz":
        return printed.buzz
    if quality == "limited":
        return printed.limited
    if quality == "unlimited":
        return printed.unlimited
    if quality == "with_collab_effect":
        return any(isinstance(each, Ability) and each.kind == "collab_effect" for each in printed.abilities)
    if quality == "one_color":
        return len(layers.colors(game, card, holomem)) == 1
    if holomem is None:
        return False
    if quality == "resting":
        return holomem.resting
    if quality == "damaged":
        return holomem.damage > 0
    return game.turn == (holomem.placed_on if quality == "placed_this_turn" else holomem.bloomed_on)


def trait_of(game: GameState, trait: str, card: int, holomem: Holomem | None) -> frozenset[str]:
    printed = game.cards[card]
    if trait == "color":
        return layers.colors(game, card, holomem)
    if trait == "level":
        return frozenset(() if printed.level is None else (printed.level,))
    return printed.names if trait == "name" else printed.tags


def traits_in(frame: Frame, trait: str, group: Who | What) -> set[str]:
    found: set[str] = set()
    for card, holomem in members(frame, group):
        found |= trait_of(frame.game, trait, card, holomem)
    return found


def all_share(game: GameState, trait: str, cards: list[int]) -> bool:
    traits = [trait_of(game, trait, card, None) for card in cards]
    return bool(traits) and bool(traits[0].intersection(*traits))


# Numbers and conditions


def value_of(frame: Frame, amount: Amount) -> int:
    return amount if isinstance(amount, int) else _work_out(frame, amount)


def _work_out(frame: Frame, amount: Number) -> int:
    if isinstance(amount, numbers.Count):
        return _count(frame, amount)
    if isinstance(amount, numbers.Per):
        times = max(0, value_of(frame, amount.amount)) // amount.every
        return amount.each * (times if amount.at_most is None else min(times, amount.at_most))
    if isinstance(amount, numbers.DiceShowing):
        return len([face for face in frame.dice[frame.player] if face in amount.faces])
    if isinstance(amount, numbers.DiceTotal):
        return sum([sum(frame.dice[player]) for player in players_on(frame, amount.side)])
    if isinstance(amount, numbers.Total):
        return sum([_stat(frame.game, amount.stat, holomem) for holomem in holomem_in(frame, amount.who)])
    if isinstance(amount, numbers.Minus):
        return max(0, value_of(frame, amount.amount) - value_of(frame, amount.less))
    if isinstance(amount, numbers.Happened):
        return triggers.times_happened(frame, amount)
    assert isinstance(amount, numbers.Fact)
    return _fact(frame, amount.name)


def _count(frame: Frame, count: numbers.Count) -> int:
    group = count.group
    if count.distinct == "color":
        return len(traits_in(frame, "color", group))
    if count.distinct == "name":  # Q602: a holomem with several names is still one
        return len({frame.game.cards[card].card.name for card, _ in members(frame, group)} - {""})
    return len(
        holomem_in(frame, group) if isinstance(group, Who) else cards_in(frame, group, last_known=True)
    )


def _stat(game: GameState, stat: str, holomem: Holomem) -> int:
    if stat == "damage":
        return holomem.damage
    if stat == "hp_left":
        return layers.hp(game, holomem) - holomem.damage  # 4.4.5.4
    return layers.baton_cost(game, holomem)


def _fact(frame: Frame, name: str) -> int:
    if name == "number":
        return frame.number
    if name == "x":
        return frame.x
    if name == "healed":
        return frame.healed
    if name == "starting_life":
        return frame.game.cards[frame.game.players[frame.player].oshi].card.life or 0  # Q326
    event = frame.event
    if event is not None and event.kind == "down":
        event = None if event.holomem is None else event.holomem.cause
    if event is None:
        return 0
    return event.amount if name == "damage" else event.excess


def _compare(left: int, op: str, right: int) -> bool:
    if op == ">=":
        return left >= right
    if op == "<=":
        return left <= right
    if op == "==":
        return left == right
    return left < right if op == "<" else left > right


def first_unmet(frame: Frame, conditions: list[Condition]) -> Condition | None:
    for condition in conditions:
        if not holds(frame, condition):
            return condition
    return None


def holds(frame: Frame, condition: Condition) -> bool:
    game = frame.game
    if isinstance(condition, numbers.Compare):
        return _compare(value_of(frame, condition.left), condition.op, value_of(frame, condition.right))
    if isinstance(condition, numbers.Every):
        group = members(frame, condition.group)
        for card, holomem in group:
            if not passes(frame, condition.where, card, holomem):
                return False
        return bool(group)
    if isinstance(condition, numbers.And):
        return all(holds(frame, each) for each in condition.conditions)
    if isinstance(condition, numbers.Or):
        return any(holds(frame, each) for each in condition.conditions)
    if isinstance(condition, numbers.Not):
        return not holds(frame, condition.condition)
    if isinstance(condition, numbers.During):
        return is_side(frame, condition.turn, game.turn_player) and condition.step in (None, game.step)
    if isinstance(condition, numbers.FirstTurnGoingSecond):
        is_first_turn = game.turn_player == frame.player and game.players[frame.player].turns == 1
        return is_first_turn and game.first_player != frame.player
    if isinstance(condition, numbers.OddTotal):
        dice = frame.dice[frame.player]
        return bool(dice) and (sum(dice) % 2 == 1) == condition.odd
    assert isinstance(condition, numbers.Alike)
    return all_share(game, condition.trait, cards_in(frame, condition.group))
