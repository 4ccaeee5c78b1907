"""What a game supplies to the page: `open_page(ruleset) -> Page`, in its `situations/page.py`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from cardjudge.judge.table import Table
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Lang, Text


@dataclass(frozen=True, slots=True)
class Candidate:
    """An entry of `do` that could come next."""

    action: dict[str, Any]
    text: Text | str = ""
    illegal: Illegal | None = None


class Page(Protocol):
    first_examples: Sequence[str]
    """Those that lead the gallery."""
    most_found: int
    """The cards that a search gives."""
    card_number: re.Pattern[str] | None = None
    """What its situations call cards, if that is not their names."""
    is_stepped: bool = False
    """A ruling has a picture for each step, and not only the last."""
    has_whole_games: bool = False
    """See `play.page`."""

    def card_json(self, word: str, lang: Lang) -> dict[str, Any] | None:
        """The card that a situation calls so, as the page draws it."""

    def search(self, query: str, kinds: Sequence[str]) -> tuple[dict[str, Text], Text | None]:
        """Cards' names by id, best first, and a hint. With no query, those to offer."""

    def next_actions(
        self, table: Table, tried: Callable[[list[Candidate]], list[Candidate]]
    ) -> list[Candidate]:
        """What could be done next, and why the rest cannot. `tried` finds that out by playing each."""

    def slim(self, picture: Any) -> Any:
        """A picture without what `card_json` says, since that is sent once, apart."""
        return picture
