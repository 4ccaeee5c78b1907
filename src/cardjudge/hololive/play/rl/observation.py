"""A view as a vector of numbers from 0 to 1. Only the `View` is read, so nothing hidden gets in."""

from collections.abc import Iterable, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from cardjudge.hololive.play.board import Holomem, Side
from cardjudge.hololive.play.cards import Card
from cardjudge.hololive.play.game import View
from cardjudge.hololive.play.rl.actions import SEATS, SLOTS, seats_of
from cardjudge.hololive.vocabulary.base import COLORS

STEPS: Final = ("setup", "reset", "draw", "cheer", "main", "performance", "end")
KINDS: Final = (
    "main", "performance", "go_first", "redraw", "opening_center", "opening_bottom", "opening_back",
    "new_center", "send_cheer", "send_life", "baton_cheer", "next_down", "keep", "next_ability",
    "next_on_down", "next_replacement", "repeat_target", "bloom_onto", "x", "use", "may", "holomem",
    "recipient", "card", "order", "count", "number", "mode", "which_die",
)  # fmt: skip
_KIND_ROOM: Final = 40  # so that a new kind of decision moves nothing
_LEVELS: Final = ("debut", "1st", "2nd", "spot")
_SEAT: Final = 28 + SLOTS
_SIDE: Final = 9 + 2 * SLOTS + SEATS * _SEAT
_HEAD: Final = 2 + len(STEPS) + _KIND_ROOM + 3 * SLOTS
SIZE: Final = _HEAD + 2 * _SIDE


def observe(view: View, slots: Sequence[dict[str, int]]) -> NDArray[np.float32]:
    """`slots` are those of the viewer's deck, then of the opponent's."""
    decision = view.decision
    source = decision and decision.source
    values = [view.turn / 50, view.turn_player == view.player, *[view.step == step for step in STEPS]]
    values += [decision is not None and decision.kind == kind for kind in KINDS]
    values += [0.0] * (_KIND_ROOM - len(KINDS))
    values += _counts([source] if source else [], slots[0], 1)
    values += _counts(view.you.hand or (), slots[0], 4) + _counts(view.looking_at, slots[0], 4)
    values += _side(view.you, slots[0]) + _side(view.opponent, slots[1])
    return np.clip(np.array(values, dtype=np.float32), 0, 1)


def _counts(cards: Iterable[Card], slots: dict[str, int], most: int) -> list[float]:
    values = [0.0] * SLOTS
    for card in cards:
        if card.number in slots:
            values[slots[card.number]] += 1 / most
    return values


def _side(side: Side, slots: dict[str, int]) -> list[float]:
    values = [side.life / 6, side.hand_size / 20, side.deck / 50, side.cheer_deck / 20, side.holo_power / 20]
    values += [len(side.archive) / 70, len(side.stage) / 6, side.skill_used, side.sp_skill_used]
    values += _counts(side.archive, slots, 20) + _counts(side.effects, slots, 4)
    seats = seats_of(side)
    seated = {seats[each.id]: each for each in side.stage}
    for seat in range(SEATS):
        values += _seat(seated[seat], slots) if seat in seated else [0.0] * _SEAT
    return values


def _seat(holomem: Holomem, slots: dict[str, int]) -> list[float]:
    card = holomem.card
    if card is None:
        return [1.0] + [0.0] * (_SEAT - 1)
    cheer = [each.colors[0] for each in holomem.cheer]
    cost, damage = max(card.arts, key=lambda arts: arts[1], default=((), 0))
    values = [1.0, holomem.hp / 400, (holomem.hp - holomem.damage) / 400, holomem.resting]
    values += [holomem.placed_this_turn, holomem.bloomed_this_turn, holomem.performed_this_turn]
    values += [card.level == level for level in _LEVELS] + [color in card.colors for color in COLORS]
    values += [cheer.count(color) / 6 for color in COLORS]
    values += [
        sum(each.subtype == kind for each in holomem.attached) / 4 for kind in ("tool", "mascot", "fan")
    ]
    return [*values, len(cost) / 6, damage / 300, *_counts([card], slots, 1)]
