"""What the page needs of a game that is played whole: `open_page(ruleset) -> Page`, in its `play/page.py`."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Lang, Text


class Session(Protocol):
    """A game between people and agents. Where it takes a `viewer`, it shows only what that player may see."""

    agents: tuple[str | None, str | None]
    warnings: list[Text]

    @property
    def to_decide(self) -> int | None: ...
    @property
    def is_quiet(self) -> bool: ...
    @property
    def can_undo(self) -> bool: ...
    def outcome(self) -> Text | None: ...
    def prompt(self) -> object: ...
    def answer(self, choice: int) -> None: ...
    def advance(self) -> None: ...
    def undo(self, agreed: Collection[int]) -> None: ...
    def steps(self, viewer: int) -> list[Step]: ...
    def picture(self, viewer: int) -> dict[str, Any]: ...
    def situation(self, viewer: int) -> dict[str, Any]: ...
    def save(self) -> dict[str, Any]: ...


class Page(Protocol):
    starters: Collection[str]
    """The decks that come with the game, as `deck` reads them."""
    computers: Collection[str]
    """The agents that a request may name."""
    spectator: int
    """The viewer who sees only what is public."""

    def deck(self, text: str, lang: Lang) -> tuple[dict[str, Any], str]:
        """Its summary, whose `text` starts a game, and its leading card. `InputError` unless it can play."""

    def new(self, decks: Sequence[str], computer: str | None, first: int | None) -> Session:
        """Player A is a person. B is one too, without a `computer`."""

    def load(self, saved: object) -> Session: ...
