"""Jobs for the pool's tests. A worker imports them by name."""

import os
import time

from cardjudge.intake import limits


def echo(value):
    return value


def nap(seconds):
    time.sleep(seconds)
    return "rested"


def hoard():
    return len(bytearray(limits.WORKER_BYTES))


def vanish():
    os._exit(1)
