"""Whole games for reinforcement learning. All but `make_env` needs the `rl` extra."""

from typing import TYPE_CHECKING

from cardjudge.hololive.play.cards import DeckSource

if TYPE_CHECKING:
    from pettingzoo import AECEnv  # type: ignore[import-untyped]


def make_env(
    deck: DeckSource = "hSD01",
    other_deck: DeckSource = "hSD01",
    /,
    *,
    first: int | None = None,
    render_mode: str | None = None,
) -> "AECEnv":
    """A PettingZoo AEC environment with action masks. docs/library.md gives its observations and actions."""
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

        from cardjudge.hololive.play.rl.environment import HololiveEnv
    except ModuleNotFoundError as error:
        raise ImportError('make_env needs the rl extra: pip install "cardjudge[rl]"') from error
    return OrderEnforcingWrapper(HololiveEnv(deck, other_deck, first, render_mode))
