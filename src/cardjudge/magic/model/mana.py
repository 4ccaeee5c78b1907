"""Mana costs, as far as characteristics need them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from cardjudge.magic.vocabulary import Color

LETTERS: Final = dict(zip(Color, "WUBRG", strict=True))
_SYMBOL: Final = re.compile(r"\{([^}]*)\}")


@lru_cache(maxsize=4096)
def mana_value(cost: str) -> int:
    """202.3, with X as 0."""
    total = 0
    for symbol in _SYMBOL.findall(cost):
        first = symbol.split("/")[0]
        total += int(first) if first.isdecimal() else first not in ("X", "Y", "Z")
    return total


def symbols(cost: str, colors: Iterable[object]) -> int:
    """How many symbols in `cost` are of at least one of `colors`."""
    wanted = {letter for color, letter in LETTERS.items() if color in colors}
    return sum(not wanted.isdisjoint(symbol.split("/")) for symbol in _SYMBOL.findall(cost))


def colors_of(cost: str) -> tuple[Color, ...]:
    return tuple(color for color in Color if symbols(cost, (color,)))
