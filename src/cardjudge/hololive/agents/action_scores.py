"""Greedy's scores at a play timing. Passing scores 0, so an action is taken while it scores more."""

from typing import Final

from cardjudge.hololive.agents import stage_worth, text_worth
from cardjudge.hololive.agents.stage_worth import CHEER, HOLO_POWER, hp_left, power_now, power_with
from cardjudge.hololive.rules import evaluate, layers, main_step, performance, powers
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.main_step import Action
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.abilities import Activated, Replacement, Triggered
from cardjudge.hololive.vocabulary.groups import Pile, That

# Worthwhile actions are taken in this order: fill the stage and the hand, grow, and only then commit.
_PLACE: Final = 7000.0
_SUPPORT: Final = 6000.0
_BLOOM: Final = 5000.0
_COLLAB: Final = 4000.0
_BATON_PASS: Final = 3000.0
_LAST: Final = 2000.0
_VICTORY: Final = 2000.0
_ITSELF: Final = That("this")


def scores(state: GameState, actions: list[Action], only_best: bool = False) -> list[float]:
    """With `only_best`, kinds of action that cannot be the best are left at 0."""
    found = [0.0] * len(actions)
    best = 0.0
    for kind, ceiling, score in _KINDS:
        if only_best and best > ceiling + 999:
            break
        for index, action in enumerate(actions):
            if action[0] == kind:
                found[index] = score(state, action)
                best = max(best, found[index])
    return found


def _ranked(rank: float, gain: float) -> float:
    return rank + min(gain, 900.0) if gain > 0 else gain - 0.01


def _place(state: GameState, action: Action) -> float:
    printed = state.cards[action[1]]
    return _ranked(_PLACE, 0.1 * printed.hp + (10.0 if printed.level == "debut" else 0.0))


def _triggered(state: GameState, word: str, card: int, holomem: Holomem) -> float:
    """The worth of a card's own Bloom or collab effect."""
    total = 0.0
    for power in state.cards[card].powers.get(word, ()):
        part = power.part
        if isinstance(part, Triggered) and part.on.who == _ITSELF:
            frame = powers.frame_of(state, power, card, holomem)
            if not powers.is_spent(frame):
                total += text_worth.worth(frame, part.does)
    return total


def bloom_gain(state: GameState, holomem: Holomem, new: Printed) -> float:
    old, colors = holomem.printed, stage_worth.cheer_colors(state, holomem)
    gain = stage_worth.body(new) - stage_worth.body(old) + (20.0 if new.level != old.level else -6.0)
    now = power_with(new, colors) - power_with(old, colors)
    if holomem.at == "back":
        return gain * (0.8 + 0.15 * len(colors)) + 0.3 * now
    return gain * (1.2 + 0.15 * len(colors)) + 0.7 * now


def _bloom(state: GameState, action: Action) -> float:
    holomem = state.holomem(action[2])
    gain = bloom_gain(state, holomem, state.cards[action[1]])
    return _ranked(_BLOOM, gain + _triggered(state, "when bloom", action[1], holomem))


def _support(state: GameState, action: Action) -> float:
    printed = state.cards[action[1]]
    frame = main_step.support_frame(state, action[1])
    cost = text_worth.worth(frame, printed.play_cost)
    if action[2] is not None:
        return _ranked(_LAST, cost + holder_worth(state, action[1], state.holomem(action[2])))
    gain = cost + text_worth.worth(frame, printed.when_played) - 4.0
    return _ranked(_LAST if _waits(printed) else _SUPPORT, gain)


def _waits(printed: Printed) -> bool:
    """Whether it is better played once the hand has been used and the attackers are in place."""
    for effect in printed.when_played:
        if isinstance(effect, words.Lasting | words.Choose | words.DrawUntil):
            return True
        if isinstance(effect, words.Move) and isinstance(effect.cards, Pile) and effect.cards.zone == "hand":
            return True
    return False


def holder_worth(state: GameState, card: int, holomem: Holomem) -> float:
    """For a tool, mascot or fan: the more of its clauses that work on this holomem, the better."""
    frame = Frame(state, holomem.owner, card, holomem)
    granted = [power.holder for group in state.cards[card].powers.values() for power in group if power.holder]
    suited = sum([evaluate.passes(frame, holder, holomem.top, holomem) for holder in granted])
    in_front = 12.0 if holomem.at == "center" else 5.0 if holomem.at == "collab" else 0.0
    return 5.0 + 10.0 * suited + in_front + 4.0 * len(holomem.cheer) + 0.04 * hp_left(state, holomem)


