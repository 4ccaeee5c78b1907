"""Finding every outcome.

Lines of play that come to the same table, by the same steps in any order, have the same future. So the
search plays each such future once, which gives a graph, and then reads the outcomes off its paths.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from cardjudge.intake import limits
from cardjudge.judge import unexplored
from cardjudge.judge.garbage import seldom_collecting
from cardjudge.judge.line import Decided, Fork, Line, Stage, conclude
from cardjudge.judge.outcome import Outcome, digest, history, shows_order
from cardjudge.judge.situation import Situation
from cardjudge.judge.table import Unread
from cardjudge.judge.unexplored import Unexplored
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text

# In the units of `Table.work`.
_A_STAGE: Final = 200
_A_STEP: Final = 30
_A_CHOICE: Final = 5


class Findings(NamedTuple):
    outcomes: list[Outcome]
    """Each distinct one, the default line's first."""
    unexplored: list[Unexplored]
    unread: list[Unread]


def explore(situation: Situation, *, boards_suffice: bool = False) -> Findings:
    """With `boards_suffice`, outcomes that differ from another only in their steps may be left out."""
    with seldom_collecting():
        search = _Search(situation, boards_suffice, every_order=False)
        if search.order_matters:
            search = _Search(situation, boards_suffice, every_order=True)
        unplayed = search.unexplored.copy()
        outcomes = search.outcomes()
        if boards_suffice and search.unexplored != unplayed:  # too many paths, but each end was played
            return Findings([*search.ends.values()], [*unplayed.values()], [*search.unread])
        return Findings(outcomes, [*search.unexplored.values()], [*search.unread])


class _Point:
    """A place at which lines can meet: between two actions, or at a quiet decision."""

    def __init__(self, steps: int, decisions: int, remarks: int) -> None:
        self.steps, self.decisions, self.remarks = steps, decisions, remarks  # how many its first line had
        self.ways: list[_Way] = []


class _Way(NamedTuple):
    """What happens from one point to the next, or to the end."""

    start: _Point
    steps: Sequence[Step]
    decisions: Sequence[Decided]
    remarks: Sequence[Text]
    to: _Point | Outcome
    ends_stage: bool


