"""Worker processes, shared out so that heavy questions cannot hold up light ones.

A job that is still running after a short while counts as heavy. Only one heavy job runs at a time: another
gives its worker back and starts again when its turn comes. So the other workers are never held for long.
"""

import asyncio
import multiprocessing
import os
import pickle
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Final, TypeVar

from cardjudge.intake import limits
from cardjudge.kernel.text import Lang, Text
from cardjudge.web.refusals import BUSY, OUR_FAULT, Refusal, Reply
from cardjudge.web.worker import Job, Settings, work

T = TypeVar("T")

_LIGHT_SECONDS: Final = 1.5
_TOO_DEEP: Final = Text("The request is nested too deeply.", "リクエストの入れ子が深すぎます。")
_TOO_LONG: Final = Text(
    "This question takes more than {n:g} seconds. Fix some of its choices, or ask it on the command line.",
    "この質問は{n:g}秒以内に処理できませんでした。選択をいくつか指定するか、コマンドラインで実行してください。",
)


class _Worker:
    """One process. Its methods block, so the pool calls them in threads."""

    def __init__(self, settings: Settings) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=work, args=(theirs, settings), daemon=True)
        self._process.start()
        theirs.close()

    def wait_until_ready(self) -> None:
        with suppress(EOFError, OSError):  # if it has died, its first job finds out
            self._connection.recv()

    def ask(self, request: bytes, seconds: float) -> Reply | None:
        self._connection.send_bytes(request)
        return self.reply(seconds)

    def reply(self, seconds: float) -> Reply | None:
        return self._connection.recv() if self._connection.poll(seconds) else None

    def end(self) -> None:
        self._process.kill()
        self._process.join()


class Pool:
    def __init__(
        self, settings: Settings, size: int | None = None, seconds: float = limits.REQUEST_SECONDS
    ) -> None:
        self._settings = settings
        self._size = size or min(os.cpu_count() or 1, 4) + 1
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(2 * self._size)
        self._workers: set[_Worker] = set()
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        self._heavy = asyncio.Lock()
        self._starting: set[asyncio.Task[None]] = set()
        self._requests = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for _ in range(self._size):
            self._start_worker()
        try:
            yield
        finally:
            for worker in self._workers:
                worker.end()
            await asyncio.gather(*self._starting)
            self._threads.shutdown()

    async def run(self, job: Job, lang: Lang, *values: object) -> Reply:
        """What `job` makes of `values`, or a `Refusal`. A job may be started twice."""
        if self._requests >= limits.WAITING_REQUESTS:
            raise Refusal(503, BUSY)
        self._requests += 1
        try:
            request = pickle.dumps((job, lang, values))
            return await self._try_as_light(request) or await self._run_as_heavy(request)
        except RecursionError:  # newer Pythons parse JSON that is nested too deep to pickle
            raise Refusal(422, _TOO_DEEP) from None
        except TimeoutError:
            raise Refusal(503, BUSY) from None
        except (EOFError, OSError):
            raise Refusal(500, OUR_FAULT) from None
        finally:
            self._requests -= 1

    async def _try_as_light(self, request: bytes) -> Reply | None:
        """None if it turns out heavy while another heavy job runs."""
        worker, reply = await self._borrow(), None
        try:
            reply = await self._in_thread(lambda: worker.ask(request, _LIGHT_SECONDS))
            if reply is None and not self._heavy.locked():
                async with self._heavy:
                    rest = max(self._seconds - _LIGHT_SECONDS, 0)
                    reply = self._in_time(await self._in_thread(lambda: worker.reply(rest)))
            return reply
        finally:
            self._give_back(worker, finished=reply is not None)

    async def _run_as_heavy(self, request: bytes) -> Reply:
        await asyncio.wait_for(self._heavy.acquire(), self._seconds)
        try:
            worker, reply = await self._borrow(), None
            try:
                reply = await self._in_thread(lambda: worker.ask(request, self._seconds))
                return self._in_time(reply)
            finally:
                self._give_back(worker, finished=reply is not None)
        finally:
            self._heavy.release()

    def _in_time(self, reply: Reply | None) -> Reply:
        if reply is None:
            raise Refusal(422, _TOO_LONG(n=self._seconds))
        return reply

    async def _borrow(self) -> _Worker:
        async with asyncio.timeout(3 * limits.REQUEST_SECONDS):
            return await self._idle.get()

    def _give_back(self, worker: _Worker, *, finished: bool) -> None:
        if finished:
            self._idle.put_nowait(worker)
        else:
            worker.end()
            self._workers.discard(worker)
            self._start_worker()

    def _start_worker(self) -> None:
        worker = _Worker(self._settings)
        self._workers.add(worker)

        async def offer_when_ready() -> None:
            await self._in_thread(worker.wait_until_ready)
            self._idle.put_nowait(worker)

        task = asyncio.create_task(offer_when_ready())
        self._starting.add(task)
        task.add_done_callback(self._starting.discard)

    async def _in_thread(self, call: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, call)
