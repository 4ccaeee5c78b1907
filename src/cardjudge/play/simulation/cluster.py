"""The same batches on Dask distributed, which itself replays the work of a worker that it loses."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Final

import cardjudge
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text
from cardjudge.play.simulation.workers import R, T

PATIENCE_SECONDS: Final = 15
_RECOUNT_SECONDS: Final = 5
_NEEDS_EXTRA: Final = Text(
    'A cluster needs Dask: pip install "cardjudge[cluster]"',
    'クラスターの利用には Dask が必要です：pip install "cardjudge[cluster]"',
)
_UNREACHABLE: Final = Text(
    "No Dask scheduler with a worker answers at {address} ({why}).",
    "{address} でワーカーのいる Dask スケジューラーに接続できません（{why}）。",
)
_OTHER_VERSION: Final = Text(
    "Every worker needs cardjudge {version}, and {worker} has {theirs}.",
    "すべてのワーカーに cardjudge {version} が必要ですが、{worker} は {theirs} です。",
)


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(_NEEDS_EXTRA) from None
        dask: Any = distributed  # only partly typed
        self.deaths: tuple[type[BaseException], ...] = (dask.KilledWorker,)
        self.client: Any = None
        try:
            self.client = dask.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
            self.client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
            self._check_versions()
        except BaseException as error:
            if self.client is not None:
                self.client.close()
            if isinstance(error, OSError | ValueError):
                raise InputError(_UNREACHABLE(address=address, why=error)) from None
            raise
        self.executor = self.client.get_executor(pure=False)
        self.threads = 1
        self.counted_at = -float("inf")

    def room(self) -> int:
        """Workers come and go."""
        if time.monotonic() - self.counted_at > _RECOUNT_SECONDS:
            self.threads = max(1, sum(self.client.nthreads().values()))
            self.counted_at = time.monotonic()
        return 2 * self.threads

    def submit(self, work: Callable[[T], R], argument: T) -> Future[R]:
        if self.client.status != "running":
            raise ConnectionError(self.client.status)
        future: Future[R] = self.executor.submit(work, argument)
        return future

    def close(self) -> None:
        self.client.close()

    def _check_versions(self) -> None:
        """With other rules or cards, a seed would give other games."""

        def version() -> str:  # local, so that it travels by value to a worker that lacks cardjudge
            from importlib import import_module

            try:
                return str(import_module("cardjudge").__version__)
            except ImportError:
                return "-"

        for worker, theirs in self.client.run(version, on_error="ignore").items():
            if theirs != cardjudge.__version__:
                raise InputError(_OTHER_VERSION(version=cardjudge.__version__, worker=worker, theirs=theirs))
