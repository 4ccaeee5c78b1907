"""Playing a game's answers again: to tell it, and to see whether it still goes as it did."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardjudge.hololive.narration.names import Names
from cardjudge.hololive.narration.narrator import Narrator
from cardjudge.hololive.play.hidden import Position
from cardjudge.hololive.play.line import Line
from cardjudge.hololive.play.saves.record import Answer, Opening, Saved, Told, answer_names, fingerprint
from cardjudge.hololive.rules import invariants, turn
from cardjudge.intake.errors import InputError
from cardjudge.kernel.play import Play
from cardjudge.kernel.text import Text

_IMPOSSIBLE = Text(
    "This saved game is damaged: its position is not a possible one.",
    "保存されたゲームが壊れています：ありえない盤面です。",
)


class Telling:
    """A game played again for one watcher, since what a step may say depends on who hears it."""

    def __init__(self, opening: Opening, watcher: int | None) -> None:
        state = opening.state()
        self.narrator = state.tell = Narrator(Names(state, watcher))
        self.position = Play(state, turn.play)
        self.steps: list[Told] = []
        self._before = opening.after
        self._given = 0
        self._collect()

    def catch_up(self, indexes: Sequence[int]) -> "Telling":
        for index in indexes[self._given :]:
            self._given += 1
            try:
                self.position.answer(index)
            finally:
                self._collect()
        return self

    def _collect(self) -> None:
        after = self._before + self._given
        self.steps += [Told(after, step) for step in self.narrator.log.steps[len(self.steps) :]]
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


def start_line(opening: Opening) -> Line:
    def start() -> Position:
        return Play(opening.state(), turn.play)

    if opening.checkpoint is None:
        return Line(start, [], start())
    try:
        position = start()
        is_possible = not invariants.breaches(position.state, position.pending)
    except InputError:
        raise
    except Exception:  # the checksum was right, so somebody made this by hand
        is_possible = False
    if not is_possible:
        raise InputError(_IMPOSSIBLE, opening.decks[0].source)
    return Line(start, [], position)


def follow(opening: Opening, answers: Sequence[Answer]) -> tuple[Line, Difference | None]:
    """Give the answers for as long as the game goes as it did."""
    line = start_line(opening)
    position, since = line.position, opening.after
    for given, (name, check) in enumerate(answers[opening.after :], opening.after):
        names = answer_names(position)
        if name not in names:
            why = Text("The answer “{name}” is no longer on offer.", "回答「{name}」は、現在は選べません。")
            return line, Difference(since, given, why(name=name[:120]))
        try:
            position.answer(names.index(name))
        except Exception as error:
            why = Text(
                "The rules now fail on “{name}” ({error}).",
                "回答「{name}」で内部エラーが起きます（{error}）。",
            )
            return line, Difference(since, given, why(name=name, error=described(error)))
        line.answers.append(names.index(name))
        if check:
            if fingerprint(position) != check:
                why = Text("It now leads to another position.", "現在は別の盤面になります。")
                return line, Difference(since, given + 1, why)
            since = given + 1
    return line, None


def compare(saved: Saved) -> tuple[Difference | None, list[Told]]:
    """Where the saved game would now differ, and the steps that would now happen there."""
    line, difference = follow(saved.opening, saved.answers)
    if difference is None:
        return None, []
    steps = Telling(saved.opening, None).catch_up(line.answers).steps
    return difference, [told for told in steps if told.after > difference.since or not difference.since]


def still_fails(saved: Saved) -> str | None:
    """The error that the answer which broke the game off gives now, if it gives one."""
    line, difference = follow(saved.opening, saved.answers)
    names = answer_names(line.position)
    if difference is None and saved.failure is not None and saved.failure.answer in names:
        try:
            line.position.answer(names.index(saved.failure.answer or ""))
        except Exception as error:
            return described(error)
    return None


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
