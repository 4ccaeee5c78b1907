"""Playing: the rules that change the game. Each kind of change has one function, where triggers see it."""

from cardjudge.magic.rules import instructions

__all__ = ["instructions"]
