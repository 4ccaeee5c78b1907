"""What a request is answered with. The transport passes in whatever needs a disk or a clock."""

from dataclasses import dataclass, field
from functools import lru_cache
from importlib import import_module
from typing import Any, Protocol, cast

from cardjudge.judge.page import Page
from cardjudge.judge.ruleset import GAMES
from cardjudge.judge.situation import Games
from cardjudge.kernel.text import Lang
from cardjudge.play.page import Page as PlayPage
from cardjudge.play.page import Session


class GameStore(Protocol):
    def add(self, saved: object) -> str:
        """Its id, which cannot be guessed."""

    def get(self, game: str) -> tuple[int, Any] | None:
        """Its revision, from 0, and the saved game."""

    def replace(self, game: str, revision: int, saved: object) -> bool:
        """Only if it is still at `revision`, so that a double click or a second window cannot move twice."""

    def remove(self, game: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Context:
    games: Games
    store: GameStore
    lang: Lang = "en"
    at_hand: dict[tuple[str, int], Session] = field(default_factory=dict, compare=False)
    """The last games that were served, by id and revision, so that each click need not replay one."""

    def page(self, game: str) -> Page:
        return cast(Page, _open_page(self.games, game, "situations"))

    @property
    def played(self) -> str:
        """The game that is played whole."""
        return next(game for game in GAMES if self.page(game).has_whole_games)

    @property
    def play(self) -> PlayPage:
        return cast(PlayPage, _open_page(self.games, self.played, "play"))


@lru_cache
def _open_page(games: Games, game: str, room: str) -> object:
    return import_module(f"cardjudge.{game}.{room}.page").open_page(games[game])
