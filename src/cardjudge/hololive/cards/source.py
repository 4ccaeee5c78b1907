"""A source of hololive cards: an index of their names, and a way to load each one."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from cardjudge.hololive.cards.index import Entry
from cardjudge.intake.names import fold

if TYPE_CHECKING:
    from cardjudge.hololive.vocabulary.abilities import HololiveCard


class IndexedCards:
    """A `CardSource`. Only a search loads cards that it does not return."""

    def __init__(self, entries: Sequence[Entry], load: "Callable[[str], HololiveCard | None]") -> None:
        self.entries = entries
        self._load = load

    def card(self, number: str) -> "HololiveCard | None":
        return self._load(number)

    def matching(self, name: str) -> "list[HololiveCard]":
        return [card for entry in self.named(name) if (card := self.card(entry.number))]

    def named(self, name: str) -> Sequence[Entry]:
        return self._by_key.get(fold(name), ())

    def search(self, query: str, most: int) -> "list[HololiveCard]":
        whole, words = fold(query), [key for word in query.split() if (key := fold(word))]
        return [
            card
            for card, names, facts in (self._searchable if words else ())
            if all(word in facts for word in words) or any(whole in name for name in names)
        ]

    def names(self) -> list[str]:
        return [word for entry in self.entries for word in entry[:3]]

    @cached_property
    def _by_key(self) -> dict[str, list[Entry]]:
        """By folded number and name. An English name may have its family name first or last."""
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            is_person = entry.type in ("oshi", "holomem")
            turned = " ".join(entry.name_en.split()[::-1]) if is_person else entry.name
            for key in {fold(entry.name), fold(entry.name_en), fold(turned)}:
                found.setdefault(key, []).append(entry)
        return found | {fold(entry.number): [entry] for entry in self.entries}

    @cached_property
    def _searchable(self) -> "list[tuple[HololiveCard, tuple[str, ...], str]]":
        """Each card with its folded number and names, and with all that it can be found by."""
        from cardjudge.hololive.cards.sheets import search_words

        cards = filter(None, (self.card(entry.number) for entry in self.entries))
        named = ((card, name_keys(card)) for card in cards)
        return [(card, keys, "\n".join((*keys, *map(fold, search_words(card))))) for card, keys in named]


def name_keys(card: "HololiveCard") -> tuple[str, ...]:
    return tuple(map(fold, (card.number, card.name, card.name_en, *card.also_named)))
