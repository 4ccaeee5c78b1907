"""The yardstick for every timing here, so that figures from different machines can be compared.

A loop is the CPU time of `sum(i * i for i in range(5_000_000))`. It is run before and after each round of
the work, because a busy machine slows both alike.
"""

import os
import statistics
import time
from collections.abc import Callable


def loop_seconds() -> float:
    start = time.process_time()
    sum(i * i for i in range(5_000_000))
    return time.process_time() - start


def cpu_seconds() -> float:
    """The CPU time of this process, and of the children that it has waited for."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def in_loops(work: Callable[[], object], rounds: int = 7) -> float:
    """The median CPU time of one call of `work`, in loops."""
    ratios = []
    before = loop_seconds()
    for _ in range(rounds):
        start = cpu_seconds()
        work()
        spent = cpu_seconds() - start
        after = loop_seconds()
        ratios.append(spent / statistics.mean((before, after)))
        before = after
    return statistics.median(ratios)
