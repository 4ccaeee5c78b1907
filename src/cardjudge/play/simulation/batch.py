"""The unit of work: some consecutive games of one matchup. This is what runs in a worker."""

import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

from cardjudge.hololive.agents.loading import load_agent
from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.play.game import Game, Result
from cardjudge.hololive.play.match import play_game


@dataclass(frozen=True)
class Batch:
    pair: tuple[int, int]
    """The two decks' places in the simulation."""
    decks: tuple[Deck, Deck]
    agents: tuple[str, str]
    seed: int
    games: range
    saves_crashes: bool = True

    def seed_of(self, game: int) -> int:
        """It depends on nothing else, so that neither the workers nor the batches' sizes change a game."""
        digest = blake2b(f"game {self.seed} {game}".encode(), digest_size=6).digest()
        return int.from_bytes(digest, "big")

    def new_game(self, game: int) -> Game:
        return Game(*self.decks, seed=self.seed_of(game), first=game % 2)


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
            game = batch.new_game(number)
            played.results[play_game(game, *batch.agents)] += 1
        except (Exception, SystemExit) as error:
            why = f"{type(error).__name__}: {error}"[:500]
            save = _saved(game, batch.agents, error) if game and batch.saves_crashes else None
            played.failures.append(Failure(number, why, save))
    played.seconds = time.perf_counter() - start
    return played


def load_agents(names: tuple[str, ...]) -> None:
    """Raise `InputError` unless this process can make each of them."""
    for name in names:
        load_agent(name)


def _saved(game: Game, agents: tuple[str, str], error: BaseException) -> str | None:
    try:
        from cardjudge.hololive.play.session import save_game

        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.json")
            save_game(game, path, agents=agents, error=error)
            return path.read_text(encoding="utf-8")
    except Exception:  # the fault may strike again here; the game is still reported, with its seed
        return None
