"""A bound on the work of one line of play, counted so that every machine gives the same answer."""

from typing import Final

MOST: Final = 2_500_000
"""In looks at one object: a few seconds. A real question takes a small part of it."""


class TooMuchWork(Exception):
    """The line of play has used up its `Effort`."""


class Effort:
    __slots__ = ("spent",)

    def __init__(self, spent: int = 0) -> None:
        self.spent = spent

    def spend(self, looks: int) -> None:
        self.spent += looks
        if self.spent > MOST:
            raise TooMuchWork
