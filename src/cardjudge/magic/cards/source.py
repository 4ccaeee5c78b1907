"""A source of Magic cards that are already in memory."""

from collections.abc import Iterable
from functools import cached_property

from cardjudge.intake.names import fold
from cardjudge.magic.text import type_line
from cardjudge.magic.vocabulary import MagicCard


class IndexedCards:
    """A `CardSource`."""

    def __init__(self, cards: Iterable[MagicCard]) -> None:
        self._cards = {card.name: card for card in cards}

    def card(self, name: str) -> MagicCard | None:
        return self._cards.get(name)

    def matching(self, name: str) -> list[MagicCard]:
        return [card] if (card := self._by_key.get(fold(name))) else []

    def search(self, query: str, most: int) -> list[MagicCard]:
        def fits(card: MagicCard) -> bool:
            line = type_line(card.faces[0].types)
            text = fold(" ".join((*names_of(card), line.en, line.ja)))
            return all(fold(word) in text for word in query.split())

        return list(filter(fits, self._cards.values()))

    def names(self) -> list[str]:
        return [name for card in self._cards.values() for name in names_of(card)]

    @cached_property
    def _by_key(self) -> dict[str, MagicCard]:
        return {fold(name): card for card in self._cards.values() for name in names_of(card)}


def names_of(card: MagicCard) -> list[str]:
    names = (card.name, card.name_ja, *(name for face in card.faces for name in (face.name, face.name_ja)))
    return [name for name in dict.fromkeys(names) if name]
