"""Play that pauses at any decision, and can be copied and saved there."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, Protocol, Self, TypeVar

from cardjudge.kernel.decision import Decision, Flow


class Copyable(Protocol):
    def copy(self) -> Self: ...


S = TypeVar("S", bound=Copyable)


class Play(Generic[S]):
    """Runs `rules` on `state`, one answer at a time.

    A generator cannot be copied, so a position in mid-action is held as an earlier quiet state and the
    answers given since. Quiet states are kept up to date only once somebody has needed one, so a game
    that is played straight through pays for no copies.
    """

    __slots__ = ("_answers", "_base", "_flow", "_keeps_base", "_rules", "pending", "state")

    def __init__(
        self,
        state: S,
        rules: Callable[[S], Flow[Any]],
        answers: Iterable[int] = (),
        *,
        paused_at: Decision | None = None,
    ) -> None:
        """Start the rules and give `answers`. With `paused_at`, they start only when first answered."""
        self.state = state
        self.pending = paused_at
        self._rules = rules
        self._flow: Flow[Any] | None = None
        self._base: S | None = None
        self._answers: list[int] = []
        self._keeps_base = False
        if paused_at is None:
            self._start()
        for index in answers:
            self.answer(index)

    def answer(self, index: int) -> None:
        """Take option `index` of the pending decision, and play on to the next decision or the end."""
        decision = self.pending
        if decision is None:
            raise ValueError("no decision is pending")
        if not 0 <= index < len(decision.options):
            raise ValueError(f"there is no option {index}: the decision has {len(decision.options)}")
        flow = self._flow
        if flow is None:
            flow = self._start()
        elif self._keeps_base and decision.quiet:
            self._rebase()
        self._answers.append(index)
        self.pending = None  # stays so if the rules end or raise
        try:
            self.pending = flow.send(decision.options[index])
        except StopIteration:
            self._flow = None

    def copy(self) -> "Play[S]":
        """An independent game at the same decision."""
        decision = self.pending
        if decision is not None and decision.quiet:
            return Play(self.state.copy(), self._rules, paused_at=decision)
        base, answers = self.snapshot()
        twin = Play(base, self._rules)
        twin._keeps_base = True
        for index in answers:
            twin.answer(index)
        return twin

    def snapshot(self) -> tuple[S, list[int]]:
        """The last quiet state and the answers since: `Play(state, rules, answers)` resumes here."""
        if self._base is None or (self.pending is not None and self.pending.quiet):
            return self.state.copy(), []
        if not self._keeps_base:
            self._keeps_base = True
            replay = Play(self._base, self._rules)
            replay._keeps_base = True
            for index in self._answers:
                replay.answer(index)
            self._base, self._answers = replay._base, replay._answers
        assert self._base is not None
        return self._base.copy(), self._answers.copy()

    def _start(self) -> Flow[Any]:
        self._rebase()
        flow = self._flow = self._rules(self.state)
        self.pending = next(flow, None)
        return flow

    def _rebase(self) -> None:
        self._base = self.state.copy()
        self._answers = []
