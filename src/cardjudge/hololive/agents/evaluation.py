"""The chance that the turn player wins, judged at the start of their main step."""

import math
from typing import Final

from cardjudge.hololive.agents import stage_worth
from cardjudge.hololive.agents.stage_worth import hp_left, power_with
from cardjudge.hololive.rules.state import GameState

WEIGHTS: Final[dict[str, tuple[float, float]]] = {
    "life": (0.258, -0.188),
    "root of life": (2.060, -2.481),
    "holomem": (-0.024, 0.011),
    "alone": (-0.056, 0.179),
    "hand": (0.156, -0.092),
    "holo power": (0.159, -0.156),
    "short deck": (-0.751, 0.885),
    "cheer": (0.157, -0.135),
    "attached": (0.061, -0.049),
    "bodies": (0.151, -0.141),
    "damage": (-0.280, 0.303),
    "center HP": (0.164, -0.124),
    "center power": (0.362, -0.021),
    "partner power": (0.271, -0.313),
    "power soon": (0.128, -0.132),
    "Blooms in hand": (0.109, -0.030),
    "can down the center": (0.075, -0.058),
    "can win": (1.767, -0.330),
}
"""For the turn player, and for the other. tools/fit_evaluation.py fits them to greedy's games."""
BIAS: Final = 0.456

_FLAT: Final = [pair[side] for side in (0, 1) for pair in WEIGHTS.values()]


def chance_of_winning(state: GameState) -> float:
    total = BIAS + sum([weight * value for weight, value in zip(_FLAT, features(state), strict=True)])
    return 1 / (1 + math.exp(-max(-30.0, min(30.0, total))))


def features(state: GameState) -> list[float]:
    return _of_side(state, state.turn_player) + _of_side(state, 1 - state.turn_player)


def _of_side(state: GameState, index: int) -> list[float]:
    """In the order of `WEIGHTS`. HP, damage and power are in hundreds."""
    zones, rival = state.players[index], state.players[1 - index]
    more = int(index != state.turn_player)  # their cheer step is still to come
    hand = [state.cards[card] for card in zones.hand]
    center = partner = soon = bodies = blooms = 0.0
    for holomem in zones.stage:
        printed, colors = holomem.printed, stage_worth.cheer_colors(state, holomem)
        power, later = power_with(printed, colors, more), power_with(printed, colors, more + 1)
        level = stage_worth.NEXT_LEVEL.get(printed.level)
        for card in hand:
            if card.level == level and level is not None and not card.names.isdisjoint(printed.names):
                hand.remove(card)
                blooms += (stage_worth.body(card) - stage_worth.body(printed)) / 100
                power = max(power, power_with(card, colors, more))
                later = max(later, power_with(card, colors, more + 1))
                break
        bodies += stage_worth.body(printed) / 100
        soon += later / 100 if colors else 0.0
        if holomem.at == "center":
            center = power
        elif holomem.at == "back" and (more or not holomem.resting):
            partner = max(partner, power)
    target = rival.center
    can_down = target is not None and center + partner >= hp_left(state, target)
    can_win = target is not None and can_down and stage_worth.is_decisive(state, target)
    return [
        len(zones.life),
        math.sqrt(len(zones.life)),
        len(zones.stage),
        len(zones.stage) == 1,
        math.sqrt(len(zones.hand)),
        math.sqrt(len(zones.holo_power)),
        max(0, 8 - len(zones.deck)) ** 2 / 16,
        sum([min(4, len(each.cheer)) for each in zones.stage]),
        sum([len(each.attached) for each in zones.stage]),
        bodies,
        sum([each.damage for each in zones.stage]) / 100,
        0.0 if zones.center is None else hp_left(state, zones.center) / 100,
        center / 100,
        partner / 100,
        soon,
        blooms,
        can_down,
        can_win,
    ]
