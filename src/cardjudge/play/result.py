"""The end of a whole game."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended."""

    winner: int | None
    """0 or 1, or None for a draw."""
    ending: str
    """Why the loser lost: in hololive, life, stage, deck or redraws. An endless loop is a draw by `loop`."""
    turns: int
    first: int
    """The player who went first."""
