"""Keeping Python's garbage collector from going over thousands of kept outcomes again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

_OBJECTS_BETWEEN_COLLECTIONS: Final = 200_000
_COLLECTIONS_BEFORE_A_SECOND_LOOK: Final = 1_000


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """At its usual pace, collecting takes half the time of a large ruling."""
    usual = gc.get_threshold()
    if not 0 < usual[0] < _OBJECTS_BETWEEN_COLLECTIONS:  # it is off, or a caller has seen to it
        yield
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, _COLLECTIONS_BEFORE_A_SECOND_LOOK)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
