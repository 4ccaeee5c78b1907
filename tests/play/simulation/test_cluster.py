import logging
import os
import signal
import sys

import pytest

from cardjudge import InputError
from cardjudge.play import simulate
from tests.shared_data import absent

RUN = {"games": 24, "agents": "random", "seed": 7}


def test_a_worker_killed_midway_changes_nothing():
    try:
        from dask import config
        from distributed import Client, LocalCluster
    except ImportError:
        absent("Dask distributed is not installed")
    with (
        config.set({"distributed.comm.timeouts.connect": "5s"}),  # how long Dask calls on the dead worker
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
            silence_logs=logging.CRITICAL,
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        victims = [min(client.run(os.getpid).values())]

        def progress(done, planned):
            if victims and 4 <= done < planned:
                os.kill(victims.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))

        result = simulate("hSD01", "hSD02", cluster=cluster.scheduler_address, progress=progress, **RUN)
    assert not victims
    assert result.to_json() == simulate("hSD01", "hSD02", jobs=1, **RUN).to_json()
    assert result.games == 24


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"cardjudge\[cluster\]"):
        simulate("hSD01", "hSD02", cluster="tcp://127.0.0.1:0", **RUN)
