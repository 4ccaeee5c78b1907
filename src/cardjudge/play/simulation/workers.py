"""Where batches are played: in this process, or in a pool of processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final, Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_JOBS: Final = 61 if sys.platform == "win32" else 1024


class Workers(Protocol):
    deaths: tuple[type[BaseException], ...]
    """What a future raises if its worker died under it."""

    def room(self) -> int:
        """How many batches to have under way."""

    def submit(self, work: Callable[[T], R], argument: T) -> Future[R]: ...

    def close(self) -> None:
        """Abandon whatever is under way."""


def usable_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MOST_JOBS)


class ThisProcess:
    deaths: tuple[type[BaseException], ...] = ()

    def room(self) -> int:
        return 1

    def submit(self, work: Callable[[T], R], argument: T) -> Future[R]:
        future: Future[R] = Future()
        future.set_result(work(argument))
        return future

    def close(self) -> None:
        pass


class Processes:
    """They are spawned on every system: it is all that Windows has, and forking is unsafe beside threads."""

    deaths: tuple[type[BaseException], ...] = (BrokenProcessPool,)

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self.pool = self._new_pool()

    def room(self) -> int:
        return 2 * self.jobs  # so that a worker never waits for its next batch

    def submit(self, work: Callable[[T], R], argument: T) -> Future[R]:
        try:
            return self._submit(work, argument)
        except BrokenProcessPool:
            self.close()
            self.pool = self._new_pool()
            return self._submit(work, argument)

    def close(self) -> None:
        # Python has no public way to stop a pool's running work before 3.14.
        for process in list((self.pool._processes or {}).values()):
            process.terminate()
        self.pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.jobs, multiprocessing.get_context("spawn"), _start_worker)

    def _submit(self, work: Callable[[T], R], argument: T) -> Future[R]:
        """This may start a worker, which inherits the mask and so is deaf to Ctrl-C even while it starts."""
        if sys.platform == "win32":
            return self.pool.submit(work, argument)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return self.pool.submit(work, argument)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
