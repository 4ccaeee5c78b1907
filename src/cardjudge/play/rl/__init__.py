"""Whole games for reinforcement learning. All but `make_env` needs the `rl` extra."""

from typing import TYPE_CHECKING

from cardjudge.play.cards import DeckSource

if TYPE_CHECKING:
    from cardjudge.play.rl.environment import HololiveEnv


def make_env(
    deck: DeckSource = "hSD01",
    other_deck: DeckSource = "hSD01",
    /,
    *,
    first: int | None = None,
    render_mode: str | None = None,
) -> "HololiveEnv":
    """A PettingZoo AEC environment with action masks. docs/library.md gives its observations and actions."""
    try:
        from cardjudge.play.rl.environment import HololiveEnv
    except ModuleNotFoundError as error:
        raise ImportError('make_env needs the rl extra: pip install "cardjudge[rl]"') from error
    return HololiveEnv(deck, other_deck, first, render_mode)
