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
    from cardjudge.hololive.decks.deck import Deck
    from cardjudge.kernel.decision import CHANCE
    from cardjudge.play.agents.base import Agent
    from cardjudge.play.agents.loading import load_agent
    from cardjudge.play.cards import Card
    from cardjudge.play.decision import Decision, Option
    from cardjudge.play.game import Game, Result
    from cardjudge.play.match import play_game
    from cardjudge.play.rl import make_env
    from cardjudge.play.session import load_game, save_game
    from cardjudge.play.simulation.library import load_deck, simulate
    from cardjudge.play.simulation.results import Simulation
    from cardjudge.play.view import Holomem, Side, View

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
    "Agent": "play.agents.base",
    "Card": "play.cards",
    "Decision": "play.decision",
    "Deck": "hololive.decks.deck",
    "Game": "play.game",
    "Holomem": "play.view",
    "Option": "play.decision",
    "Result": "play.game",
    "Side": "play.view",
    "Simulation": "play.simulation.results",
    "View": "play.view",
    "load_agent": "play.agents.loading",
    "load_deck": "play.simulation.library",
    "load_game": "play.session",
    "make_env": "play.rl",
    "save_game": "play.session",
    "play_game": "play.match",
    "simulate": "play.simulation.library",
}

if not TYPE_CHECKING:  # a type checker would take this to mean that every name exists

    def __getattr__(name: str) -> object:
        """Import on first use, so that a command pays only for what it needs."""
        if name not in _HOMES:
            raise AttributeError(f"module 'cardjudge.play' has no attribute {name!r}")
        return getattr(import_module(f"cardjudge.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
