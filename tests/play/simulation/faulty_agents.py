"""Agents that fail on their first turn, in the games that they start."""

import os


class Raises:
    def choose(self, view):
        if view.turn == 1:
            self.fail()
        return 0

    def fail(self):
        raise RuntimeError("no idea")


class Dies(Raises):
    def fail(self):
        os._exit(1)
