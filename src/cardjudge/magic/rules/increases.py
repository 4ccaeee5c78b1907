"""The order of replacement effects that add to or double counters, life or tokens (616.1)."""

from collections.abc import Iterable
from typing import NamedTuple

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic.model.state import Context
from cardjudge.magic.rules.asking import choose_replacement
from cardjudge.magic.rules.game import MagicGame


class Increase(NamedTuple):
    context: Context
    more: int | None
    """None doubles it."""
    stands_alone: bool = False
    """It applies even if there is nothing yet to increase, as "enters with a counter" does."""


def increased(
    game: MagicGame, player: int, text: Text, number: int, increases: Iterable[Increase]
) -> Flow[list[tuple[Increase, int]]]:
    """Each in the order that `player` chooses, with the number after it. By default that gives the most."""
    left, applied = sorted(increases, key=lambda each: each.more is None), []
    while able := [each for each in left if number or each.stands_alone]:
        doubles = left[-1].more is None
        same = not doubles or len({(each.more, each.stands_alone) for each in able}) == 1
        chosen = able[0]
        if not (same and chosen.stands_alone):  # its step has been taken already
            kinds = {(each.more, each.stands_alone, each.context.origin): each for each in reversed(able)}
            effects = [(each, each.context) for each in sorted(kinds.values(), key=able.index)]
            chosen = yield from choose_replacement(game, player, text, effects, same)
        left.remove(chosen)
        number += number if chosen.more is None else chosen.more
        applied.append((chosen, number))
    return applied
