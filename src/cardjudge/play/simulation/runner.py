"""Handing out batches and adding up what comes back, in whatever order."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import closing
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any, Final

from cardjudge.intake.errors import InputError
from cardjudge.intake.output import write_new
from cardjudge.kernel.text import Text
from cardjudge.play.seeds import game_seed
from cardjudge.play.simulation.batch import Batch, Failure, GameFunctions, Played, play_batch
from cardjudge.play.simulation.cluster import Cluster
from cardjudge.play.simulation.results import Crash, Simulation
from cardjudge.play.simulation.workers import Processes, ThisProcess, Workers

MOST_SAVES: Final = 100
"""An agent that always fails must not fill the disk. Crashes past these are listed with their seeds."""
_BATCH_SECONDS: Final = 0.25  # long enough to hide the cost of sending one, short enough for Ctrl-C
_WORKER_DIED: Final = "the worker process died"
_CANNOT_START: Final = Text(
    'The workers could not start. A script must call simulate() under `if __name__ == "__main__":`, '
    "or with jobs=1.",
    'ワーカーを起動できません。スクリプトでは simulate() を `if __name__ == "__main__":` の中で呼ぶか、'
    "jobs=1 を指定してください。",
)
_CLUSTER_LOST: Final = Text("The connection to the cluster was lost.", "クラスターとの接続が切れました。")


class Runner:
    """Fills `simulation` in as games finish, so that it is whole at any moment."""

    def __init__(
        self,
        simulation: Simulation,
        functions: GameFunctions[Any],
        decks: Sequence[object],
        games: int,
        crash_folder: Path,
        progress: Callable[[int, int], object] | None,
    ) -> None:
        self.simulation = simulation
        self.functions = functions
        self.crash_folder = crash_folder
        self.progress = progress
        agents, seed = simulation.agents, simulation.seed
        self.waiting = deque(
            Batch(functions, (a, b), (decks[a], decks[b]), (agents[a], agents[b]), seed, range(games))
            for a, b in combinations(range(len(decks)), 2)
        )
        simulation._results.update({each.pair: Counter() for each in self.waiting})
        self.suspects: deque[Batch] = deque()
        """Games that were under way when a worker died. Each is played alone, to find if it was the cause."""
        self.running: dict[Future[Played], Batch] = {}
        self.size = 1
        self.done = 0

    def run(self, jobs: int, cluster: str | None) -> None:
        """On the Dask scheduler at `cluster`, or else in `jobs` processes."""
        jobs = min(jobs, self.simulation.planned)
        try:
            with closing(_workers(jobs, cluster)) as workers:
                self._run_on(workers)
        except KeyboardInterrupt:
            self.simulation.interrupted = True
        self.simulation.crashes.sort(key=lambda crash: (crash.decks, crash.game))

    def _run_on(self, workers: Workers) -> None:
        check, agents = self.functions.check_agents, self.simulation.agents
        try:
            # One for each worker, so that they all start at once.
            for loaded in [workers.submit(check, agents) for _ in range(workers.room())]:
                loaded.result()
        except workers.deaths:
            raise InputError(_CANNOT_START) from None
        try:
            while self.waiting or self.suspects or self.running:
                if self.suspects and not self.running:
                    self._try_alone(workers, self.suspects.popleft())
                    continue
                while self.waiting and not self.suspects and len(self.running) < (room := workers.room()):
                    batch = self._next_batch(room)
                    self.running[workers.submit(play_batch, batch)] = batch
                self._collect(workers)
        except (CancelledError, ConnectionError):
            self.simulation.interrupted = True
            self.simulation._warnings.append(_CLUSTER_LOST)

    def _collect(self, workers: Workers) -> None:
        wait(self.running, timeout=0.5, return_when=FIRST_COMPLETED)  # Windows sees Ctrl-C only between waits
        for future in [each for each in self.running if each.done()]:
            batch = self.running.pop(future)
            try:
                played = future.result()
            except workers.deaths:
                self.suspects += (replace(batch, games=range(n, n + 1)) for n in batch.games)
            else:
                self._add(batch, played)
                fits = int(_BATCH_SECONDS * len(batch.games) / max(played.seconds, 1e-6))
                self.size = max(1, min(fits, 2 * self.size))

    def _try_alone(self, workers: Workers, batch: Batch) -> None:
        try:
            played = workers.submit(play_batch, batch).result()
        except workers.deaths:
            played = Played(failures=[Failure(batch.games[0], _WORKER_DIED, None)])
        self._add(batch, played)

    def _next_batch(self, room: int) -> Batch:
        """The matchups take turns, so that a table that is cut short has games in every cell."""
        rest = self.waiting.popleft()
        size = max(1, min(self.size, (self.simulation.planned - self.done) // (2 * room)))
        if len(rest.games) > size:
            self.waiting.append(replace(rest, games=rest.games[size:]))
        return replace(rest, games=rest.games[:size], saves_crashes=len(self.simulation.crashes) < MOST_SAVES)

    def _add(self, batch: Batch, played: Played) -> None:
        self.simulation._results[batch.pair].update(played.results)
        for failure in played.failures:
            game, saved = failure.game, self._save(batch, failure)
            self.simulation.crashes.append(
                Crash(batch.pair, game, game_seed(batch.seed, game), game % 2, failure.error, saved)
            )
        self.done += len(batch.games)
        if self.progress is not None:
            self.progress(self.done, self.simulation.planned)

    def _save(self, batch: Batch, failure: Failure) -> Path | None:
        if failure.save is None or len(self.simulation.crashes) >= MOST_SAVES:
            return None
        one, other = batch.pair
        path = self.crash_folder / f"seed{batch.seed}-{one + 1}v{other + 1}-game{failure.game}.json"
        try:
            self.crash_folder.mkdir(parents=True, exist_ok=True)
            return write_new(path, failure.save)
        except (OSError, InputError):  # the other games' results matter more
            return None


def _workers(jobs: int, cluster: str | None) -> Workers:
    if cluster is not None:
        return Cluster(cluster)
    return ThisProcess() if jobs == 1 else Processes(jobs)
