"""One fixed number for each thing that a player can do. These numbers never change."""

from itertools import accumulate
from typing import Final

from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.play.board import Side
from cardjudge.hololive.play.decision import Option
from cardjudge.hololive.play.game import View
from cardjudge.hololive.vocabulary.base import COLORS

SEATS: Final = 8
"""Center, collab, then the back, which holds six when the front is empty."""
SLOTS: Final = 57
"""A deck's different cards: the oshi, the six colours of cheer, then the main deck by number."""
_ARTS: Final = 4
_SIZES: Final = {
    "pass": 1,  # also: stop picking, or find nothing
    "yes": 1,
    "no": 1,
    "collab": SEATS,
    "baton_pass": SEATS,
    "holomem": 2 * SEATS,
    "arts": 2 * _ARTS * SEATS,
    "oshi_skill": 4,
    "activate": SEATS,
    "ability": SLOTS,
    "card": SLOTS * (1 + SEATS),
    "their_cheer": len(COLORS) * SEATS,
    "number": 51,
    "other": 244,
}
STARTS: Final = dict(zip(_SIZES, accumulate(_SIZES.values(), initial=0), strict=False))
COUNT: Final = sum(_SIZES.values())


def slots_of(deck: Deck) -> dict[str, int]:
    """By card number."""
    slots = {slot.card.number: 0 for slot in deck.oshi}
    slots.update({slot.card.number: 1 + COLORS.index(slot.card.colors[0]) for slot in deck.cheer})
    numbers = sorted({slot.card.number for slot in deck.main})
    return slots | {number: 1 + len(COLORS) + index for index, number in enumerate(numbers)}


def seats_of(side: Side) -> dict[int, int]:
    """By holomem id."""
    seats = {each.id: 2 + index for index, each in enumerate(side.back)}
    return seats | {each.id: seat for seat, each in enumerate((side.center, side.collab)) if each is not None}


def legal(view: View, slots: dict[str, int]) -> dict[int, Option]:
    """The rare option that has no number of its own takes the next free one of `other`, in order of key."""
    if view.decision is None:
        return {}
    seats = seats_of(view.you) | {key: SEATS + seat for key, seat in seats_of(view.opponent).items()}
    found: dict[int, Option] = {}
    spare = iter(range(STARTS["other"], COUNT))
    for option in sorted(view.decision.options, key=lambda each: each.key):
        block, offset = _place(option, slots, seats)
        has_number = offset is not None and offset < _SIZES[block] and STARTS[block] + offset not in found
        found[STARTS[block] + (offset or 0) if has_number else next(spare)] = option
    return found


def _place(option: Option, slots: dict[str, int], seats: dict[int, int]) -> tuple[str, int | None]:
    action, card, number = option.action, option.card, option.number or 0
    seat = seats.get(option.holomem or 0)
    if action in ("pass", "none", "yes", "no"):
        return "pass" if action == "none" else action, 0
    if action in ("collab", "baton_pass", "holomem"):
        return action, seat
    if action == "number" or card is None:
        return "number", number
    if action == "arts":
        target = seats.get(option.target or 0)
        if seat is None or target is None or target < SEATS or number >= _ARTS:
            return "other", None
        return action, (seat * _ARTS + number) * SEATS + target - SEATS
    if action == "activate" and card.type == "oshi":
        return "oshi_skill", number
    if action == "activate" and seat is not None:
        return action, seat
    if seat is not None and seat >= SEATS:
        is_cheer = action == "card" and card.type == "cheer"
        return "their_cheer", COLORS.index(card.colors[0]) * SEATS + seat - SEATS if is_cheer else None
    slot = slots.get(card.number)
    if action in ("activate", "ability") or slot is None:
        return "ability", slot
    return "card", slot * (1 + SEATS) + (0 if seat is None else 1 + seat)
