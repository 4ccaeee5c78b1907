"""A real `cardjudge serve` on loopback."""

import asyncio
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor


def run_async(coroutine):
    """In a thread of its own, since Playwright may have a loop running in this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.start()

    def start(self):
        places = dict.fromkeys(("XDG_DATA_HOME", "CARDJUDGE_CACHE", "HOME"), str(self.folder))
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cardjudge", "serve", "--no-browser", "--port", str(self.port)],
            env={**os.environ, **places, "PYTHONDONTWRITEBYTECODE": ""},  # compile once, not in each worker
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.process.stdout.readline()).groups()
        self.port = int(port)

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)