class _Search:
    """Without `every_order`, cards go into a hidden pile in one order only, until that proves to matter."""

    def __init__(self, situation: Situation, boards_suffice: bool, every_order: bool) -> None:
        self.situation = situation
        self.boards_suffice = boards_suffice
        self.every_order = every_order
        self.order_matters = False
        self.unexplored: dict[Hashable, Unexplored] = {}
        self.unread: dict[Unread, None] = {}
        self.work = 0
        self.root = _Point(0, 0, 0)
        self.points: dict[Hashable, _Point] = {}
        self.ends: dict[bytes, Outcome] = {}
        stages = [self._branches(Line(situation.table), self.root)]
        while stages and not self.order_matters and not self._stop_at_a_limit(len(self.ends)):
            try:
                if branch := next(stages[-1]):
                    stages.append(self._branches(*branch))
            except StopIteration:
                stages.pop()

    def _stop_at_a_limit(self, outcomes: int) -> bool:
        """Whether the search must stop, which is then recorded as unexplored.

        The first line is played to its end whatever it costs, and one with no open decision is all.
        """
        if not outcomes or (outcomes <= limits.OUTCOMES and self.work <= limits.SEARCH_WORK):
            return False
        longest = max((each.decisions for each in self.ends.values()), key=len)
        if any(each.fork.is_open for each in longest):
            self.unexplored.setdefault("limit", unexplored.past_a_limit(longest, outcomes))
        return True

    def _branches(self, line: Line, start: _Point) -> Iterator[tuple[Line, _Point] | None]:
        """Play the line's next stage in every way. Each gives the line that is to be played on, if any.

        Rules that are under way cannot be copied, so the stage is played afresh for each, like an odometer.
        """
        path: list[_Wheel] = []  # one for each open decision so far
        rerolls: set[Hashable] = set()
        position = 0

        def last_point() -> _Point:
            return next((each.point for each in reversed(path) if each.point), start)

        def choose(fork: Fork, steps: Sequence[Step]) -> int:
            nonlocal position
            if self.boards_suffice and fork.question.steps_only:
                return fork.default
            if position == len(path):
                wheel = _Wheel(fork, path, self.every_order)
                if not wheel.untried or (
                    fork.question.voids is not None and _was_rerolled(wheel, path, steps, rerolls)
                ):
                    raise _Explored
                if wheel.missing is not None:
                    self.unexplored.setdefault((fork.action, str(wheel.missing.text)), wheel.missing)
                if fork.question.quiet is not None:
                    key = start, _way_into(fork.question.quiet, path), stage.answering.fingerprint()
                    wheel.point = self._meet(last_point(), stage.so_far(), key, ends_stage=False)
                    if wheel.point is None:
                        raise _Explored
                path.append(wheel)
            position += 1
            return path[position - 1].untried[0]

        while True:
            position, stage = 0, Stage(self.situation, line, line.table.copy(), choose)
            try:
                reached = stage.play()
            except _Explored:
                reached = None
            self._count_work(line, stage)
            if reached is not None and reached.is_finished(self.situation):
                self._end(last_point(), reached)
                yield None
            else:
                point = reached and self._meet(last_point(), reached, reached.stage, ends_stage=True)
                yield (reached, point) if reached and point else None
            while path and len(path[-1].untried) == 1:
                path.pop()
            if not path:
                return
            path[-1].turn()

    def _count_work(self, line: Line, stage: Stage) -> None:
        steps = len(stage.table.log.steps) - len(line.table.log.steps)
        choices = sum(len(each.fork.question.choices) for each in stage.decisions[len(line.decisions) :])
        self.work += _A_STAGE + _A_STEP * steps + _A_CHOICE * choices + stage.table.work - line.table.work

    def _meet(self, start: _Point, line: Line, place: Hashable, ends_stage: bool) -> _Point | None:
        """Record the way to where `line` is. Gives that point if no line has been there before."""
        steps = line.table.log.steps
        point = _Point(len(steps), len(line.decisions), len(line.remarks))
        known = point
        if any(each.fork.is_open for each in line.decisions) or not ends_stage:
            self.work += len(steps) + _A_STAGE
            happened = digest(sorted(map(repr, history(steps))))
            known = self.points.setdefault((place, line.table.fingerprint(), happened), point)
        start.ways.append(_way(start, line, known, ends_stage))
        return point if known is point else None

    def _end(self, start: _Point, line: Line) -> None:
        before = line.table.work
        line = conclude(self.situation, line)
        outcome = Outcome(line, self.situation.table)
        self.work += line.table.work - before + len(outcome.steps) + _A_STAGE
        self.unread.update(dict.fromkeys(outcome.unread))
        self.order_matters = not self.every_order and shows_order(outcome.steps)
        way = _way(start, line, self.ends.setdefault(outcome.identity, outcome), ends_stage=True)
        if line.illegal is not None:  # the stage's steps are undone, so only the last words are new
            first_new = next(at for at, step in enumerate(outcome.steps) if step.kind == "illegal")
            way = way._replace(steps=outcome.steps[first_new:])
        start.ways.append(way)

    def outcomes(self) -> list[Outcome]:
        """The distinct outcomes at the ends of all paths."""
        found: dict[bytes, Outcome] = {}
        visited: set[tuple[_Point, bytes]] = set()
        paths: list[tuple[tuple[_Way, ...], bytes]] = [((way,), b"") for way in reversed(self.root.ways)]
        self.work = 0
        while paths and not self._stop_at_a_limit(len(found)):
            path, past = paths.pop()
            way = path[-1]
            self.work += _A_STEP + len(path)
            if isinstance(way.to, Outcome):
                outcome = _along(path, way.to)
                self.work += len(outcome.steps)
                found.setdefault(outcome.identity, outcome)
            elif _is_new((way.to, past := digest((past, history(way.steps)))), visited):
                paths += [((*path, each), past) for each in reversed(way.to.ways)]
        if len(found) > limits.OUTCOMES:
            self._stop_at_a_limit(len(found))
        return list(found.values())[: limits.OUTCOMES]


