"""Worker processes.

Each is a Pebble pool of one. The workers of a larger pool share a locked pipe, which one's death can break
for all, and take requests in no order, so that a game would be replayed at each click.
"""

import asyncio
import multiprocessing
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Final, TypeVar

from pebble import ProcessPool

from cardjudge.intake import limits
from cardjudge.kernel.text import Text
from cardjudge.service.refusals import Refusal
from cardjudge.web import worker

T = TypeVar("T")

_BUSY: Final = Text(
    "The judge is busy with other questions. Try again in a moment.",
    "ほかの質問を処理中です。少し待ってから、もう一度お試しください。",
)
_TOO_LONG: Final = Text(
    "This question takes more than {n:g} seconds. Fix some of its choices, or ask it on the command line.",
    "この質問は{n:g}秒以内に処理できませんでした。選択をいくつか指定するか、コマンドラインで実行してください。",
)


class Pool:
    def __init__(
        self, settings: worker.Settings, size: int | None = None, seconds: float = limits.QUESTION_SECONDS
    ) -> None:
        self._settings = settings
        self._size = size or min(os.cpu_count() or 1, 4) + 1
        self._seconds = seconds
        self._workers: set[ProcessPool] = set()
        self._idle: asyncio.LifoQueue[ProcessPool] = asyncio.LifoQueue()
        self._requests = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for _ in range(self._size):
            self._offer_when_ready(self._new_worker())
        try:
            yield
        finally:
            for each in self._workers:
                each.stop()  # type: ignore[no-untyped-call]
            await asyncio.gather(*(asyncio.to_thread(each.join) for each in self._workers))

    async def run(self, work: Callable[..., T], *values: object) -> T:
        """What `work` returns in a worker, or a `Refusal`."""
        if self._requests >= limits.WAITING_REQUESTS:
            raise Refusal(503, _BUSY)
        self._requests += 1
        try:
            if not (taken := await self._idle.get()).active:  # it has died while idle
                self._workers.remove(taken)
                await asyncio.to_thread(taken.join)
                taken = self._new_worker()
            try:
                result = await asyncio.wrap_future(taken.schedule(work, values, timeout=self._seconds))
            except BaseException:  # its process may be starting anew
                self._offer_when_ready(taken)
                raise
            self._idle.put_nowait(taken)
            return result
        except TimeoutError:
            raise Refusal(422, _TOO_LONG(n=self._seconds)) from None
        except Exception as error:
            raise Refusal.of(error) from None
        finally:
            self._requests -= 1

    def _new_worker(self) -> ProcessPool:
        added = ProcessPool(1, 0, worker.start, [self._settings], multiprocessing.get_context("spawn"))
        self._workers.add(added)
        return added

    def _offer_when_ready(self, each: ProcessPool) -> None:
        if each.active:
            ready = asyncio.gather(asyncio.wrap_future(each.schedule(int)), return_exceptions=True)
            ready.add_done_callback(lambda _: self._idle.put_nowait(each))
        else:
            self._idle.put_nowait(each)
