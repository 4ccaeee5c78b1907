"""Endless, greedy and dying work leaves the others their answers, and no worker outlives the server."""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path

import httpx
import pytest

from cardjudge.intake import limits
from cardjudge.service.refusals import Refusal
from cardjudge.web.pool import Pool
from cardjudge.web.worker import Settings
from tests.web import chores
from tests.web.serving import Server, run_async


def with_pool(tmp_path, scenario, size=2, seconds=600):
    async def run():
        pool = Pool(Settings(tmp_path / "games.sqlite"), size, seconds)
        async with pool.running():
            await scenario(pool)

    run_async(run())


def test_a_worker_that_dies_refuses_only_its_own_request(tmp_path):
    async def scenario(pool):
        endless = asyncio.create_task(pool.run(chores.nap, 3600))
        await asyncio.sleep(0)
        died, echoed = await asyncio.gather(
            pool.run(chores.vanish), pool.run(chores.echo, 7), return_exceptions=True
        )
        assert (died.status, echoed, endless.done()) == (500, 7, False)
        endless.cancel()
        await asyncio.gather(endless, return_exceptions=True)

    with_pool(tmp_path, scenario)


def test_a_worker_that_is_killed_while_idle_costs_no_request(tmp_path):
    async def scenario(pool):
        first = await pool.run(os.getpid)
        os.kill(first, signal.SIGTERM)
        await asyncio.sleep(1)
        assert await pool.run(os.getpid) != first

    with_pool(tmp_path, scenario, size=1)


def test_each_limit_refuses_its_request_and_the_pool_goes_on(tmp_path, monkeypatch):
    async def scenario(pool):
        with pytest.raises(Refusal) as too_long:
            await pool.run(chores.nap, 3600)
        assert (too_long.value.status, "more than 2 seconds" in str(too_long.value.text)) == (422, True)
        if sys.platform == "linux":
            with pytest.raises(Refusal) as too_big:
                await pool.run(chores.hoard)
            assert (too_big.value.status, "more memory" in str(too_big.value.text)) == (422, True)
        monkeypatch.setattr(limits, "WAITING_REQUESTS", 1)
        first, second = await asyncio.gather(
            *(pool.run(chores.echo, 7) for _ in "12"), return_exceptions=True
        )
        assert (first, second.status) == (7, 503)

    with_pool(tmp_path, scenario, size=1, seconds=2)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_no_worker_outlives_a_server_that_is_killed(tmp_path):
    server = Server(tmp_path)
    try:
        assert httpx.post(f"{server.url}/page/starters", timeout=60, trust_env=False).status_code == 200
        lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        workers = [pid for each in lists for pid in each.read_text().split()]
    finally:
        server.process.kill()
    server.process.communicate(timeout=60)  # they hold its output open
    assert len(workers) >= 2
    for _ in range(100):
        time.sleep(0.1 * any(map(is_running, workers)))
    assert not any(map(is_running, workers))
