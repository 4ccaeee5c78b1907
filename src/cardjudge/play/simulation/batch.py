"""The unit of work: some consecutive games of one matchup. This is what runs in a worker."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from cardjudge.play.result import Result
from cardjudge.play.seeds import game_seed

G = TypeVar("G")


@dataclass(frozen=True)
class GameFunctions(Generic[G]):
    """All that a simulation needs of a game. They are pickled to the workers, so none is a closure."""

    new: Callable[..., G]
    """Takes two decks, `seed=` and `first=`."""
    play: Callable[[G, str, str], Result]
    load_agent: Callable[[str], object]
    saved_text: Callable[[G, Sequence[str], BaseException], str]

    def check_agents(self, names: Sequence[str]) -> None:
        """Raise `InputError` unless this process can make each of them."""
        for name in names:
            self.load_agent(name)


@dataclass(frozen=True)
class Batch:
    functions: GameFunctions[Any]
    pair: tuple[int, int]
    """The two decks' places in the simulation."""
    decks: tuple[object, object]
    agents: tuple[str, str]
    seed: int
    games: range
    saves_crashes: bool = True


@dataclass(frozen=True)
class Failure:
    game: int
    error: str
    save: str | None
    """The text of the saved game, which a worker on another machine cannot write for us."""


@dataclass
class Played:
    results: Counter[Result] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)
    seconds: float = 0.0


def play_batch(batch: Batch) -> Played:
    played = Played()
    start = time.perf_counter()
    for number in batch.games:
        game = None
        try:
            game = batch.functions.new(*batch.decks, seed=game_seed(batch.seed, number), first=number % 2)
            played.results[batch.functions.play(game, *batch.agents)] += 1
        except (Exception, SystemExit) as error:
            save = None
            if game and batch.saves_crashes:
                with suppress(
                    Exception
                ):  # the fault may strike again; the game is still reported, by its seed
                    save = batch.functions.saved_text(game, batch.agents, error)
            played.failures.append(Failure(number, f"{type(error).__name__}: {error}"[:500], save))
    played.seconds = time.perf_counter() - start
    return played
