"""Whole runs of `cardjudge simulate`: python benchmarks/simulation.py [memory] [jobs]

`jobs` is in wall-clock time, start-up included, so it needs two idle cores.
"""

import os
import statistics
import subprocess
import sys
import time

COMMAND = [
    sys.executable,
    "-m",
    "cardjudge",
    "simulate",
    "hSD01",
    "hSD01",
    "--agents",
    "random",
    "--seed",
    "1",
]
JOBS_GAMES = 3000


def run(games: int, jobs: int) -> tuple[float, float]:
    """Seconds, and the peak resident MiB of the largest process."""
    start = time.perf_counter()
    process = subprocess.Popen([*COMMAND, f"--games={games}", f"--jobs={jobs}"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the simulation failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def memory() -> None:
    for games in (1_000, 10_000):
        print(f"{games:,} games in one process: {run(games, 1)[1]:.1f} MiB at the peak")


def jobs() -> None:
    ratio = statistics.median(run(JOBS_GAMES, 1)[0] / run(JOBS_GAMES, 2)[0] for _ in range(3))
    print(f"{JOBS_GAMES:,} games: two jobs are {ratio:.2f} times as fast as one")


if __name__ == "__main__":
    for measure in (memory, jobs):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            measure()
