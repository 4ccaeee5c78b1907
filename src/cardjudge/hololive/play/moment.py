"""One point of a game, to be read later. Views and decisions hold one, so making them costs nothing."""

from cardjudge.hololive.play.hidden import Position
from cardjudge.hololive.play.line import Line


class Moment:
    __slots__ = ("_past", "count", "line")

    def __init__(self, line: Line) -> None:
        self.line = line
        self.count = len(line.answers)
        self._past: Position | None = None

    @property
    def position(self) -> Position:
        """Not to be changed. If the game has moved on, it is played again up to here."""
        if len(self.line.answers) == self.count:
            return self.line.position
        if self._past is None:
            self._past = self.line.replayed(self.count)
        return self._past
