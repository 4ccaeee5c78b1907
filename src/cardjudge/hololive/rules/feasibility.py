"""Can this cost be paid (10.4.2.2), and what keeps this text from changing anything (1.3.2, 10.7.2.3.7)?

A `bar_to_` function returns None if nothing does. Its code is `no_change` where no one thing is to blame.
"""

from cardjudge.hololive.rules import evaluate, layers, picking, restrictions, substitutes
from cardjudge.hololive.rules.frame import Bar, Frame
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.base import Effect, Effects, What, Who
from cardjudge.hololive.vocabulary.filters import Shares
from cardjudge.hololive.vocabulary.groups import JoinedCards, PickCards, PickHolomem, Pile, Those, Top


def can_pay(frame: Frame, cost: Effects) -> bool:
    for effect in cost:  # noqa: SIM110 (a generator costs more than the test)
        if not _can_do_in_full(frame, effect):
            return False
    return True


def _can_do_in_full(frame: Frame, effect: Effect) -> bool:
    if isinstance(effect, words.Move):
        stand_ins = substitutes.available(frame, effect.cards) if effect.to == "archive" else []
        return _has_enough(frame, effect.cards, sum([len(cards) for _, cards in stand_ins]))
    if isinstance(effect, words.Roll):
        return evaluate.value_of(frame, effect.count) > 0
    if isinstance(effect, words.Look):
        return _has_enough(frame, effect.cards, 0)
    if isinstance(effect, words.Attach):
        cards = evaluate.cards_in(frame, effect.cards)
        recipients = able_to_receive(frame, effect.to, cards)
        if effect.share == "each":  # Q383
            return min(len(cards), len(recipients)) >= _least_of(frame, effect.to)
        return bool(recipients) and _has_enough(frame, effect.cards, 0)
    if isinstance(effect, (words.Heal, words.Choose)):
        return len(evaluate.on_stage(frame, effect.who)) >= _least_of(frame, effect.who)
    if isinstance(effect, words.Draw):
        return len(frame.game.players[frame.player].deck) >= evaluate.value_of(frame, effect.count)
    if isinstance(effect, words.OneOf):
        return any(can_pay(frame, option) for option in effect.options)
    return bar_to_effect(frame, effect) is None


def _least_of(frame: Frame, who: Who) -> int:
    return max(1, evaluate.value_of(frame, who.count)) if isinstance(who, PickHolomem) else 1


def _has_enough(frame: Frame, what: What, stand_ins: int) -> bool:
    if isinstance(what, JoinedCards):
        return all(_has_enough(frame, each, 0) for each in what.groups)
    if isinstance(what, Pile):
        return True  # "all", even of none
    if isinstance(what, PickCards) and picking.may_fail(frame, what.among):
        return True
    cards = evaluate.cards_in(frame, what)
    least = evaluate.value_of(frame, what.count) if isinstance(what, (PickCards, Top)) else 1
    if isinstance(what, PickCards) and (what.alike or what.unlike):
        return picking.completes(frame.game, what, [], cards, least)
    return len(cards) + stand_ins >= least


def able_to_receive(frame: Frame, who: Who, cards: list[int]) -> list[Holomem]:
    game = frame.game
    return [
        h
        for h in evaluate.holomem_in(frame, who)
        if any(restrictions.can_attach(game, card, h) for card in cards)
    ]


def at_their_limit(frame: Frame, effect: words.Attach, cards: list[int]) -> list[Holomem]:
    """Those whom the instruction names, but who have no room for one of the cards."""
    game = frame.game
    return [
        holomem
        for holomem in evaluate.on_stage(frame, effect.to)
        if any(
            card not in holomem.attached
            and restrictions.suits(game, card, holomem)
            and not layers.has_room_for(game, holomem, game.cards[card], holomem.attached)
            for card in cards
        )
    ]


def meets_a_limit(frame: Frame, effect: Effect) -> bool:
    """Whether a disputed reading of 5.17.3 bears on the instruction."""
    inner = effect.cost if isinstance(effect, words.Pay) else (effect,)
    return any(
        isinstance(each, words.Attach) and at_their_limit(frame, each, evaluate.cards_in(frame, each.cards))
        for each in (effect.does if isinstance(effect, words.May) else inner)
    )


def could_change(frame: Frame, effects: Effects, dice_unknown: bool = False) -> bool:
    return bar_to_effects(frame, effects, dice_unknown) is None


