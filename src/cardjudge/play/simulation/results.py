"""What a simulation found. Only counts are kept, so memory does not grow with the number of games."""

import math
from bisect import bisect
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from statistics import NormalDist
from typing import Any, Final, NamedTuple

from cardjudge.kernel.text import Lang, Text
from cardjudge.play.result import Result

_Z_95: Final = NormalDist().inv_cdf(0.975)


class Record(NamedTuple):
    """One deck's games."""

    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def win_rate(self) -> float | None:
        """A draw counts as half a win. None if there were no games."""
        return (self.wins + self.draws / 2) / self.games if self.games else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval of the win rate."""
        rate, n = self.win_rate, self.games
        if rate is None:
            return 0.0, 1.0
        spread = _Z_95 * math.sqrt(n * rate * (1 - rate) + _Z_95**2 / 4)
        middle, scale = n * rate + _Z_95**2 / 2, n + _Z_95**2
        return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)

    def _to_json(self) -> dict[str, Any]:
        rate = None if self.win_rate is None else round(self.win_rate, 6)
        return {**self._asdict(), "win_rate": rate, "interval": [round(end, 6) for end in self.interval]}


@dataclass(frozen=True)
class Crash:
    """A game that raised an error. `Game(*decks, seed=seed, first=first)` with the same agents repeats it."""

    decks: tuple[int, int]
    game: int
    seed: int
    first: int
    error: str
    saved: Path | None


@dataclass
class Simulation:
    """The games between some decks, each of which is known by its place in `decks`."""

    decks: tuple[str, ...]
    """Their names."""
    agents: tuple[str, ...]
    seed: int
    planned: int
    """The games asked for, in all matchups."""
    crashes: list[Crash] = field(default_factory=list)
    interrupted: bool = False
    _warnings: list[Text] = field(default_factory=list, repr=False)
    _results: dict[tuple[int, int], Counter[Result]] = field(default_factory=dict, repr=False)

    @property
    def games(self) -> int:
        """Those that were played to their end."""
        return sum(results.total() for results in self._results.values())

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(self.record(deck).wins for deck in range(len(self.decks)))

    @property
    def draws(self) -> int:
        return sum(n for _, each, n in self._tallies() if each.winner is None)

    def record(self, deck: int = 0, against: int | None = None, *, first: bool | None = None) -> Record:
        """`deck`'s games against one deck or all; with `first`, only those that it did or did not start."""
        tally = [0, 0, 0]
        for pair, results in self._results.items():
            if deck not in pair:
                continue
            seat = pair.index(deck)
            if against in (None, pair[1 - seat]):
                for each, n in results.items():
                    if first in (None, each.first == seat):
                        tally[2 if each.winner is None else 0 if each.winner == seat else 1] += n
        return Record(*tally)

    def warnings(self, lang: Lang = "en") -> list[str]:
        """Such as a breach of the restricted list."""
        return [each.render(lang) for each in self._warnings]

    def to_json(self, lang: Lang = "en") -> dict[str, Any]:
        """What `cardjudge simulate --json` prints."""
        places = range(len(self.decks))
        return {
            "format": 1,
            "decks": list(self.decks),
            "agents": list(self.agents),
            "seed": self.seed,
            "planned": self.planned,
            "interrupted": self.interrupted,
            "games": self.games,
            "wins": list(self.wins),
            "draws": self.draws,
            "records": [self._records(deck, None) for deck in places],
            "matchups": [{"decks": list(pair), **self._records(*pair)} for pair in self._results],
            "turns": self._turns(),
            "endings": self._endings(),
            "crashes": [
                {**vars(each), "decks": list(each.decks), "saved": each.saved and str(each.saved)}
                for each in self.crashes
            ],
            "warnings": self.warnings(lang),
        }

    def _tallies(self) -> list[tuple[tuple[int, int], Result, int]]:
        return [(pair, each, n) for pair, results in self._results.items() for each, n in results.items()]

    def _records(self, deck: int, against: int | None) -> dict[str, Any]:
        return {
            **self.record(deck, against)._to_json(),
            "going_first": self.record(deck, against, first=True)._to_json(),
            "going_second": self.record(deck, against, first=False)._to_json(),
        }

    def _turns(self) -> dict[str, float] | None:
        """Both players' turns count."""
        lengths: Counter[int] = Counter()
        for _, each, n in self._tallies():
            lengths[each.turns] += n
        games = lengths.total()
        if not games:
            return None
        ordered = sorted(lengths)
        so_far = list(accumulate(lengths[turns] for turns in ordered))
        return {
            "mean": round(sum(turns * n for turns, n in lengths.items()) / games, 3),
            "median": sum(ordered[bisect(so_far, place // 2)] for place in (games - 1, games)) / 2,
            "min": min(lengths),
            "max": max(lengths),
        }

    def _endings(self) -> dict[str, dict[str, Any]]:
        """For each way of ending, the commonest first: its games, and how many of them each deck won."""
        endings: dict[str, dict[str, Any]] = {}
        for pair, each, n in self._tallies():
            ending = endings.setdefault(each.ending, {"games": 0, "wins": [0] * len(self.decks)})
            ending["games"] += n
            if each.winner is not None:
                ending["wins"][pair[each.winner]] += n
        return dict(sorted(endings.items(), key=lambda item: (-item[1]["games"], item[0])))
