"""The course of one game, and the loop that adds to it."""

from collections.abc import Callable
from typing import Generic

from cardjudge.kernel.decision import CHANCE
from cardjudge.kernel.play import Play, S
from cardjudge.kernel.shuffle import Shuffler


class History(Generic[S]):
    """A start, and the answers given since. It only ever grows."""

    __slots__ = ("answers", "is_redealt", "is_unsettled", "position", "start")

    def __init__(self, start: Callable[[], Play[S]], answers: list[int], position: Play[S]) -> None:
        self.start = start
        self.answers = answers
        self.position = position
        self.is_redealt = False
        self.is_unsettled = False  # redealt since the last play timing, which `Play.copy` would go back to

    def copy(self, count: int | None = None) -> "History[S]":
        """As it is now, or as it was after `count` answers."""
        answers, pending = self.answers[:count], self.position.pending
        can_copy = not self.is_unsettled or (pending is not None and pending.quiet)
        if can_copy and len(answers) == len(self.answers):
            twin = History(self.start, answers, self.position.copy())
            twin.is_unsettled = self.is_unsettled
        else:
            twin = History(self.start, answers, self.replayed(len(answers)))
            twin.is_unsettled = self.is_redealt
        twin.is_redealt = self.is_redealt
        return twin

    def replayed(self, count: int) -> Play[S]:
        position = self.start()
        for index in self.answers[:count]:
            position.answer(index)
        return position

    def take(self, index: int, dice: Shuffler | None) -> None:
        """Answer the pending decision, and roll the dice that follow if there are `dice` to roll."""
        position = self.position
        while True:
            if self.is_unsettled and position.pending is not None and position.pending.quiet:
                self.is_unsettled = False
            self.answers.append(index)  # first, so that a game which crashes holds the answer that did it
            position.answer(index)
            pending = position.pending
            if pending is None or pending.player != CHANCE or dice is None:
                return
            index = dice.below(len(pending.options))

    def play_out(self, pickers: list[Callable[["History[S]"], int]], dice: Shuffler | None) -> None:
        """Let each player's picker answer, to the end of the game."""
        while (pending := self.position.pending) is not None:
            if pending.player == CHANCE:
                raise ValueError("agents do not roll dice: make the game with roll_dice=True")
            self.take(pickers[pending.player](self), dice)


class Bookmark(Generic[S]):
    """One point of a history, to be read later. Views and decisions hold one, so they are cheap."""

    __slots__ = ("_past", "count", "history")

    def __init__(self, history: History[S]) -> None:
        self.history = history
        self.count = len(history.answers)
        self._past: Play[S] | None = None

    @property
    def position(self) -> Play[S]:
        """Not to be changed. If the game has moved on, it is played again up to here."""
        if len(self.history.answers) == self.count:
            return self.history.position
        if self._past is None:
            self._past = self.history.replayed(self.count)
        return self._past
