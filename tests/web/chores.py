"""Jobs for the pool's tests. A worker imports them by name."""

import os
import time


def echo(desk, value):
    return value


def nap(desk, seconds):
    time.sleep(seconds)
    return "rested"


def hoard(desk):
    return len(bytearray(2 * 1024**3))


def vanish(desk):
    os._exit(1)
