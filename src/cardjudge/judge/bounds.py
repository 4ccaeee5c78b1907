"""Stopping a search for all outcomes that is past the limits, as early as that can be told."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Final, NoReturn

from cardjudge.intake import limits
from cardjudge.judge.line import Fork, Line
from cardjudge.judge.outcome import identity, play_on
from cardjudge.judge.situation import Situation
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.kernel.text import Text, joined

_SAMPLE_AFTER: Final = 300
_MOST_SAMPLES: Final = 1_500
_SAMPLE_UNTIL_SECONDS: Final = 3
_BEYOND_DOUBT: Final = 1e-9

_TOO_MANY: Final = Text("There are more than {n:,} outcomes.", "結果が{n:,}通りを超えます。")
_HEADING_PAST: Final = Text(
    "The search stopped: at its pace it would pass the limit of {n:,} outcomes or {seconds} seconds.",
    "上限（結果{n:,}通り、または{seconds}秒）を超える見込みのため、探索を打ち切りました。",
)


class Bounds:
    """Follows one search, and raises `InputError` to end it."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.began = time.thread_time()
        self.covered = 0.0
        self.sampled = False

    @property
    def seconds(self) -> float:
        return time.thread_time() - self.began

    def line_ended(self, line: Line, share: float, found: int, starts: Sequence[Line]) -> None:
        """`share` is the chance that random answers take `line`. `starts` are its earlier stages."""
        self.covered += share
        if found > limits.OUTCOMES or self._sample_shows_too_many(line, found, starts):
            _refuse(self.situation, line, _TOO_MANY(n=limits.OUTCOMES))
        # The forecast is too high where lines converge, so it never judges a search that ends soon anyway.
        if (seconds := self.seconds) < limits.FORECAST_SECONDS:
            return
        if max(found / limits.OUTCOMES, seconds / limits.SEARCH_SECONDS) > self.covered:
            _refuse(self.situation, line, _HEADING_PAST(n=limits.OUTCOMES, seconds=limits.SEARCH_SECONDS))

    def _sample_shows_too_many(self, line: Line, found: int, starts: Sequence[Line]) -> bool:
        if self.sampled or found < _SAMPLE_AFTER:
            return False
        self.sampled = True
        return any(map(self._surely_leads_to_too_many, _worth_sampling(starts, line)))

    def _surely_leads_to_too_many(self, start: Line) -> bool:
        """Random lines repeat an outcome least often when all are equally likely (the birthday problem).

        Far fewer repeats than 10,000 equal outcomes would give therefore show that there are more.
        """
        luck = Shuffler.seeded(0)
        found: set[bytes] = set()
        for drawn in range(1, _MOST_SAMPLES + 1):
            if self.seconds > _SAMPLE_UNTIL_SECONDS:
                break
            outcome = play_on(
                self.situation, start, lambda fork, _: fork.allowed[luck.below(len(fork.allowed))]
            )
            found.add(identity(outcome))
            repeats = drawn - len(found)
            expected = drawn - limits.OUTCOMES * (1 - (1 - 1 / limits.OUTCOMES) ** drawn)
            if repeats > expected / 2 + 3:  # too near the limit for a sample to tell
                break
            if _chance_of_at_most(repeats, expected) < _BEYOND_DOUBT:
                return True
        return False


def _worth_sampling(starts: Sequence[Line], end: Line) -> list[Line]:
    """If the last few actions alone look like too many outcomes, a sample need not play the earlier ones."""
    for start in reversed(starts[2:]):
        ways = math.prod(len(each.fork.allowed) for each in end.decisions[len(start.decisions) :])
        if ways > 20 * limits.OUTCOMES:
            return [start, starts[0]]
    return [starts[0]]


def _chance_of_at_most(count: int, mean: float) -> float:
    """By Poisson's distribution."""
    return math.exp(-mean) * sum(accumulate(range(1, count + 1), lambda p, k: p * mean / k, initial=1.0))


def _refuse(situation: Situation, line: Line, cause: Text) -> NoReturn:
    """Name the decisions that multiply this line the most."""
    ways: dict[tuple[int, str], int] = {}
    times: Counter[tuple[int, str]] = Counter()
    forks: dict[tuple[int, str], Fork] = {}
    for fork in (each.fork for each in line.decisions if each.fork.is_open):
        key = fork.action, str(fork.question.text)
        forks.setdefault(key, fork)
        ways[key] = ways.get(key, 1) * len(fork.allowed)
        times[key] += 1
    worst = sorted(ways, key=lambda key: -ways[key])[:5]
    advice = Text(
        "{cause} Pin down these decisions:\n{list}",
        "{cause}次の選択を指定して絞り込んでください。\n{list}",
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
