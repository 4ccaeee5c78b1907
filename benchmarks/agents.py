"""How often one agent beats another, across real decks, and what a game costs.

    python benchmarks/agents.py greedy random
    python benchmarks/agents.py search greedy

Games come in pairs. Each pair draws two decks from ../shared/data/hololive/decks.jsonl (or from the starter
decks, where that is absent) and plays one seed twice, with the agents trading seats. A draw is not a win.
"""

import argparse
import json
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from calibration import loop_seconds

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks.loading import parse_deck
from cardjudge.hololive.decks.starters import STARTERS, starter
from cardjudge.play import Deck, Game, play_game

REAL_DECKS = Path(__file__).resolve().parents[2] / "shared/data/hololive/decks.jsonl"


def real_decks(kind: str | None = None) -> list[Deck]:
    if not REAL_DECKS.exists():
        return [starter(number) for number in STARTERS]
    cards = Catalogue(())
    lines = REAL_DECKS.read_text(encoding="utf-8").splitlines()
    return [parse_deck(line, cards) for line in lines if kind in (None, json.loads(line)["source_kind"])]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("agent")
    parser.add_argument("rival")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args()

    decks, lots = real_decks(), random.Random(asked.seed)
    wins, endings, turns, spent, loops = 0, Counter(), [], 0.0, [loop_seconds()]
    for pair in range(asked.games // 2):
        two, seed = lots.sample(decks, 2), lots.getrandbits(32)
        for seat in (0, 1):
            agents = (asked.agent, asked.rival) if seat == 0 else (asked.rival, asked.agent)
            start = time.process_time()
            result = play_game(Game(*two, seed=seed, first=pair % 2), *agents)
            spent += time.process_time() - start
            wins += result.winner == seat
            endings[result.ending] += 1
            turns.append(result.turns)
        if spent > 20 * len(loops):
            loops.append(loop_seconds())
            print(f"{wins} of {len(turns)} so far", file=sys.stderr, flush=True)
    loop = statistics.mean([*loops, loop_seconds()])
    games = len(turns)
    error = (wins / games * (1 - wins / games) / games) ** 0.5
    print(
        f"{asked.agent} beat {asked.rival} in {wins} of {games} games, with {len(decks)} decks to draw from:"
    )
    print(f"  {wins / games:.1%} (standard error {error:.1%})")
    print(f"  {spent / games / loop:.3f} loops a game ({spent / games:.3f} s; a loop took {loop:.3f} s)")
    print(f"  {statistics.mean(turns):.1f} turns a game; endings: {dict(endings.most_common())}")


if __name__ == "__main__":
    main()
