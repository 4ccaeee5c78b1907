"""20 clients ask a real server for rulings, without pause: python benchmarks/load.py [--heavy]

With --heavy, one more client keeps asking for all the outcomes of a question that has thousands.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import cycle, islice
from threading import Event

from calibration import loop_seconds

from cardjudge.intake.document import load
from cardjudge.judge.examples import examples

CLIENTS = 20
EACH = 100
_ROLL = {"arts": "越えたい未来"}
_ROLLER = {"center": {"card": "hSD01-013", "cheer": ["green", "white"]}, "life": 20}
HEAVY = {"game": "hololive", "A": _ROLLER, "B": _ROLLER, "do": [_ROLL, {"go_to": "main"}] * 4 + [_ROLL]}


def ask(connection: HTTPConnection, body: bytes, query: str = "") -> tuple[int, float]:
    """The status, or 0 for a broken connection, and the seconds that it took."""
    started = time.perf_counter()
    try:
        connection.request("POST", f"/api/rule{query}", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        response.read()
    except OSError:
        connection.close()
        return 0, time.perf_counter() - started
    return response.status, time.perf_counter() - started


def measure(port: int, with_heavy: bool) -> int:
    questions = [load(path).without(["expect"]).plain() for path in examples().values()]
    bodies = [json.dumps(each).encode() for each in questions]
    is_done = Event()

    def client(number: int, requests: int = EACH) -> list[tuple[int, float]]:
        connection = HTTPConnection("127.0.0.1", port)
        return [ask(connection, body) for body in islice(cycle(bodies), number, number + requests)]

    def heavy_client() -> list[tuple[int, float]]:
        connection, answers = HTTPConnection("127.0.0.1", port), []
        while with_heavy and not is_done.is_set():
            answers.append(ask(connection, json.dumps(HEAVY).encode(), "?all=true"))
        return answers

    with ThreadPoolExecutor(CLIENTS + 1) as threads:
        list(threads.map(client, range(CLIENTS), [10] * CLIENTS))  # every worker has met every question
        alone = client(0)
        heavy = threads.submit(heavy_client)
        started = time.perf_counter()
        together = [answer for answers in threads.map(client, range(CLIENTS)) for answer in answers]
        elapsed = time.perf_counter() - started
        is_done.set()
    for name, answers in (("1 client", alone), (f"{CLIENTS} clients", together)):
        times = [1000 * seconds for _, seconds in answers]
        median, slowest = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(f"{name}: median {median:.0f} ms, 99th percentile {slowest:.0f} ms")
    errors = sum(status != 200 for status, _ in (*alone, *together))
    print(f"{len(together)} rulings of {len(bodies)} examples, {len(together) / elapsed:.0f} a second")
    print(f"errors: {errors}")
    if with_heavy:
        statuses = dict(Counter(status for status, _ in heavy.result()))
        print(f"heavy questions: {statuses}, {statistics.median(s for _, s in heavy.result()):.1f} s each")
    return errors


def main() -> int:
    print(f"calibration loop: {1000 * loop_seconds():.0f} ms")
    with tempfile.TemporaryDirectory() as empty:
        command = [sys.executable, "-m", "cardjudge", "serve", "--no-browser", "--port", "0"]
        environment = {**os.environ, "CARDJUDGE_CACHE": empty}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout is not None
                (port,) = re.findall(rb":(\d+)/", server.stdout.readline())
                return int(measure(int(port), "--heavy" in sys.argv) > 0)
            finally:
                server.terminate()


if __name__ == "__main__":
    sys.exit(main())
