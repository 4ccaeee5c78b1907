"""How strong a holomem is, and what it still needs. Every worth among the agents is in points of damage."""

from functools import lru_cache
from typing import Final, NamedTuple

from cardjudge.hololive.rules import layers
from cardjudge.hololive.rules.printed import Printed, PrintedArts
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.vocabulary.effects import Boost, Damage
from cardjudge.kernel.tree import walk

LIFE: Final = 110.0
CHEER: Final = 26.0
CARD: Final = 16.0
HOLO_POWER: Final = 7.0
NEXT_LEVEL: Final[dict[str | None, str]] = {"debut": "1st", "1st": "2nd"}

_LIKELY: Final = 0.6  # the share of an Arts' extra damage that is counted on
_VARIABLE: Final = 50  # stands for an amount that depends on the board


class Attack(NamedTuple):
    """An Arts, roughly."""

    power: float
    cost: int
    colors: tuple[str, ...]


@lru_cache(maxsize=4096)
def attacks_of(printed: Printed) -> tuple[Attack, ...]:
    """The strongest first."""
    found = [
        Attack(each.damage + _LIKELY * extra_power(each), each.total_cost, tuple(each.colored_cost))
        for each in printed.arts
    ]
    return tuple(sorted(found, reverse=True))


@lru_cache(maxsize=4096)
def extra_power(arts: PrintedArts) -> float:
    """The most that its text adds."""
    extras = [each.amount for each in walk(arts.arts.does) if isinstance(each, Boost | Damage)]
    return sum(each if isinstance(each, int) else _VARIABLE for each in extras)


def cheer_colors(state: GameState, holomem: Holomem) -> list[str]:
    return [state.cards[card].card.colors[0] for card in holomem.cheer]


def missing(attack: Attack, colors: list[str]) -> int:
    """How many more cheer it takes."""
    needs = attack.colors
    short = 0
    if len(needs) == 1:
        short = needs[0] not in colors
    elif needs:
        short = sum([max(0, needs.count(color) - colors.count(color)) for color in set(needs)])
    lacking = attack.cost - len(colors)
    return lacking if lacking > short else short


def power_with(printed: Printed, colors: list[str], more: int = 0) -> float:
    """Its strongest Arts with this cheer, and `more` of whichever colours it needs."""
    supply = len(colors) + more
    for attack in attacks_of(printed):
        if attack.cost <= supply and missing(attack, colors) <= more:
            return attack.power
    return 0.0


def power_now(state: GameState, holomem: Holomem, more: int = 0) -> float:
    return power_with(holomem.printed, cheer_colors(state, holomem), more)


def hp_left(state: GameState, holomem: Holomem) -> int:
    return (layers.hp(state, holomem) if holomem.attached else holomem.printed.hp) - holomem.damage


def threat(state: GameState, player: int) -> float:
    """What `player`'s center and best partner could deal next turn, from what lies on the stage."""
    center = partner = 0.0
    for holomem in state.players[player].stage:
        if holomem.at == "center":
            center = power_now(state, holomem, 1)
        elif holomem.cheer and holomem.at == "back":  # the collab will be resting
            partner = max(partner, power_now(state, holomem))
    return center + partner


def invested(holomem: Holomem) -> float:
    """What is lost with it, besides life."""
    return CARD * (len(holomem.stack) + len(holomem.attached)) + 0.7 * CHEER * len(holomem.cheer)


def down_worth(holomem: Holomem) -> float:
    return LIFE * holomem.printed.card.life_lost + invested(holomem)


def is_decisive(state: GameState, holomem: Holomem) -> bool:
    """Whether its owner loses if it is downed."""
    owner = state.players[holomem.owner]
    return len(owner.life) <= holomem.printed.card.life_lost or len(owner.stage) == 1


def body(printed: Printed) -> float:
    """A holomem card's worth as the top of a stack."""
    attacks = attacks_of(printed)
    return 0.35 * printed.hp + (0.45 * attacks[0].power if attacks else 0.0)


_plans: dict[tuple[int, int], tuple[list[int], dict[str, Attack]]] = {}


def plan(state: GameState, player: int) -> dict[str, Attack]:
    """For each name in `player`'s own deck list, the Arts that its holomem should grow into."""
    key = (id(state.owners), player)  # copies of a game share that list, and the entry keeps it alive
    if key not in _plans:
        if len(_plans) > 64:
            _plans.clear()
        best: dict[str, Attack] = {}
        for printed in {
            card for card, owner in zip(state.cards, state.owners, strict=True) if owner == player
        }:
            for attack in attacks_of(printed)[:1] if printed.level != "spot" else ():
                for name in printed.names:
                    best[name] = max(attack, best.get(name, attack))
        _plans[key] = (state.owners, best)
    return _plans[key][1]


def cheer_worth(state: GameState, holomem: Holomem, color: str, colors: list[str]) -> float:
    """What one more cheer does for a holomem that has `colors`."""
    printed, after = holomem.printed, [*colors, color]
    worth = 0.5 * (power_with(printed, after) - power_with(printed, colors))
    goal = None if printed.level in ("2nd", "spot") else plan(state, holomem.owner).get(printed.card.name)
    progress = 0.0
    for attack, weight in [(each, 1.0) for each in attacks_of(printed)] + ([(goal, 0.55)] if goal else []):
        short = missing(attack, colors)
        if short and missing(attack, after) < short:
            progress = max(progress, weight * attack.power / (attack.cost + short) ** 0.8)
    return worth + progress
