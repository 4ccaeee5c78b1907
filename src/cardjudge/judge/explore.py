"""Following one line of play, or all of them."""

import math
from collections.abc import Hashable, Iterator, Sequence

from cardjudge.judge.bounds import Bounds
from cardjudge.judge.garbage import seldom_collecting
from cardjudge.judge.line import Chooser, Fork, Line, advance, conclude
from cardjudge.judge.outcome import Outcome, digest, history, identity, play_on, shows_order
from cardjudge.judge.situation import Situation
from cardjudge.judge.table import Question
from cardjudge.kernel.steps import Step


def follow(situation: Situation, choose: Chooser, *, pictures: bool = False) -> Outcome:
    """The one line that `choose` takes."""
    return play_on(situation, Line(situation.table, pictures=() if pictures else None), choose)


def explore(situation: Situation) -> list[Outcome]:
    """Every distinct outcome, the default line's first. Past the limits, `InputError`."""
    with seldom_collecting():
        outcomes = _explore(situation, every_order=False)
        if not any(shows_order(each.steps) for each in outcomes):
            return outcomes
        outcomes.clear()
        return _explore(situation, every_order=True)


def _explore(situation: Situation, every_order: bool) -> list[Outcome]:
    """Without `every_order`, cards go into a hidden pile in one order only."""
    outcomes: dict[bytes, Outcome] = {}
    seen: set[Hashable] = set()
    bounds = Bounds(situation)
    starts = [Line(situation.table)]
    branching = [_branches(situation, starts[0], 1.0, every_order)]
    ends_repeat = False  # until they do, asking whether a finished line has converged saves nothing
    while branching:
        branch = next(branching[-1], None)
        if branch is None:
            starts.pop()
            branching.pop()
            continue
        line, share = branch
        is_finished = line.is_finished(situation)
        is_new = (is_finished and not ends_repeat) or not _has_converged(line, seen)
        if is_new and not is_finished:
            starts.append(line)
            branching.append(_branches(situation, line, share, every_order))
            continue
        if is_new:
            outcome = Outcome(conclude(situation, line), situation.table)
            ends_repeat |= outcomes.setdefault(identity(outcome), outcome) is not outcome
        bounds.line_ended(line, share, len(outcomes), starts)
    return list(outcomes.values())


def _branches(
    situation: Situation, line: Line, share: float, every_order: bool
) -> Iterator[tuple[Line, float]]:
    """`line` after its next stage, once for each way of answering the stage's open decisions.

    Each comes with its part of `share`, which every decision splits evenly.
    Rules that are under way cannot be copied, so the stage is played afresh for each, like an odometer.
    """
    path: list[_Wheel] = []  # one for each open decision so far
    position = 0
    rerolls: set[Hashable] = set()

    def choose(fork: Fork, steps: Sequence[Step]) -> int:
        nonlocal position
        if position == len(path):
            if fork.question.voids is not None and _was_rerolled(fork.question, path, steps, rerolls):
                raise _Explored
            path.append(_Wheel(fork, path, every_order))
        position += 1
        return path[position - 1].untried[0]

    part = 0.0
    while True:
        position = 0
        try:
            reached = advance(situation, line, choose)
        except _Explored:
            reached = None
        part += share / math.prod(float(each.ways) for each in path)
        if reached is not None:
            yield reached, part
            part = 0.0
        while path and len(path[-1].untried) == 1:
            path.pop()
        if not path:
            return
        path[-1].turn()


class _Explored(Exception):
    """The rest of this stage would repeat an earlier line's."""


class _Wheel:
    """An open decision's present choice, then those still to be tried."""

    def __init__(self, fork: Fork, before: Sequence["_Wheel"], every_order: bool) -> None:
        question = fork.question
        self.question = question
        self.choices = question.choices
        self.batch = None if question.hides_order and every_order else question.batch
        self.tried: set[tuple[str, ...]] = set()
        ranked = sorted(fork.allowed, key=lambda index: index != fork.default)
        if self.batch is not None:
            # A choice that an earlier pick of this set has finished with gave every set that holds it.
            done = {words for each in before if each.batch == self.batch for words in each.tried}
            ranked = [index for index in ranked if self.choices[index].words not in done] or ranked[:1]
        elif question.hides_order and not every_order:
            ranked = ranked[:1]
        self.untried = ranked
        self.ways = len(ranked)

    def turn(self) -> None:
        choice = self.choices[self.untried.pop(0)]
        if not choice.declines:
            self.tried.add(choice.words)


def _was_rerolled(die: Question, path: Sequence[_Wheel], steps: Sequence[Step], seen: set[Hashable]) -> bool:
    """Whether an earlier line came to this die in the same way, but for discarded results."""
    void = {die.voids, *(each.question.voids for each in path)} - {None}
    way = tuple(each.untried[0] for each in path if each.question.throw not in void)
    return not _is_new((die.throw, way, digest(history(steps))), seen)


def _is_new(key: Hashable, seen: set[Hashable]) -> bool:
    before = len(seen)
    seen.add(key)
    return len(seen) > before


def _has_converged(line: Line, seen: set[Hashable]) -> bool:
    """Whether an earlier line came to the same table by the same steps, and so has the same future."""
    if line.illegal is not None or not any(each.fork.is_open for each in line.decisions):
        return False
    fingerprint = line.table.fingerprint()
    if fingerprint is None:
        return False
    table = digest(fingerprint) if isinstance(fingerprint, str | bytes) else fingerprint
    return not _is_new((line.stage, table, digest(history(line.table.log.steps))), seen)
