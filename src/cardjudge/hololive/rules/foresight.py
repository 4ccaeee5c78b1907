"""Asking before doing: can this cost be paid (10.4.2.2), and would this text change anything (10.7.2.3.7)?"""

from cardjudge.hololive.rules import evaluate, layers, moves, picking, substitutes
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.state import Holomem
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
    if isinstance(effect, words.Heal | words.Choose):
        return len(evaluate.on_stage(frame, effect.who)) >= _least_of(frame, effect.who)
    if isinstance(effect, words.Draw):
        return len(frame.game.players[frame.player].deck) >= evaluate.value_of(frame, effect.count)
    if isinstance(effect, words.OneOf):
        return any(can_pay(frame, option) for option in effect.options)
    return could_change(frame, (effect,))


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
    least = evaluate.value_of(frame, what.count) if isinstance(what, PickCards | Top) else 1
    if isinstance(what, PickCards) and (what.alike or what.unlike):
        return picking.completes(frame.game, what, [], cards, least)
    return len(cards) + stand_ins >= least


def able_to_receive(frame: Frame, who: Who, cards: list[int]) -> list[Holomem]:
    game = frame.game
    return [
        h for h in evaluate.holomem_in(frame, who) if any(moves.can_attach(game, card, h) for card in cards)
    ]


def could_change(frame: Frame, effects: Effects, dice_unknown: bool = False) -> bool:
    """Whether some way of carrying this out changes the game. It never looks into a hidden pile.

    It stops at the first instruction that could, so each condition before that is tested on the true board.
    """
    for index, effect in enumerate(effects):
        if isinstance(effect, words.Roll):
            if not frame.is_support:
                return True
            dice_unknown = True  # Q554: a roll is no change in itself
        elif isinstance(effect, words.Choose):
            return bool(
                useful_choices(frame, effect.who, effects[index + 1 :], dice_unknown)
            ) or _with_chosen(frame, [], effects[index + 1 :], dice_unknown)
        elif _changes(frame, effect, dice_unknown):
            return True
    return False


def useful_choices(frame: Frame, who: Who, rest: Effects, dice_unknown: bool = False) -> list[Holomem]:
    return [h for h in evaluate.on_stage(frame, who) if _with_chosen(frame, [h], rest, dice_unknown)]


def _with_chosen(frame: Frame, chosen: list[Holomem], effects: Effects, dice_unknown: bool) -> bool:
    before, frame.chosen = frame.chosen, chosen
    result = could_change(frame, effects, dice_unknown)
    frame.chosen = before
    return result


def _changes(frame: Frame, effect: Effect, dice_unknown: bool) -> bool:
    game = frame.game
    zones = game.players[frame.player]
    if isinstance(effect, words.Move):
        if effect.to == "stage" and moves.room_on_stage(game, frame.player) <= 0:
            return False  # Q115
        stand_ins = effect.to == "archive" and substitutes.available(frame, effect.cards)
        return bool(stand_ins) or _could_find(frame, effect.cards)
    if isinstance(effect, words.Draw):
        return bool(zones.deck) and (dice_unknown or evaluate.value_of(frame, effect.count) > 0)
    if isinstance(effect, words.Look):
        return _could_find(frame, effect.cards)
    if isinstance(effect, words.If):
        if dice_unknown:
            return could_change(frame, effect.then, True) or could_change(frame, effect.otherwise, True)
        return could_change(
            frame, effect.then if evaluate.holds(frame, effect.condition) else effect.otherwise
        )
    if isinstance(effect, words.Attach):
        if _is_search(effect.cards):
            return _could_find(frame, effect.cards)  # Q98
        return bool(able_to_receive(frame, effect.to, evaluate.cards_in(frame, effect.cards)))
    if isinstance(effect, words.May | words.Repeat):
        return could_change(frame, effect.does, dice_unknown)
    if isinstance(effect, words.Pay):
        return can_pay(frame, effect.cost) and could_change(frame, effect.cost + effect.then, dice_unknown)
    if isinstance(effect, words.OneOf):
        return any(could_change(frame, option, dice_unknown) for option in effect.options)
    if isinstance(effect, words.Alternative):
        is_open = alternative_is_open(frame, effect)
        return (is_open and could_change(frame, effect.instead)) or could_change(frame, effect.otherwise)
    if isinstance(effect, words.ForEach):
        return bool(useful_choices(frame, effect.who, effect.does, dice_unknown))
    if isinstance(effect, words.They):
        return any(
            _as_player(frame, player, effect.does) for player in evaluate.players_on(frame, effect.side)
        )
    if isinstance(effect, words.DrawUntil):
        return bool(zones.deck) and (dice_unknown or len(zones.hand) < evaluate.value_of(frame, effect.size))
    if isinstance(effect, words.Lasting):
        who = getattr(effect.part, "who", None)
        return who is None or bool(evaluate.on_stage(frame, who))  # Q636
    return _changes_a_holomem(frame, effect)


