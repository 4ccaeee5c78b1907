"""`cardjudge.play.simulate` and `load_deck`."""

import os
import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Final, TypeAlias

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks import loading
from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.decks.legality import require_playable
from cardjudge.hololive.play.cards import DeckSource
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text
from cardjudge.play.simulation.cluster import Cluster
from cardjudge.play.simulation.results import Simulation
from cardjudge.play.simulation.runner import Runner
from cardjudge.play.simulation.workers import MOST_JOBS, Processes, ThisProcess, Workers, usable_cores

PathLike: TypeAlias = str | os.PathLike[str]

MOST_DECKS: Final = 200
MOST_GAMES: Final = 10**9
CRASH_FOLDER: Final = "cardjudge-crashes"

_OUT_OF_RANGE: Final = Text(
    "The number of {what} must be from {low:,} to {high:,}, but is {n}.",
    "{what}の数は{low:,}～{high:,}で指定してください（今は{n}）。",
)
_AGENT_COUNT: Final = Text(
    "Give one agent for all, or one for each of the {n} decks.",
    "エージェントは全デッキ共通で1つか、デッキごとに{n}個指定してください。",
)


def load_deck(source: DeckSource, *, cards: PathLike | Iterable[PathLike] = ()) -> Deck:
    """A hololive deck from a start deck's number, a file in any known format, or the text of a whole list.

    `cards` are files of your own cards. Raises `InputError`.
    """
    return loading.load_deck(source, _catalogue(cards))


def simulate(
    *decks: DeckSource,
    games: int = 1000,
    agents: str | Sequence[str] = "greedy",
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    cards: PathLike | Iterable[PathLike] = (),
    crash_folder: PathLike = CRASH_FOLDER,
    progress: Callable[[int, int], object] | None = None,
) -> Simulation:
    """Play `games` games between each two of the decks, which take turns to start.

    `agents` is one name for all decks, or a name for each (see `load_agent`). The seed settles the result,
    however many `jobs` (default: all cores) or workers of the Dask scheduler at `cluster` play it.
    `progress(done, planned)` is called as games finish. Ctrl-C returns what has finished, as `interrupted`.
    Raises `InputError`, as for a deck that breaks the deck rules.
    """
    _check_range(Text("decks", "デッキ"), len(decks), 2, MOST_DECKS)
    _check_range(Text("games", "対戦"), games, 1, MOST_GAMES)
    jobs = usable_cores() if jobs is None else jobs
    _check_range(Text("jobs", "ジョブ"), jobs, 1, MOST_JOBS)
    catalogue = _catalogue(cards)
    loaded = [loading.load_deck(each, catalogue) for each in decks]
    simulation = Simulation(
        decks=_labels(loaded),
        agents=_one_each(agents, len(decks)),
        seed=secrets.randbelow(10**9) if seed is None else seed,
        planned=games * len(decks) * (len(decks) - 1) // 2,
    )
    for label, deck in zip(simulation.decks, loaded, strict=True):
        about = Text("{deck}: {text}", "{deck}：{text}", deck=label)
        simulation._warnings += [about(text=text) for text in require_playable(deck)]
    runner = Runner(simulation, loaded, games, Path(crash_folder), progress)
    try:
        with closing(_workers(min(jobs, simulation.planned), cluster)) as workers:
            runner.run(workers)
    except KeyboardInterrupt:
        simulation.interrupted = True
    simulation.crashes.sort(key=lambda crash: (crash.decks, crash.game))
    return simulation


def _workers(jobs: int, cluster: str | None) -> Workers:
    if cluster is not None:
        return Cluster(cluster)
    return ThisProcess() if jobs == 1 else Processes(jobs)


def _catalogue(cards: PathLike | Iterable[PathLike]) -> Catalogue:
    return Catalogue([Path(each) for each in ([cards] if isinstance(cards, str | os.PathLike) else cards)])


def _check_range(what: Text, n: int, low: int, high: int) -> None:
    if not low <= n <= high:
        raise InputError(_OUT_OF_RANGE(what=what, n=n, low=low, high=high))


def agent_names(agents: str | Sequence[str]) -> list[str]:
    names = agents.replace("、", ",").replace("，", ",").split(",") if isinstance(agents, str) else agents
    if not all(isinstance(name, str) for name in names):
        raise TypeError("each worker makes its own agents, so give their names, such as 'my_module:MyAgent'")
    return [name.strip() for name in names]


def _one_each(agents: str | Sequence[str], decks: int) -> tuple[str, ...]:
    names = agent_names(agents)
    if len(set(names)) == 1:
        return (names[0],) * decks
    if len(names) != decks:
        raise InputError(_AGENT_COUNT(n=decks))
    return tuple(names)


def _labels(decks: Sequence[Deck]) -> tuple[str, ...]:
    """Each deck's own name, or its file's, made distinct."""
    names = [deck.name or Path(deck.source or "deck").stem for deck in decks]
    return tuple(name if names.count(name) == 1 else f"{name} ({at})" for at, name in enumerate(names, 1))