def _way(start: _Point, line: Line, to: _Point | Outcome, ends_stage: bool) -> _Way:
    steps, decisions = line.table.log.steps[start.steps :], line.decisions[start.decisions :]
    return _Way(start, steps, decisions, line.remarks[start.remarks :], to, ends_stage)


def _along(path: Sequence[_Way], end: Outcome) -> Outcome:
    """`end` as it is reached by `path`, which may be another line than the one that was played."""
    steps: list[Step] = []
    decisions: list[Decided] = []
    remarks: list[Text] = []
    stage_began = 0
    for way in path:
        moved = len(steps) - way.start.steps
        if way.to is end and end.illegal is not None:
            del steps[stage_began:]
        steps += way.steps
        decisions += [_moved(each, moved) for each in way.decisions] if moved else way.decisions
        remarks += way.remarks
        stage_began = len(steps) if way.ends_stage else stage_began
    return end.reached_by(steps, decisions, remarks)


def _moved(decided: Decided, steps: int) -> Decided:
    return replace(decided, fork=replace(decided.fork, step=decided.fork.step + steps))


class _Explored(Exception):
    """The rest of this stage would repeat an earlier line's."""


class _Wheel:
    """An open decision's present choice, then those still to be tried."""

    def __init__(self, fork: Fork, before: Sequence["_Wheel"], every_order: bool) -> None:
        question = self.question = fork.question
        self.batch = None if question.hides_order and every_order else question.batch
        self.tried: set[tuple[str, ...]] = set()
        self.point: _Point | None = None
        self.missing = unexplored.at(fork)
        ranked = sorted(fork.allowed, key=lambda index: index != fork.default)
        earlier = [each for each in before if each.batch == self.batch] if self.batch is not None else []
        if question.covers is not None and len(ranked) == len(question.choices):
            ranked = [question.covers]
        elif question.ways > limits.OUTCOMES:  # each card is tried once, which can still refute a "never"
            ranked = ranked[:1] if earlier else ranked
        elif self.batch is not None:
            # A choice that an earlier pick of this set has finished with gave every set that holds it.
            done = {words for each in earlier for words in each.tried}
            new = [index for index in ranked if question.choices[index].words not in done]
            ranked = new if new or fork.player is None else ranked[:1]
        elif question.hides_order and not every_order:
            ranked = ranked[:1]
        self.untried = ranked

    def turn(self) -> None:
        choice = self.question.choices[self.untried.pop(0)]
        if not choice.declines:
            self.tried.add(choice.words)


def _way_into(stretch: int, path: Sequence[_Wheel]) -> Hashable:
    """The choices before a stretch of quiet decisions. They settle what the action does after it."""
    first = next((at for at, each in enumerate(path) if each.question.quiet == stretch), len(path))
    return stretch, tuple(each.untried[0] for each in path[:first])


def _was_rerolled(die: _Wheel, path: Sequence[_Wheel], steps: Sequence[Step], seen: set[Hashable]) -> bool:
    """Whether an earlier line came to this die in the same way, but for discarded results."""
    void = {each.question.voids for each in (die, *path)} - {None}
    way = tuple(each.untried[0] for each in path if each.question.throw not in void)
    return not _is_new((die.question.throw, way, digest(history(steps))), seen)


def _is_new(key: Hashable, seen: set[Any]) -> bool:
    before = len(seen)
    seen.add(key)
    return len(seen) > before