def _changes_a_holomem(frame: Frame, effect: Effect) -> bool:
    game = frame.game
    if isinstance(effect, words.Swap):
        sides = (evaluate.holomem_in(frame, effect.who), evaluate.holomem_in(frame, effect.other))
        return all(any(moves.can_move(game, holomem) for holomem in side) for side in sides)  # Q202
    if isinstance(effect, words.Heal):
        return any(holomem.damage > 0 for holomem in evaluate.on_stage(frame, effect.who))  # Q638
    if isinstance(effect, words.Damage | words.SpreadDamage | words.SetHp):
        victims = evaluate.on_stage(frame, effect.who)
        return any(h.owner == frame.player or not layers.has_state(game, h, "hp_fixed") for h in victims)
    if isinstance(effect, words.Down | words.RevertToDebut):
        return bool(evaluate.on_stage(frame, effect.who))
    if isinstance(effect, words.Rest):
        return any(holomem.resting != effect.resting for holomem in evaluate.on_stage(frame, effect.who))
    if isinstance(effect, words.Reposition):
        return any(can_go_to(frame, holomem, effect.to) for holomem in evaluate.holomem_in(frame, effect.who))
    if isinstance(effect, words.Bloom):
        return any(bloom_cards(frame, effect, holomem) for holomem in evaluate.on_stage(frame, effect.who))
    return not isinstance(effect, words.ChooseNumber | words.Reach)


def _as_player(frame: Frame, player: int, effects: Effects) -> bool:
    before, frame.player = frame.player, player
    result = could_change(frame, effects)
    frame.player = before
    return result


def _is_search(what: What) -> bool:
    among = what.among if isinstance(what, PickCards) else what
    return isinstance(among, Pile) and among.zone in ("deck", "cheer_deck", "holo_power")


def _could_find(frame: Frame, what: What) -> bool:
    among = what.among if isinstance(what, PickCards) else what
    if isinstance(among, JoinedCards):
        return any(_could_find(frame, each) for each in among.groups)
    if isinstance(among, Pile) and matches_nothing(frame, among):
        return False
    if isinstance(among, Top) or (isinstance(among, Pile) and _is_search(among)):  # Q341, Q351
        for player in evaluate.players_on(frame, among.side):
            if frame.game.players[player].pile(among.zone):
                return True
        return False
    return bool(evaluate.cards_in(frame, among))


def matches_nothing(frame: Frame, pile: Pile) -> bool:
    """10.7.2.3.4: "with the same name as that card" is ignored when there is no such card."""
    return any(
        isinstance(test, Shares)
        and isinstance(test.group, Those)
        and not evaluate.cards_in(frame, test.group)
        for test in pile.where
    )


def could_spend(frame: Frame, cost: Effects) -> list[int]:
    """The cards that could be moved to pay this cost."""
    found: list[int] = []
    for effect in cost:
        if isinstance(effect, words.OneOf):
            found += [card for option in effect.options for card in could_spend(frame, option)]
        elif isinstance(effect, words.Move):
            found += evaluate.cards_in(frame, effect.cards)
    return found


def alternative_is_open(frame: Frame, effect: words.Alternative) -> bool:
    return alternative_key(frame) not in frame.game.used_this_game and evaluate.holds(frame, effect.condition)


def alternative_key(frame: Frame) -> str:
    return f"{frame.player} {frame.game.cards[frame.card].card.name}"  # 5.20.1


def can_go_to(frame: Frame, holomem: Holomem, position: str) -> bool:
    zones = frame.game.players[holomem.owner]
    occupant = None if position == "back" else zones.center if position == "center" else zones.collab
    return holomem.at != position and occupant is None and moves.can_move(frame.game, holomem)  # 4.4.6.1


def bloom_cards(frame: Frame, effect: words.Bloom, holomem: Holomem) -> list[int]:
    cards = [card for card in evaluate.cards_in(frame, effect.using) if card not in holomem.stack]
    return [card for card in cards if moves.bar_to_bloom(frame.game, holomem, card, effect.waives) is None]
