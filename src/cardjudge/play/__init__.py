"""Whole games of the hololive OFFICIAL CARD GAME: playing, agents, simulation and saved games.

    >>> game = Game("hSD01", "hSD02", seed=1)
    >>> while game.decision:
    ...     game.answer(game.decision.options[0])
    >>> game.result.ending
    'deck'

The names in `__all__` are the whole API. See docs/library.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardjudge.hololive.agents.agent import Agent
    from cardjudge.hololive.agents.loading import load_agent
    from cardjudge.hololive.decks.deck import Deck
    from cardjudge.hololive.play.board import Holomem, Side
    from cardjudge.hololive.play.cards import Card
    from cardjudge.hololive.play.decision import Decision, Option
    from cardjudge.hololive.play.game import Game, View
    from cardjudge.hololive.play.match import play_game
    from cardjudge.hololive.play.rl import make_env
    from cardjudge.hololive.play.session import load_game, save_game
    from cardjudge.hololive.play.simulate import load_deck, simulate
    from cardjudge.kernel.decision import CHANCE
    from cardjudge.play.result import Result
    from cardjudge.play.simulation.results import Simulation

__all__ = [
    "CHANCE",
    "Agent",
    "Card",
    "Decision",
    "Deck",
    "Game",
    "Holomem",
    "Option",
    "Result",
    "Side",
    "Simulation",
    "View",
    "load_agent",
    "load_deck",
    "load_game",
    "make_env",
    "play_game",
    "save_game",
    "simulate",
]

_HOMES = {
    "CHANCE": "kernel.decision",
    "Agent": "hololive.agents.agent",
    "Card": "hololive.play.cards",
    "Decision": "hololive.play.decision",
    "Deck": "hololive.decks.deck",
    "Game": "hololive.play.game",
    "Holomem": "hololive.play.board",
    "Option": "hololive.play.decision",
    "Result": "play.result",
    "Side": "hololive.play.board",
    "Simulation": "play.simulation.results",
    "View": "hololive.play.game",
    "load_agent": "hololive.agents.loading",
    "load_deck": "hololive.play.simulate",
    "load_game": "hololive.play.session",
    "make_env": "hololive.play.rl",
    "save_game": "hololive.play.session",
    "play_game": "hololive.play.match",
    "simulate": "hololive.play.simulate",
}

if not TYPE_CHECKING:  # a type checker would take this to mean that every name exists

    def __getattr__(name: str) -> object:
        """Import on first use, so that a command pays only for what it needs."""
        if name not in _HOMES:
            raise AttributeError(f"module 'cardjudge.play' has no attribute {name!r}")
        return getattr(import_module(f"cardjudge.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
