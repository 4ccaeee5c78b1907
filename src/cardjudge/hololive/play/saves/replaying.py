"""Playing a game's answers again: to tell it, and to see whether it still goes as it did."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardjudge.hololive.narration.names import Names
from cardjudge.hololive.narration.narrator import Narrator
from cardjudge.hololive.play.hidden import Position
from cardjudge.hololive.play.saves.record import Answer, LoggedStep, Opening, Saved, answer_names, fingerprint
from cardjudge.hololive.rules import invariants, turn
from cardjudge.hololive.rules.state import GameState
from cardjudge.intake.errors import InputError
from cardjudge.kernel.play import Play
from cardjudge.kernel.text import Text
from cardjudge.play.history import History

_IMPOSSIBLE = Text(
    "This saved game is damaged: its position is not a possible one.",
    "保存されたゲームが壊れています：ありえない盤面です。",
)
_NOW_FAILS = Text(
    "The rules now fail on “{name}” ({error}).", "回答「{name}」で内部エラーが起きます（{error}）。"
)


class NarratedGame:
    """A game played again for one watcher, since what a step may say depends on who hears it."""

    def __init__(self, opening: Opening, watcher: int | None) -> None:
        state = opening.state()
        self.narrator = state.tell = Narrator(Names(state, watcher))
        self.position = Play(state, turn.play)
        self.steps: list[LoggedStep] = []
        self._before = opening.after
        self._given = 0
        self._collect()

    def catch_up(self, indexes: Sequence[int]) -> "NarratedGame":
        for index in indexes[self._given :]:
            self._given += 1
            try:
                self.position.answer(index)
            finally:
                self._collect()
        return self

    def _collect(self) -> None:
        after = self._before + self._given
        self.steps += [LoggedStep(after, step) for step in self.narrator.log.steps[len(self.steps) :]]
        if self.position.pending is None or self.position.pending.quiet:
            self.narrator.rest()
            self.narrator.findings.clear()


@dataclass(frozen=True, slots=True)
class Difference:
    """The first place where a game no longer goes as it was saved."""

    since: int
    """How many answers had been given at the last play timing that is still the same."""
    at: int
    """How many of them, at most, can still be given."""
    why: Text


def new_history(opening: Opening) -> History[GameState]:
    def start() -> Position:
        return Play(opening.state(), turn.play)

    if opening.checkpoint is None:
        return History(start, [], start())
    try:
        position = start()
        is_possible = not invariants.breaches(position.state, position.pending)
    except InputError:
        raise
    except Exception:  # the checksum was right, so somebody made this by hand
        is_possible = False
    if not is_possible:
        raise InputError(_IMPOSSIBLE, opening.decks[0].source)
    return History(start, [], position)


def follow(opening: Opening, answers: Sequence[Answer]) -> tuple[History[GameState], Difference | None]:
    """Give the answers for as long as the game goes as it did."""
    history = new_history(opening)
    position, since = history.position, opening.after
    for given, (name, check) in enumerate(answers[opening.after :], opening.after):
        names = answer_names(position)
        if name not in names:
            why = Text("The answer “{name}” is no longer on offer.", "回答「{name}」は、現在は選べません。")
            return history, Difference(since, given, why(name=name[:120]))
        try:
            position.answer(names.index(name))
        except Exception as error:
            return history, Difference(since, given, _NOW_FAILS(name=name, error=described(error)))
        history.answers.append(names.index(name))
        if check:
            if fingerprint(position) != check:
                why = Text("It now leads to another position.", "現在は別の盤面になります。")
                return history, Difference(since, given + 1, why)
            since = given + 1
    return history, None


def compare(saved: Saved) -> tuple[Difference | None, list[LoggedStep]]:
    """Where the saved game would now differ, and the steps that would now happen there."""
    history, difference = follow(saved.opening, saved.answers)
    if difference is None:
        return None, []
    steps = NarratedGame(saved.opening, None).catch_up(history.answers).steps
    return difference, [logged for logged in steps if logged.after > difference.since or not difference.since]


def still_fails(saved: Saved) -> str | None:
    """The error that the answer which broke the game off gives now, if it gives one."""
    history, difference = follow(saved.opening, saved.answers)
    names = answer_names(history.position)
    if difference is None and saved.failure is not None and saved.failure.answer in names:
        try:
            history.position.answer(names.index(saved.failure.answer or ""))
        except Exception as error:
            return described(error)
    return None


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
