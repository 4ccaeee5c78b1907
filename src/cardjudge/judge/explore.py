"""Following one line of play, or all of them."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import Final, NoReturn

from cardjudge.intake import limits
from cardjudge.judge.garbage import seldom_collecting
from cardjudge.judge.line import Chooser, Fork, Line, advance, conclude
from cardjudge.judge.outcome import Outcome, history, shows_order
from cardjudge.judge.situation import Situation
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text, joined

_SAMPLE_AFTER: Final = 300
_MOST_SAMPLES: Final = 1_500
_BEYOND_DOUBT: Final = 1e-9


def follow(situation: Situation, choose: Chooser, *, pictures: bool = False) -> Outcome:
    """The one line that `choose` takes."""
    return _play_on(situation, Line(situation.table, pictures=() if pictures else None), choose)


def _play_on(situation: Situation, line: Line, choose: Chooser) -> Outcome:
    while not line.is_finished(situation):
        line = advance(situation, line, choose)
    return Outcome(conclude(situation, line), situation.table)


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
    outcomes: dict[Hashable, Outcome] = {}
    seen: set[Hashable] = set()
    starts = [Line(situation.table)]
    branching = [_branches(situation, starts[0], every_order)]
    played = 0
    ends_repeat = False  # until they do, asking whether a finished line has converged saves nothing
    while branching:
        line = next(branching[-1], None)
        if line is None:
            starts.pop()
            branching.pop()
            continue
        played += 1
        if played > limits.LINES:
            _refuse(situation, line, _TOO_MANY_LINES)
        is_finished = line.is_finished(situation)
        if (ends_repeat or not is_finished) and _has_converged(line, seen):
            continue
        if not is_finished:
            starts.append(line)
            branching.append(_branches(situation, line, every_order))
            continue
        outcome = Outcome(conclude(situation, line), situation.table)
        if outcomes.setdefault(_identity(outcome), outcome) is not outcome:
            ends_repeat = True
            continue
        count = len(outcomes)
        if count > limits.OUTCOMES or (
            count == _SAMPLE_AFTER
            and any(_is_surely_past_limit(situation, each) for each in _worth_sampling(starts, line))
        ):
            _refuse(situation, line, _TOO_MANY_OUTCOMES)
    return list(outcomes.values())


def _branches(situation: Situation, line: Line, every_order: bool) -> Iterator[Line]:
    """`line` after its next stage, once for each way of answering the stage's open decisions.

    Rules that are under way cannot be copied, so the stage is played afresh for each, like an odometer.
    """
    path: list[_Wheel] = []  # one for each open decision so far
    position = 0

    def choose(fork: Fork, steps: Sequence[Step]) -> int:
        nonlocal position
        if position == len(path):
            path.append(_Wheel(fork, path, every_order))
        position += 1
        return path[position - 1].untried[0]

    while True:
        position = 0
        yield advance(situation, line, choose)
        while path and len(path[-1].untried) == 1:
            path.pop()
        if not path:
            return
        path[-1].turn()


class _Wheel:
    """An open decision's present choice, then those still to be tried."""

    def __init__(self, fork: Fork, before: Sequence["_Wheel"], every_order: bool) -> None:
        question = fork.question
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

    def turn(self) -> None:
        choice = self.choices[self.untried.pop(0)]
        if not choice.declines:
            self.tried.add(choice.words)


def _has_converged(line: Line, seen: set[Hashable]) -> bool:
    """Whether an earlier line came to the same table by the same steps, and so has the same future."""
    if line.illegal is not None or not any(each.fork.is_open for each in line.decisions):
        return False
    fingerprint = line.table.fingerprint()
    if fingerprint is None:
        return False
    table = _digest(fingerprint) if isinstance(fingerprint, str | bytes) else fingerprint
    before = len(seen)
    seen.add((line.stage, table, _digest(history(line.table.log.steps))))
    return len(seen) == before


def _identity(outcome: Outcome) -> Hashable:
    return _digest((outcome.board, history(outcome.steps)))


def _digest(plain: Hashable) -> bytes:
    return blake2b(repr(plain).encode(errors="surrogatepass"), digest_size=16).digest()


def _worth_sampling(starts: Sequence[Line], end: Line) -> list[Line]:
    """If the last few actions alone look like too many outcomes, a sample need not play the earlier ones."""
    for start in reversed(starts[2:]):
        ways = math.prod(len(each.fork.allowed) for each in end.decisions[len(start.decisions) :])
        if ways > 20 * limits.OUTCOMES:
            return [start, starts[0]]
    return [starts[0]]


def _is_surely_past_limit(situation: Situation, start: Line) -> bool:
    """Spares the user the wait for 10,000 outcomes where `start` leads to many more.

    Random lines repeat an outcome least often when all outcomes are equally likely (the birthday problem).
    Far fewer repeats than 10,000 equal outcomes would give therefore show that there are more.
    """
    luck = Shuffler.seeded(0)
    found: set[Hashable] = set()
    for drawn in range(1, _MOST_SAMPLES + 1):
        outcome = _play_on(situation, start, lambda fork, _: fork.allowed[luck.below(len(fork.allowed))])
        found.add(_identity(outcome))
        repeats = drawn - len(found)
        expected = drawn - limits.OUTCOMES * (1 - (1 - 1 / limits.OUTCOMES) ** drawn)
        if repeats > expected / 2 + 3:  # too near the limit for a sample to tell
            return False
        if _chance_of_at_most(repeats, expected) < _BEYOND_DOUBT:
            return True
    return False


def _chance_of_at_most(count: int, mean: float) -> float:
    """By Poisson's distribution."""
    return math.exp(-mean) * sum(accumulate(range(1, count + 1), lambda p, k: p * mean / k, initial=1.0))


_TOO_MANY_OUTCOMES: Final = Text(
    "There are more than {n:,} outcomes.", "結果が{n:,}通りを超えます。", n=limits.OUTCOMES
)
_TOO_MANY_LINES: Final = Text(
    "There are more than {n:,} lines of play.", "進み方が{n:,}通りを超えます。", n=limits.LINES
)


def _refuse(situation: Situation, line: Line, cause: Text) -> NoReturn:
    """Name the decisions that multiply this line the most."""
    ways: dict[tuple[int, str], int] = {}
    times: Counter[tuple[int, str]] = Counter()
    forks: dict[tuple[int, str], Fork] = {}
    for fork in (each.fork for each in line.decisions if each.fork.is_open):
        key = fork.action, str(fork.question.text)
        forks[key], ways[key] = fork, ways.get(key, 1) * len(fork.allowed)
        times[key] += 1
    worst = sorted(ways, key=lambda key: -ways[key])[:5]
    advice = Text(
        "{cause} Pin down these decisions:\n{list}", "{cause}次の選択を指定して絞り込んでください。\n{list}"
    )
    listed = joined((_to_pin_down(forks[key], times[key]) for key in worst), "\n", "\n")
    place = situation.actions[worst[0][0] - 1].written if worst and worst[0][0] else situation.written
    place.fail(advice(cause=cause, list=listed))


def _to_pin_down(fork: Fork, times: int) -> Text:
    optional = any(choice.declines for choice in fork.question.choices)
    return Text(
        "  action {action}, with {key}: {question} ({ways} ways, {times:time|times})",
        "  {action}番目の行動の {key}：{question}（{ways}通り、{times}回）",
        action=fork.action,
        key="dice" if fork.player is None else "use / decline" if optional else "pick",
        question=fork.question.text,
        ways=len(fork.allowed),
        times=times,
    )
