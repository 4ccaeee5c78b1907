"""Decisions: the only way in which the rules pause."""

from collections.abc import Generator, Sequence
from typing import Any, Final, TypeAlias, TypeVar

T = TypeVar("T")

PLAYER_NAMES: Final = ("A", "B")
CHANCE: Final = -1
"""The player who answers a die roll."""


class Decision:
    """A question to one player. It never changes once made, so copies of a game share it.

    `options` are plain values (ids, words, tuples of them), and options that cannot be told apart are
    listed once. `about` is whatever the game needs to word the question. A decision is `quiet` when the
    rules, started afresh on a copy of the state, would come straight back to it.
    """

    __slots__ = ("about", "kind", "options", "player", "quiet")

    def __init__(
        self, player: int, kind: str, options: Sequence[Any], about: Any = None, quiet: bool = False
    ) -> None:
        self.player = player
        self.kind = kind
        self.options = options
        self.about = about
        self.quiet = quiet

    def __repr__(self) -> str:
        return f"Decision(player={self.player}, kind={self.kind!r}, options={list(self.options)!r})"


Flow: TypeAlias = Generator[Decision, Any, T]
"""A piece of the rules. It yields decisions, is sent the chosen option, and returns its result."""