def bar_to_effects(frame: Frame, effects: Effects, dice_unknown: bool = False) -> str | None:
    """The first instruction's bar, unless some way of carrying this out changes the game.

    It stops at the first instruction that could, so each condition before that is tested on the true board.
    """
    first = None
    for index, effect in enumerate(effects):
        if isinstance(effect, words.Choose):
            rest = effects[index + 1 :]
            if useful_choices(frame, effect.who, rest, dice_unknown) or _with_chosen(
                frame, [], rest, dice_unknown
            ):
                return None
            return first or ("no_change" if evaluate.on_stage(frame, effect.who) else "no_holomem")
        bar = bar_to_effect(frame, effect, dice_unknown)
        if bar is None:
            return None
        first = first or bar
        dice_unknown = dice_unknown or isinstance(effect, words.Roll)
    return first or "no_change"


def useful_choices(frame: Frame, who: Who, rest: Effects, dice_unknown: bool = False) -> list[Holomem]:
    return [h for h in evaluate.on_stage(frame, who) if _with_chosen(frame, [h], rest, dice_unknown)]


def _with_chosen(frame: Frame, chosen: list[Holomem], effects: Effects, dice_unknown: bool) -> bool:
    before, frame.chosen = frame.chosen, chosen
    result = could_change(frame, effects, dice_unknown)
    frame.chosen = before
    return result


def bar_to_effect(frame: Frame, effect: Effect, dice_unknown: bool = False) -> str | None:
    if isinstance(effect, (words.Move, words.Look, words.Attach)):
        return bar_to_cards(frame, effect)
    zones = frame.game.players[frame.player]
    if isinstance(effect, words.Draw):
        if not zones.deck:
            return "deck_empty"
        can = dice_unknown or evaluate.value_of(frame, effect.count) > 0
    elif isinstance(effect, words.Roll):
        can = not frame.is_support  # Q554: a roll is no change in itself
    elif isinstance(effect, words.If):
        if dice_unknown:
            can = could_change(frame, effect.then, True) or could_change(frame, effect.otherwise, True)
        else:
            can = could_change(
                frame, effect.then if evaluate.holds(frame, effect.condition) else effect.otherwise
            )
    elif isinstance(effect, words.May) and len(effect.does) == 1:
        return bar_to_effects(frame, effect.does, dice_unknown)
    elif isinstance(effect, (words.May, words.Repeat)):
        can = could_change(frame, effect.does, dice_unknown)
    elif isinstance(effect, words.Pay):
        can = can_pay(frame, effect.cost) and could_change(frame, effect.cost + effect.then, dice_unknown)
    elif isinstance(effect, words.OneOf):
        can = any(could_change(frame, option, dice_unknown) for option in effect.options)
    elif isinstance(effect, words.Alternative):
        can = bar_to_alternative(frame, effect) is None or could_change(frame, effect.otherwise)
    elif isinstance(effect, words.They):
        can = any(
            _as_player(frame, player, effect.does) for player in evaluate.players_on(frame, effect.side)
        )
    elif isinstance(effect, words.DrawUntil):
        can = bool(zones.deck) and (dice_unknown or len(zones.hand) < evaluate.value_of(frame, effect.size))
    elif isinstance(effect, (words.ChooseNumber, words.Reach)):
        can = False
    else:
        return _bar_to_holomem(frame, effect, dice_unknown)
    return None if can else "no_change"


def _bar_to_holomem(frame: Frame, effect: Effect, dice_unknown: bool) -> str | None:
    game = frame.game
    who: Who | None = getattr(effect.part if isinstance(effect, words.Lasting) else effect, "who", None)
    if who is None:
        return None
    group = evaluate.on_stage(frame, who)
    if not group:
        return "no_holomem"  # Q636
    if isinstance(effect, words.Heal):
        return None if any(holomem.damage > 0 for holomem in group) else "no_damage"  # Q638
    if isinstance(effect, words.Reposition):
        bars = [bar_to_going(game, holomem, effect.to) for holomem in group]
        return None if None in bars else next((bar for bar in bars if bar != "immobile"), "immobile")
    if isinstance(effect, words.Bloom):
        return None if any(bloom_cards(frame, effect, holomem) for holomem in group) else "no_bloom"
    if isinstance(effect, words.RevertToDebut):
        return None if any(can_revert(game, holomem) for holomem in group) else "no_debut"
    can = True
    if isinstance(effect, words.Swap):
        sides = (group, evaluate.on_stage(frame, effect.other))
        if not sides[1]:
            return "no_holomem"
        can = all(any(restrictions.can_move(game, holomem) for holomem in side) for side in sides)  # Q202
    elif isinstance(effect, (words.Damage, words.SpreadDamage, words.SetHp)):
        can = any(h.owner == frame.player or not layers.has_state(game, h, "hp_fixed") for h in group)
    elif isinstance(effect, words.Rest):
        can = any(holomem.resting != effect.resting for holomem in group)
    elif isinstance(effect, words.ForEach):
        can = bool(useful_choices(frame, who, effect.does, dice_unknown))
    return None if can else "no_change"


