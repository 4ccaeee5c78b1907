"""Jobs for the pool's tests. A worker imports them by name."""

import os
import time


def echo(value):
    return value


def nap(seconds):
    time.sleep(seconds)
    return "rested"


def hoard():
    return len(bytearray(2 * 1024**3))


def vanish():
    os._exit(1)
