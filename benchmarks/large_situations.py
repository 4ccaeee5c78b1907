"""Time and memory of large situations and refusals: python benchmarks/large_situations.py [NAME...]"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from calibration import loop_seconds

import cardjudge


def six_dice(*given: int) -> dict[str, Any]:
    """Two Arts that roll three dice each, of which the first are `given`."""
    pekora = {"card": "hBP01-043", "cheer": ["green"] * 4}
    arts = {"arts": "全人類兎化計画", "use": ["全人類兎化計画"]}
    return {
        "game": "hololive",
        "A": {"center": pekora, "collab": pekora},
        "B": {"center": {"card": "blank", "hp": 900}},
        "do": [{**arts, "dice": list(given)}, {**arts, "by": "A.collab"}],
    }


def with_a_choice(situation: dict[str, Any]) -> dict[str, Any]:
    """Twice the outcomes: the turn ends, and B's cheer goes to one of two holomem."""
    return {
        **situation,
        "B": {**situation["B"], "back": ["blank"]},
        "do": [*situation["do"], {"go_to": "main"}],
    }


def long_game(turns: int) -> dict[str, Any]:
    """Five holomem a side that pass turn after turn, with piles to match."""
    sora = {"card": "hSD01-003", "cheer": ["white"]}
    piles = {"deck": 10 * turns, "cheer_deck": 2 * turns, "hand": turns, "archive": 2 * turns}
    side = {**piles, "center": {"card": "blank", "hp": 9000}, "back": [sora] * 4}
    return {"game": "hololive", "A": side, "B": side, "do": [{"go_to": "main"}] * turns}


def crowd(tens: int) -> dict[str, Any]:
    """Permanents in tens, of which four in each have a continuous effect."""
    ten = ["Honor of the Pure", "Predatory Sliver", "Blood Moon", "Opalescence", "Tropical Island"]
    return {"game": "magic", "battlefield": (ten + ["Grizzly Bears"] * 5) * tens}


def eight_triggers() -> dict[str, Any]:
    """Four permanents see two tokens enter: 2,520 orders, and one final board."""
    does = ["you gain 1 life"] * 3 + ["this enchantment deals 1 damage to each opponent"]
    watchers = [
        {
            "name": f"Watcher {n}",
            "type_line": "Enchantment",
            "oracle_text": f"Whenever a creature enters, {do}.",
        }
        for n, do in enumerate(does)
    ]
    text = "Create two 1/1 white Soldier creature tokens."
    muster = {"name": "Muster", "type_line": "Instant", "oracle_text": text}
    return {"game": "magic", "battlefield": watchers, "do": [{"cast": muster}]}


SITUATIONS = {
    "hololive, 3 turns": long_game(3),
    "hololive, 30 turns": long_game(30),
    "Magic, 10 permanents": crowd(1),
    "Magic, 100 permanents": crowd(10),
    "216 outcomes": six_dice(1, 1, 1),
    "Magic, 8 triggers: 2,520 outcomes": eight_triggers(),
    "7,776 outcomes": six_dice(1),
    "15,552 outcomes": with_a_choice(six_dice(1)),
    "46,656 outcomes": six_dice(),
    "Magic, 4 Clones of 100 permanents: outcomes past the limit": {
        **crowd(10),
        "do": [{"cast": "Clone"}] * 4,
    },
    "hololive, 12 turns: outcomes past the limit": long_game(12),
    "60 Slivers that each pump the rest": {"game": "magic", "battlefield": ["Predatory Sliver"] * 60},
    "a file of 120,000 values": "game: [" + "a," * 120_000 + "]",
}


def measure(name: str) -> str:
    before = loop_seconds()
    start = time.process_time()
    try:
        ruling = cardjudge.rule(SITUATIONS[name], all_outcomes="outcomes" in name)
        ruling.to_markdown()
        result = "ruled" if ruling.complete else f"stopped at {len(ruling.outcomes):,} outcomes"
    except cardjudge.InputError:
        result = "refused"
    seconds = time.process_time() - start
    loops = 2 * seconds / (before + loop_seconds())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{name}: {result} in {seconds:.2f} s ({loops:.1f} loops), {peak} MiB"


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh_processes:
        for line in fresh_processes.map(measure, sys.argv[1:] or SITUATIONS):
            print(line, flush=True)