def _as_player(frame: Frame, player: int, effects: Effects) -> bool:
    before, frame.player = frame.player, player
    result = could_change(frame, effects)
    frame.player = before
    return result


def bar_to_cards(
    frame: Frame, effect: words.Move | words.Look | words.Attach, resolving: bool = False
) -> str | None:
    """Until it is `resolving`, nobody has looked into a hidden pile, and its count may not be settled."""
    what = effect.cards
    if isinstance(effect, words.Move):
        if effect.to == "stage" and restrictions.room_on_stage(frame.game, frame.player) <= 0:
            return "stage_full"  # Q115
        if effect.to == "archive" and not resolving and substitutes.available(frame, what):
            return None
    bar = None
    if not (evaluate.cards_in(frame, what) if resolving else _could_find(frame, what)):
        bar = "pile_empty" if isinstance(what, Top) else "no_card"
    elif isinstance(effect, words.Attach) and (resolving or not _is_search(what)):  # Q98
        bar = None if able_to_receive(frame, effect.to, evaluate.cards_in(frame, what)) else "no_recipient"
    if (bar or resolving) and isinstance(what, (Top, PickCards)):
        return bar if what.up_to or evaluate.value_of(frame, what.count) else "zero_cards"
    return bar


def _is_search(what: What) -> bool:
    among = what.among if isinstance(what, PickCards) else what
    return isinstance(among, Pile) and among.zone in picking.HIDDEN


def _could_find(frame: Frame, what: What) -> bool:
    among = what.among if isinstance(what, PickCards) else what
    if isinstance(among, JoinedCards):
        return any(_could_find(frame, each) for each in among.groups)
    if isinstance(among, Pile) and among.where and matches_nothing(frame, among):
        return False
    if isinstance(among, Top) or (isinstance(among, Pile) and _is_search(among)):  # Q341, Q351
        for player in evaluate.players_on(frame, among.side):
            if frame.game.players[player].pile(among.zone):
                return True
        return False
    return bool(evaluate.cards_in(frame, among))


def matches_nothing(frame: Frame, pile: Pile) -> bool:
    """10.7.2.3.4: "with the same name as that card" is ignored when there is no such card."""
    for test in pile.where:
        if (
            isinstance(test, Shares)
            and isinstance(test.group, Those)
            and not evaluate.cards_in(frame, test.group)
        ):
            return True
    return False


def could_spend(frame: Frame, cost: Effects) -> list[int]:
    """The cards that could be moved to pay this cost."""
    found: list[int] = []
    for effect in cost:
        if isinstance(effect, words.OneOf):
            found += [card for option in effect.options for card in could_spend(frame, option)]
        elif isinstance(effect, words.Move):
            found += evaluate.cards_in(frame, effect.cards)
    return found


def bar_to_alternative(frame: Frame, effect: words.Alternative) -> Bar | None:
    if not evaluate.holds(frame, effect.condition):
        return effect.condition
    is_unused = alternative_key(frame) not in frame.game.used_this_game
    return None if is_unused and could_change(frame, effect.instead) else "no_change"


def alternative_key(frame: Frame) -> str:
    return f"{frame.player} {frame.game.cards[frame.card].card.name}"  # 5.20.1


def bar_to_going(game: GameState, holomem: Holomem, position: str) -> str | None:
    if not restrictions.can_move(game, holomem):
        return "immobile"
    if holomem.at == position:
        return "already_there"
    zones = game.players[holomem.owner]
    occupant = None if position == "back" else zones.center if position == "center" else zones.collab
    return None if occupant is None else "occupied"  # 4.4.6.1


def can_revert(game: GameState, holomem: Holomem) -> bool:
    return game.cards[holomem.stack[0]].level == "debut" and holomem.printed.level != "debut"  # 5.15.1.1


def bloom_cards(frame: Frame, effect: words.Bloom, holomem: Holomem) -> list[int]:
    cards = [card for card in evaluate.cards_in(frame, effect.using) if card not in holomem.stack]
    return [
        card for card in cards if restrictions.bar_to_bloom(frame.game, holomem, card, effect.waives) is None
    ]
