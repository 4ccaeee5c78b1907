"""Greedy's scores for the decisions that come up in the setup and in mid-action."""

from collections.abc import Callable
from typing import Any, Final

from cardjudge.hololive.agents import action_scores, stage_worth, text_worth
from cardjudge.hololive.agents.stage_worth import cheer_colors, cheer_worth, hp_left, power_now
from cardjudge.hololive.rules.frame import Asking, Frame
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import STAGE_LIMIT, GameState, Holomem
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.kernel.decision import Decision


def scores(state: GameState, decision: Decision) -> list[float]:
    """Stopping, or finding nothing, scores 0."""
    score = _KINDS.get(decision.kind)
    if score is None:
        return [0.0] * len(decision.options)
    me, about = decision.player, decision.about
    return [0.0 if option is None else score(state, me, about, option) for option in decision.options]


def _hand_worth(state: GameState, me: int, printed: Printed) -> float:
    """How much the player wants this card in hand."""
    zones = state.players[me]
    hand = [state.cards[card] for card in zones.hand]
    copies = sum([each.key == printed.key for each in hand])
    if printed.type == "support":
        return (26.0 if printed.limited else 20.0) - 4.0 * copies
    if printed.type != "holomem":
        return 10.0
    if printed.placeable:
        room = STAGE_LIMIT - len(zones.stage) - sum([each.placeable for each in hand])
        is_plain = not printed.powers
        return 6.0 + 7.0 * max(0, room) + (4.0 if printed.level == "debut" else 0.0) - 3.0 * is_plain
    rivals = sum([each.level == printed.level and each.names == printed.names for each in hand])
    bases = [
        holomem
        for holomem in zones.stage
        if stage_worth.NEXT_LEVEL.get(holomem.printed.level) == printed.level
        and not holomem.printed.names.isdisjoint(printed.names)
    ]
    own = 0.1 * stage_worth.body(printed) + 3.0 * bool(printed.powers)
    if len(bases) > rivals:
        return own + 28.0 + 4.0 * max([len(holomem.cheer) for holomem in bases]) - 6.0 * rivals
    return own + 8.0 - 3.0 * rivals


def _cheer_for(state: GameState, holomem: Holomem, color: str) -> float:
    gain = 1.0 + cheer_worth(state, holomem, color, cheer_colors(state, holomem))
    sturdiness = min(1.0, 0.45 + hp_left(state, holomem) / 220)
    if holomem.at == "back":
        return gain * (0.62 if holomem.resting else 0.8)
    return gain * (1.15 if state.turn_player == holomem.owner else 0.9) * sturdiness


def _cheer_loss(state: GameState, holomem: Holomem, color: str) -> float:
    colors = cheer_colors(state, holomem)
    colors.remove(color)
    return 1.0 + cheer_worth(state, holomem, color, colors)


def _recipient(state: GameState, me: int, about: Asking, option: int) -> float:
    holomem, printed = state.holomem(option), state.cards[about.cards[0]]
    if printed.type != "cheer":
        return action_scores.holder_worth(state, about.cards[0], holomem)
    gain = _cheer_for(state, holomem, printed.card.colors[0])
    return gain if holomem.owner == me else -gain


def _as_center(state: GameState, me: int, about: Asking, option: int) -> float:
    holomem = state.holomem(option)
    return 1.0 + power_now(state, holomem, 1) + 0.5 * hp_left(state, holomem)


def _holomem(state: GameState, me: int, about: Asking, option: int) -> float:
    holomem, doing, frame = state.holomem(option), about.doing, about.frame
    assert frame is not None
    if isinstance(doing, words.Damage):
        damage = text_worth.amount(frame, doing.amount, 30)
        gain = text_worth.hit_worth(frame, holomem, damage, doing.no_life)
        return gain + (_as_victim(state, holomem) if holomem.owner != me else 0.01 * hp_left(state, holomem))
    if isinstance(doing, words.SpreadDamage):
        left = hp_left(state, holomem) - doing.unit * about.taken.count(option)
        return 0.0 if left <= 0 else stage_worth.down_worth(holomem) / left
    if holomem.owner != me:
        if isinstance(doing, words.Swap | words.Reposition):
            return 10.0 * _as_victim(state, holomem)
        return 1.0 + stage_worth.invested(holomem) + power_now(state, holomem, 1) + _as_victim(state, holomem)
    if isinstance(doing, words.Heal):
        return 0.1 + holomem.damage * (0.6 if holomem.at == "back" else 1.0)
    if isinstance(doing, words.Move | words.Down | words.RevertToDebut):
        return 0.1 * holomem.damage - stage_worth.invested(holomem)
    if isinstance(doing, words.RedirectDamage):
        return float(hp_left(state, holomem))
    if isinstance(doing, words.Attach):
        return 1.0 + power_now(state, holomem, 1) - power_now(state, holomem) + 0.1 * holomem.printed.hp
    attacks_now = holomem.at != "back" and holomem.id not in state.performed and power_now(state, holomem)
    return _as_center(state, me, about, option) + (200.0 if attacks_now else 0.0)


