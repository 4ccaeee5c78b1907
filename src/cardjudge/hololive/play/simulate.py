"""`cardjudge.play.simulate` and `load_deck`."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Final, TypeAlias

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks import loading
from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.decks.legality import require_playable
from cardjudge.hololive.play.cards import DeckSource
from cardjudge.hololive.play.match import FOR_SIMULATION
from cardjudge.kernel.text import Text
from cardjudge.play.simulation.planning import CRASH_FOLDER, check_sizes, plan
from cardjudge.play.simulation.results import Simulation
from cardjudge.play.simulation.runner import Runner
from cardjudge.play.simulation.workers import usable_cores

PathLike: TypeAlias = str | os.PathLike[str]

ENDINGS: Final = {
    "life": Text("No life left", "ライフが0"),
    "stage": Text("No holomem on the stage", "ステージにホロメンがいない"),
    "deck": Text("No card to draw", "デッキ切れ"),
    "redraws": Text("No Debut after six redraws", "引き直しの上限"),
    "loop": Text("Endless loop", "無限ループ"),
}
"""Each `Result.ending`, as a report heads it."""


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
    jobs = usable_cores() if jobs is None else jobs
    check_sizes(len(decks), games, jobs)
    catalogue = _catalogue(cards)
    loaded = [loading.load_deck(each, catalogue) for each in decks]
    simulation = plan([deck.name or Path(deck.source or "deck").stem for deck in loaded], agents, games, seed)
    for label, deck in zip(simulation.decks, loaded, strict=True):
        about = Text("{deck}: {text}", "{deck}：{text}", deck=label)
        simulation._warnings += [about(text=text) for text in require_playable(deck)]
    Runner(simulation, FOR_SIMULATION, loaded, games, Path(crash_folder), progress).run(jobs, cluster)
    return simulation


def _catalogue(cards: PathLike | Iterable[PathLike]) -> Catalogue:
    return Catalogue([Path(each) for each in ([cards] if isinstance(cards, str | os.PathLike) else cards)])
