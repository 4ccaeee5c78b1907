"""The hololive cards, built in and from `--cards`, under every name that people type."""

import sys
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from operator import attrgetter
from pathlib import Path
from typing import Final

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.cards.index import Entry, index
from cardjudge.hololive.cards.source import IndexedCards, name_keys
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.card_source import SourceStack
from cardjudge.judge.ruleset import CardSheet
from cardjudge.kernel.text import Text, joined

_MOST_CANDIDATES: Final = 30
_CANDIDATE: Final = Text("{number} ({summary}) {abilities}", "{number}（{summary}）{abilities}")


class Catalogue:
    """A number means a user's card, else one from the other sources given, else a built-in one."""

    def __init__(
        self, sources: Sequence[Path | IndexedCards] = (), cards: Iterable[HololiveCard] = ()
    ) -> None:
        if paths := [each for each in sources if isinstance(each, Path)]:
            from cardjudge.hololive.reader.files import load_cards

            cards = [*cards, *load_cards(paths)]
        others = (each for each in sources if not isinstance(each, Path))
        self._sources = (source_of(cards), *others, _built_in())
        self._stack: SourceStack[HololiveCard] = SourceStack(lambda: self._sources, attrgetter("number"))

    @property
    def added(self) -> dict[str, HololiveCard]:
        """The cards that are not built in, by number."""
        numbers = (entry.number for source in self._sources[:-1] for entry in source.entries)
        return {number: card for number in numbers if (card := self.card(number))}

    def card(self, number: str) -> HololiveCard | None:
        """The card with exactly this number."""
        return self._stack.card(number)

    def matching(self, word: str) -> list[HololiveCard]:
        """The cards that have this number or name, however it is typed."""
        if card := self.card(word):
            return [card]
        return self._in_order(card for cards in self._stack.matching_by_source(word) for card in cards)

    def resolve(self, node: Node, types: Collection[str] = ()) -> HololiveCard:
        """The one card that is meant, or `InputError`. Among namesakes, it is one of the card `types`."""
        found = self.matching(node.text())
        if not found:
            node.unknown(Text("card", "カード"), self.names())
        found = [card for card in found if card.type in types] or found
        if any(replace(card, number=found[0].number) != found[0] for card in found[1:]):
            node.fail(_ambiguous(node.text(), found))
        return found[0]

    def knows(self, word: str) -> bool:
        """Whether it is a card's number or name, or the name of an ability or Arts."""
        entries = (entry for source in self._sources for entry in source.named(word))  # which loads no set
        return any(each == self._entries[each.number] for each in entries) or fold(word) in self._abilities

    def ability_name(self, word: str) -> str | None:
        """The ability or Arts of this name, spelt as it is printed."""
        return self._abilities.get(fold(word))

    def ability_names(self) -> Sequence[str]:
        return list(self._abilities.values())

    def names(self) -> Sequence[str]:
        """Every number and name, from which to suggest the nearest."""
        return list(dict.fromkeys(word for entry in self._entries.values() for word in entry[:3]))

    def note(self, number: str) -> Text | None:
        """Where the sources disagree about a built-in card, or are silent."""
        from cardjudge.hololive.cards.notes import NOTES

        return NOTES.get(number) if self.card(number) is built_in.card(number) else None

    def find(self, name: str) -> Sequence[CardSheet]:
        return [self.sheet(card) for card in self.matching(name)]

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        return [self.sheet(card) for card in self.ranked(query)[:most]]

    def ranked(self, query: str) -> list[HololiveCard]:
        """Whole names come first, then the starts of names, parts of names, and all else."""
        whole, words = fold(query), [fold(word) for word in query.split()]

        def rank(card: HololiveCard) -> tuple[bool, ...]:
            names = name_keys(card)
            return (
                whole in names,
                any(name.startswith(whole) for name in names),
                all(any(word in name for name in names) for word in words),
            )

        return sorted(self._in_order(self._stack.search(query, sys.maxsize)), key=rank, reverse=True)

    def sheet(self, card: HololiveCard) -> CardSheet:
        from cardjudge.hololive.cards.sheets import card_sheet

        return card_sheet(card, self.note(card.number))

    def _in_order(self, cards: Iterable[HololiveCard]) -> list[HololiveCard]:
        return sorted(cards, key=lambda card: self._places[card.number])

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        """A replacement has the place of the card that it replaces."""
        return {entry.number: entry for source in reversed(self._sources) for entry in source.entries}

    @cached_property
    def _places(self) -> dict[str, int]:
        return {number: place for place, number in enumerate(self._entries)}

    @cached_property
    def _abilities(self) -> dict[str, str]:
        return {fold(name): name for entry in self._entries.values() for name in entry.abilities}


def source_of(cards: Iterable[HololiveCard]) -> IndexedCards:
    """The last card of each number. A number is spelt as the built-in card has it, or as it first came."""
    spelt = {entry.number.lower(): entry.number for entry in index()}
    renumbered = (replace(card, number=spelt.setdefault(fold(card.number), card.number)) for card in cards)
    by_number = {card.number: card for card in renumbered}
    return IndexedCards([Entry.of(card) for card in by_number.values()], by_number.get)


@cache
def _built_in() -> IndexedCards:
    return IndexedCards(index(), built_in.card)


def _ambiguous(word: str, cards: Sequence[HololiveCard]) -> Text:
    from cardjudge.hololive.text import card_summary

    candidates = [
        _CANDIDATE(
            number=card.number,
            summary=card_summary(card),
            abilities=joined(Entry.of(card).abilities, " / ", "／"),
        )
        for card in cards[:_MOST_CANDIDATES]
    ]
    more = ["…"] if len(cards) > _MOST_CANDIDATES else []
    cause = Text(
        '{n} cards are called "{word}". Give one of these numbers:\n  {cards}',
        "「{word}」という名前のカードは{n}枚あります。次のどれかの番号で指定してください：\n  {cards}",
    )
    return cause(n=len(cards), word=word, cards=joined([*candidates, *more], "\n  ", "\n  "))
