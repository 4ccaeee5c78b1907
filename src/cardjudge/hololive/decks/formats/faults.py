"""The bad lines of a list, gathered so that one refusal names them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NoReturn

from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.decks.legality import AT_LINE, breaches
from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text, joined

_MOST: Final = 100
_STOPPED: Final = Text(
    "Reading stopped here, after {n} faults.",
    "誤りが{n}件に達したため、ここで読み込みをやめました。",
    n=_MOST,
)


class Faults:
    def __init__(self) -> None:
        self.found: list[InputError] = []

    @contextmanager
    def noted(self) -> Iterator[None]:
        """Reading goes on after an `InputError` in the block."""
        try:
            yield
        except InputError as error:
            if len(self.found) >= _MOST:
                self.found.append(InputError(_STOPPED, error.file, error.line))
                self._refuse()
            self.found.append(error)

    def checked(self, deck: Deck) -> Deck:
        """The deck that was read, unless it has bad lines, is empty or is past the limit."""
        if self.found:
            at_lines = [each for each in breaches(deck) if each.line and not each.restricted]
            self.found += [InputError(each.cited(), deck.source, each.line) for each in at_lines]
            self._refuse()
        total = sum(slot.count for slot in deck.slots())
        if not total:
            cause = Text("There are no cards in this list.", "このリストにはカードがありません。")
            raise InputError(joined([cause, *deck.remarks], "\n", "\n"), deck.source)
        if total > limits.PILE:
            cause = Text("A list may hold {n:,} cards at most.", "リストに書けるカードは{n:,}枚までです。")
            raise InputError(cause(n=limits.PILE), deck.source)
        return deck

    def _refuse(self) -> NoReturn:
        first, *others = sorted(self.found, key=lambda error: error.line or 0)
        causes = [first.text, *(AT_LINE(n=each.line, text=each.text) for each in others)]
        raise InputError(joined(causes, "\n", "\n"), first.file, first.line) from None
