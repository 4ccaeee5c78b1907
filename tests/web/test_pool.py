"""Heavy, greedy and dying jobs leave the others their answers."""

import asyncio
import sys

import pytest

from cardjudge.intake import limits
from cardjudge.web.pool import Pool
from cardjudge.web.refusals import Refusal
from cardjudge.web.worker import Settings
from tests.web import chores
from tests.web.serving import run_async


def with_pool(tmp_path, scenario, seconds):
    async def run():
        pool = Pool(Settings(tmp_path / "games.sqlite"), size=2, seconds=seconds)
        async with pool.running():
            await scenario(pool)

    run_async(run())


def test_as_many_endless_jobs_as_workers_do_not_stall_a_light_one(tmp_path):
    async def scenario(pool):
        endless = [asyncio.create_task(pool.run(chores.nap, "en", 3600)) for _ in range(2)]
        await asyncio.sleep(0)
        assert await pool.run(chores.echo, "en", 7) == (200, b"7")
        assert not any(each.done() for each in endless)
        for each in endless:
            each.cancel()
        await asyncio.gather(*endless, return_exceptions=True)

    with_pool(tmp_path, scenario, seconds=600)


def test_each_limit_refuses_its_job_and_the_pool_goes_on(tmp_path, monkeypatch):
    async def scenario(pool):
        with pytest.raises(Refusal) as too_long:
            await pool.run(chores.nap, "en", 3600)
        assert (too_long.value.status, "more than 2 seconds" in str(too_long.value.text)) == (422, True)
        with pytest.raises(Refusal) as died:
            await pool.run(chores.vanish, "en")
        assert died.value.status == 500
        if sys.platform == "linux":
            assert b"more memory" in (await pool.run(chores.hoard, "en")).body
        assert await pool.run(chores.echo, "en", 7) == (200, b"7")
        monkeypatch.setattr(limits, "WAITING_REQUESTS", 1)
        first, second = await asyncio.gather(
            *(pool.run(chores.echo, "en", 7) for _ in "12"), return_exceptions=True
        )
        assert (first.status, second.status) == (200, 503)

    with_pool(tmp_path, scenario, seconds=2)