def _as_victim(state: GameState, holomem: Holomem) -> float:
    return stage_worth.down_worth(holomem) / max(10, hp_left(state, holomem))


def _card(state: GameState, me: int, about: Asking, card: int) -> float:
    printed, doing = state.cards[card], about.doing
    zone, _, holder = state.locate(card)
    if holder is not None:
        is_cheer = card in holder.cheer
        loss = _cheer_loss(state, holder, printed.card.colors[0]) if is_cheer else 8.0
        if holder.owner != me:
            return loss
        if isinstance(doing, words.Attach):  # from one holomem to another
            return (12.0 if holder.at == "back" else 2.0) - loss
        return _hand_worth(state, me, printed) if getattr(doing, "to", None) == "hand" else -loss
    if printed.type == "cheer":
        color = printed.card.colors[0]
        use = max([_cheer_for(state, each, color) for each in state.players[me].stage], default=1.0)
        return use if isinstance(doing, words.Attach | words.Look) else 100.0 / (1.0 + use)
    wanted = max(1.0, _hand_worth(state, me, printed))
    if isinstance(doing, words.Move) and doing.to not in ("hand", "stage"):
        is_wanted_back = zone == "archive" or (zone == "deck" and doing.to == "deck" and doing.end == "top")
        return wanted if is_wanted_back else -wanted if zone == "hand" else 100.0 / wanted
    return wanted


def _may(state: GameState, me: int, about: Asking, yes: bool) -> float:
    frame, doing = about.frame, about.doing
    assert frame is not None
    if not yes:
        return 0.0
    if isinstance(doing, words.Pay):
        return 0.5 + text_worth.paid_for(frame, doing) + _finishing_blow(frame, doing)
    if isinstance(doing, words.Alternative):
        return text_worth.worth(frame, doing.instead) - text_worth.worth(frame, doing.otherwise) - 5.0
    return 0.5 + (text_worth.worth(frame, doing.does) if isinstance(doing, words.May) else 0.0)


def _finishing_blow(frame: Frame, pay: words.Pay) -> float:
    """More damage for an Arts is worth a down if it makes one, and nothing if the target falls anyway."""
    boosts = tuple(each for each in pay.then if isinstance(each, words.Boost))
    if not boosts or frame.arts is None or frame.target is None:
        return 0.0
    boost, short = text_worth.worth(frame, boosts), hp_left(frame.game, frame.target)
    short -= frame.arts.damage + frame.boost
    return -boost if short <= 0 else stage_worth.down_worth(frame.target) if boost >= short else 0.0


def _use(state: GameState, me: int, about: Asking, yes: bool) -> float:
    assert about.frame is not None
    return 0.5 + action_scores.ability_worth(about.frame) if yes else 0.0


def _mode(state: GameState, me: int, about: Asking, mode: int) -> float:
    assert about.frame is not None
    doing = about.doing
    return text_worth.worth(about.frame, doing.options[mode]) if isinstance(doing, words.OneOf) else 0.0


def _redraw(state: GameState, me: int, about: Asking, yes: bool) -> float:
    hand = [state.cards[card] for card in state.players[me].hand]
    starters = sum([each.placeable for each in hand])
    helpers = sum([each.type == "support" and not each.attachable for each in hand])
    return float(yes == (starters + 0.5 * helpers < 2))


def _opening_center(state: GameState, me: int, about: Asking, card: int) -> float:
    printed = state.cards[card]
    hand = [state.cards[each] for each in state.players[me].hand]
    can_grow = any(each.level == "1st" and not each.names.isdisjoint(printed.names) for each in hand)
    return printed.hp + 40.0 * can_grow - 25.0 * ("when collab" in printed.powers)


def _baton_cheer(state: GameState, me: int, about: Asking, card: int) -> float:
    center = state.players[me].center
    assert center is not None
    return -_cheer_loss(state, center, state.cards[card].card.colors[0])


def _wanted(state: GameState, me: int, about: Asking, card: int) -> float:
    return _hand_worth(state, me, state.cards[card])


def _most(state: GameState, me: int, about: Asking, number: int) -> float:
    return float(number)


_KINDS: Final[dict[str, Callable[[GameState, int, Asking, Any], float]]] = {
    "go_first": lambda state, me, about, yes: float(yes),
    "redraw": _redraw,
    "opening_center": _opening_center,
    "opening_bottom": lambda state, me, about, card: -_wanted(state, me, about, card),
    "opening_back": lambda state, me, about, card: float(state.cards[card].hp),
    "new_center": _as_center,
    "send_cheer": _recipient,
    "send_life": _recipient,
    "recipient": _recipient,
    "baton_cheer": _baton_cheer,
    "repeat_target": lambda state, me, about, option: _as_victim(state, state.holomem(option)),
    "use": _use,
    "may": _may,
    "holomem": _holomem,
    "card": _card,
    "order": _wanted,
    "mode": _mode,
    "bloom_onto": lambda state, me, about, option: action_scores.bloom_gain(
        state, state.holomem(option), state.cards[about.cards[0]]
    ),
    "x": _most,
    "count": _most,
    "number": _most,
}
