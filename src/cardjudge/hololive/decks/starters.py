"""The start decks, by product number. The lists are facts gathered by Qrimpuff/hocg-deck-convert."""

from functools import cache
from typing import Final

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.decks.deck import SECTIONS, Deck, Slot, section_of
from cardjudge.intake.names import fold

# A set, then its cards: "hSD01 3x4" is four of hSD01-003. A product with two oshi has its first here.
_LISTS: Final = {
    "hSD01": "hSD01 1x1 3x4 4x3 5x3 6x2 7x2 8x4 9x3 10x3 11x2 12x2 13x2 14x2 15x2 16x3 17x3 18x3 19x3 20x2 "
    "21x2 hY01 1x10 hY02 1x10",
    "hSD02": "hSD02 1x1 2x6 3x4 4x2 5x4 6x4 7x2 8x2 9x2 10x2 11x2 12x4 13x2 14x2 hBP01 104x1 108x1 hSD01 "
    "16x4 17x2 18x4 hY03 1x20",
    "hSD03": "hSD03 1x1 2x6 3x4 4x2 5x4 6x4 7x2 8x2 9x2 10x2 11x2 12x4 13x2 14x2 hBP01 105x2 108x2 hSD01 "
    "16x4 17x2 19x2 hY04 1x20",
    "hSD04": "hSD04 1x1 2x6 3x4 4x2 5x4 6x4 7x2 8x2 9x2 10x2 11x2 12x4 13x2 14x2 hBP01 104x2 106x2 hSD01 "
    "16x4 17x2 19x2 hY05 1x20",
    "hSD05": "hSD05 1x1 2x6 3x4 4x2 5x4 6x4 7x2 8x2 9x2 10x2 11x2 12x2 13x2 14x2 hBP01 104x2 108x2 hPR 2x4 "
    "hSD01 16x4 17x2 hY01 1x20",
    "hSD06": "hSD06 1x1 2x4 3x2 4x4 5x4 6x2 7x2 8x2 9x2 10x2 11x2 12x2 hBP01 48x6 50x2 104x2 hBP02 76x2 "
    "80x4 hSD01 16x4 17x2 hY02 1x20",
    "hSD07": "hSD07 1x1 2x6 3x4 4x2 5x4 6x4 7x2 8x2 9x2 10x2 11x2 12x2 13x2 14x4 15x2 hBP01 104x2 hSD01 "
    "16x4 17x2 18x2 hY06 1x20",
    "hSD08": "hSD08 1x1 2x2 3x2 4x2 5x2 6x2 7x2 hBP01 9x12 11x4 13x4 108x2 116x3 hBP02 84x2 hBP03 93x4 "
    "hSD01 16x4 17x3 hY01 1x20",
    "hSD09": "hSD09 1x1 2x2 3x2 4x2 5x2 6x2 7x2 hBP01 108x2 hBP02 28x12 30x4 32x4 84x2 85x4 95x3 hSD01 "
    "16x4 17x3 hY03 1x20",
    "hSD10": "hSD10 1x1 2x8 3x4 4x2 5x2 6x4 7x4 8x2 9x2 10x3 11x4 12x4 13x2 hBP01 104x2 hBP02 77x1 hSD01 "
    "16x4 17x2 hY02 1x13 hY05 1x7",
    "hSD11": "hSD11 1x1 2x8 3x4 4x2 5x2 6x4 7x4 8x2 9x2 hBP01 104x2 hSD01 16x4 17x2 19x1 hSD10 10x3 11x4 "
    "12x4 13x2 hY04 1x7 hY06 1x13",
    "hSD12": "hSD12 1x1 3x2 4x2 5x2 6x2 7x3 8x2 9x3 10x3 11x3 12x2 13x2 14x2 15x2 16x2 hBP01 104x2 108x1 "
    "hBP02 77x1 hBP04 50x3 63x3 96x2 hBP05 74x2 hSD01 16x4 hY04 1x10 hY05 1x10",
    "hSD13": "hSD13 1x1 3x6 4x2 5x2 6x2 7x3 8x4 9x2 10x2 11x2 12x2 13x3 14x2 15x2 16x2 17x2 18x2 hBP01 "
    "104x2 hBP03 88x1 hBP05 74x2 hSD01 16x4 19x1 hY03 1x10 hY06 1x10",
    "hSD14": "hSD14 1x1 2x4 3x4 4x4 5x4 6x4 7x4 8x4 9x4 10x4 11x4 hBP01 104x2 hBP02 77x1 84x3 hSD01 17x3 "
    "19x1 hY01 1x20",
    "hSD15": "hSD15 1x1 2x4 3x4 4x4 5x4 6x4 7x4 8x4 9x4 10x4 hBP01 104x2 hBP02 77x1 84x3 hSD01 17x3 19x1 "
    "hSD14 10x4 hY02 1x20",
    "hSD16": "hSD16 1x1 2x4 3x4 4x4 5x4 6x4 7x4 8x4 9x4 hBP01 104x2 hBP02 77x1 84x3 hBP03 107x4 hSD01 17x3 "
    "19x1 hSD14 10x4 hY03 1x20",
    "hSD17": "hSD17 1x1 2x4 3x4 4x4 5x4 6x4 7x4 8x4 9x4 10x4 hBP01 104x2 hBP02 77x1 84x3 hSD01 17x3 19x1 "
    "hSD14 10x4 hY04 1x20",
    "hSD18": "hSD18 1x1 2x4 3x4 4x4 5x4 6x4 7x4 8x4 9x4 hBP01 104x2 hBP02 77x2 84x3 88x4 hSD01 17x3 hSD14 "
    "10x4 hY05 1x20",
    "hSD19": "hSD19 1x1 2x4 3x4 4x4 5x4 6x4 7x4 8x4 9x4 10x4 hBP01 104x2 hBP02 77x1 84x3 hSD01 17x3 19x1 "
    "hSD14 10x4 hY06 1x20",
}
STARTERS: Final = tuple(_LISTS)


def starter_number(word: str) -> str | None:
    """`hSD01`, however it is typed."""
    return next((number for number in STARTERS if fold(number) == fold(word)), None)


@cache
def starter(number: str) -> Deck:
    """The start deck with exactly this number."""
    slots = []
    card_set = ""
    for word in _LISTS[number].split():
        if word.startswith("h"):
            card_set = word
            continue
        serial, count = word.split("x")
        card = built_in.card(f"{card_set}-{serial:0>3}")
        assert card is not None
        slots.append(Slot(card, int(count)))
    oshi, main, cheer = (tuple(slot for slot in slots if section_of(slot.card) == each) for each in SECTIONS)
    return Deck(number, oshi, main, cheer, source=number)
