"""One point of a game, to be read later. Views and decisions hold one, so making them costs nothing."""

from collections.abc import Callable

from cardjudge.play.hidden import Position


class Line:
    """A start, and the answers given since. It only ever grows."""

    __slots__ = ("answers", "is_redealt", "is_unsettled", "position", "start")

    def __init__(self, start: Callable[[], Position], answers: list[int], position: Position) -> None:
        self.start = start
        self.answers = answers
        self.position = position
        self.is_redealt = False
        self.is_unsettled = False  # redealt since the last play timing, which `Play.copy` would go back to

    def copy(self, count: int | None = None) -> "Line":
        """As it is now, or as it was after `count` answers."""
        answers, pending = self.answers[:count], self.position.pending
        can_copy = not self.is_unsettled or (pending is not None and pending.quiet)
        if can_copy and len(answers) == len(self.answers):
            twin = Line(self.start, answers, self.position.copy())
            twin.is_unsettled = self.is_unsettled
        else:
            twin = Line(self.start, answers, self.replayed(len(answers)))
            twin.is_unsettled = self.is_redealt
        twin.is_redealt = self.is_redealt
        return twin

    def replayed(self, count: int) -> Position:
        position = self.start()
        for index in self.answers[:count]:
            position.answer(index)
        return position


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
