"""hololive situations, set up and played on the rules engine."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardjudge.judge.hololive.game import Hololive


def open_game(cards: tuple[Path, ...]) -> "Hololive":
    from cardjudge.judge.hololive.game import Hololive

    return Hololive(cards)
