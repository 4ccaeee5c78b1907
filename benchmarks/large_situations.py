"""Time and peak memory of large situations, and of refusals: python benchmarks/large_situations.py"""

import resource
import time
from concurrent.futures import ProcessPoolExecutor

from calibration import loop_seconds

import cardjudge


def six_dice(*given: int) -> dict[str, object]:
    """Two Arts that roll three dice each, of which the first are `given`."""
    pekora = {"card": "hBP01-043", "cheer": ["green"] * 4}
    arts = {"arts": "全人類兎化計画", "use": ["全人類兎化計画"]}
    return {
        "game": "hololive",
        "A": {"center": pekora, "collab": pekora},
        "B": {"center": {"card": "blank", "hp": 900}},
        "do": [{**arts, "dice": list(given)}, {**arts, "by": "A.collab"}],
    }


SITUATIONS = {
    "216 outcomes": six_dice(1, 1, 1),
    "7,776 outcomes": six_dice(1),
    "46,656 outcomes": six_dice(),
    "60 Slivers that each pump the rest": {"game": "magic", "battlefield": ["Predatory Sliver"] * 60},
    "a file of 120,000 values": "game: [" + "a," * 120_000 + "]",
}


def measure(name: str) -> str:
    before = loop_seconds()
    start = time.process_time()
    try:
        cardjudge.rule(SITUATIONS[name], all_outcomes=True).to_markdown()
        result = "ruled"
    except cardjudge.InputError:
        result = "refused"
    seconds = time.process_time() - start
    loops = 2 * seconds / (before + loop_seconds())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{name}: {result} in {seconds:.1f} s ({loops:.1f} loops), {peak} MiB"


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh_processes:
        for line in fresh_processes.map(measure, SITUATIONS):
            print(line, flush=True)