def _exposure(state: GameState, holomem: Holomem, threat: float) -> float:
    """What is risked by having it in front during the opponent's turn."""
    return stage_worth.down_worth(holomem) * min(1.0, (threat / max(10, hp_left(state, holomem))) ** 2)


def _collab(state: GameState, action: Action) -> float:
    holomem, me = state.holomem(action[1]), state.turn_player
    zones = state.players[me]
    gain = HOLO_POWER + 8.0 if len(zones.deck) > 5 else -40.0
    gain += _triggered(state, "when collab", holomem.top, holomem)
    if state.turn > 1:
        gain += power_now(state, holomem)
    threat = stage_worth.threat(state, 1 - me)
    risk = _exposure(state, holomem, threat)
    if zones.center is not None:  # the opponent would otherwise have gone for the center
        risk = max(0.15 * risk, risk - _exposure(state, zones.center, threat))
    return _ranked(_COLLAB, gain - 0.3 * risk)


def _baton_pass(state: GameState, action: Action) -> float:
    holomem, center = state.holomem(action[1]), state.players[state.turn_player].center
    assert center is not None
    gain = -0.7 * CHEER * layers.baton_cost(state, center) - 8.0
    if state.turn > 1:
        gain += power_now(state, holomem) - power_now(state, center)
    threat = stage_worth.threat(state, 1 - state.turn_player)
    gain += 0.4 * (_exposure(state, center, threat) - _exposure(state, holomem, threat))
    return _ranked(_BATON_PASS, gain)


def ability_worth(frame: Frame) -> float:
    """An activated, triggered or replacement ability, less its costs."""
    part = frame.part
    if not isinstance(part, Activated | Triggered | Replacement):
        return 0.0
    gain = text_worth.worth(frame, part.does) - HOLO_POWER * layers.holo_power_cost(frame)
    if frame.power is not None and frame.power.limit == "game":
        gain -= 10.0
    return gain if isinstance(part, Triggered) else gain + text_worth.worth(frame, part.cost)


def _activate(state: GameState, action: Action) -> float:
    for frame in main_step.activated_abilities(state):
        if frame.power is not None and (frame.card, frame.power.index) == action[1:]:
            is_endless = frame.power.limit is None and frame.power.holo_power is None
            return _ranked(_LAST, ability_worth(frame) - (8.0 if is_endless else 0.0))
    return 0.0


def _arts(state: GameState, action: Action) -> float:
    if action[3] is None:
        return -1.0
    holomem, target = state.holomem(action[1]), state.holomem(action[3])
    arts, card = layers.arts_of(state, holomem)[action[2]]
    frame = performance.arts_frame(state, holomem, arts, card)
    frame.target = target
    extra = text_worth.worth(frame, arts.arts.does)
    damage = arts.damage + sum(
        [layers.amount_of(each) for each in performance.modifiers_of(frame, "ArtsBonus")]
    )
    if arts.arts.tokkou is not None and arts.arts.tokkou[0] in target.printed.colors:
        damage += arts.arts.tokkou[1]
    boost = max(0.0, min(extra, stage_worth.extra_power(arts)))
    left, prize = hp_left(state, target), stage_worth.down_worth(target)
    if stage_worth.is_decisive(state, target):
        prize = _VICTORY if damage >= left else 0.5 * _VICTORY
    if damage + boost >= left:
        return 1.0 + max(0.0, left + prize + extra - boost - 0.1 * (damage + boost - left))
    zones = state.players[holomem.owner]
    partner = zones.collab if holomem is zones.center else zones.center
    follows = partner is not None and performance.bar_to_performer(state, partner) is None
    if follows and partner is not None and damage + boost + power_now(state, partner) >= left:
        return 1.0 + damage + extra + 0.6 * prize
    stays = 1.0 if target.at == "center" else 0.75  # a collab goes back, out of reach
    return 1.0 + max(
        0.0, extra + damage * stays * (1.0 + 0.2 * stage_worth.down_worth(target) / max(10, left))
    )


_KINDS: Final = (
    ("place", _PLACE, _place),
    ("support", _SUPPORT, _support),
    ("bloom", _BLOOM, _bloom),
    ("collab", _COLLAB, _collab),
    ("baton_pass", _BATON_PASS, _baton_pass),
    ("activate", _LAST, _activate),
    ("arts", _LAST, _arts),
)
