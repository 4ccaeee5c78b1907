"""The hololive cards, built in and from `--cards`, under every name that people type."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Final

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.cards.built_in import Entry
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.ruleset import CardSheet
from cardjudge.kernel.text import Text, joined

_MOST_CANDIDATES: Final = 30
_CANDIDATE: Final = Text("{number} ({summary}) {abilities}", "{number}（{summary}）{abilities}")


class Catalogue:
    """A set is imported only when one of its cards is needed. A user's card replaces one of its number."""

    def __init__(self, paths: Sequence[Path] = (), cards: Iterable[HololiveCard] = ()) -> None:
        if paths:
            from cardjudge.hololive.reader.files import load_cards

            cards = [*cards, *load_cards(paths)]
        self.added: dict[str, HololiveCard] = {}
        """The users' cards, by number."""
        for card in cards:
            number = self._numbers.get(fold(card.number)) or card.number
            self._numbers[fold(number)] = number
            self.added[number] = replace(card, number=number)

    def card(self, number: str) -> HololiveCard | None:
        """The card with exactly this number."""
        return self.added.get(number) or built_in.card(number)

    def matching(self, word: str) -> list[HololiveCard]:
        """The cards that have this number or name, however it is typed."""
        if card := self.card(word) or self.card(self._numbers.get(fold(word), "")):
            return [card]
        return self._cards(self._by_name.get(fold(word), ()))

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
        key = fold(word)
        return key in self._numbers or key in self._by_name or self.ability_name(word) is not None

    def ability_name(self, word: str) -> str | None:
        """The ability or Arts of this name, spelt as it is printed."""
        return self._abilities.get(fold(word))

    def ability_names(self) -> Sequence[str]:
        return list(self._abilities.values())

    def names(self) -> Sequence[str]:
        """Every number and name, from which to suggest the nearest."""
        return list(dict.fromkeys(word for entry in self._entries for word in entry[:3]))

    def note(self, number: str) -> Text | None:
        """Where the sources disagree about a built-in card, or are silent."""
        from cardjudge.hololive.cards.notes import NOTES

        return None if number in self.added else NOTES.get(number)

    def find(self, name: str) -> Sequence[CardSheet]:
        return [self.sheet(card) for card in self.matching(name)]

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        return [self.sheet(card) for card in self.ranked(query)[:most]]

    def ranked(self, query: str) -> list[HololiveCard]:
        """Whole names come first, then the starts of names, parts of names, and all else."""
        words = [key for word in query.split() if (key := fold(word))]
        if not words:
            return []
        whole = fold(query)
        ranked = []
        for card, names, facts in self._searchable:
            if all(word in facts for word in words) or any(whole in name for name in names):
                tests = (
                    whole in names,
                    any(name.startswith(whole) for name in names),
                    all(any(word in name for name in names) for word in words),
                )
                ranked.append((tests, card))
        ranked.sort(key=lambda each: each[0], reverse=True)
        return [card for _, card in ranked]

    def sheet(self, card: HololiveCard) -> CardSheet:
        from cardjudge.hololive.cards.sheets import card_sheet

        return card_sheet(card, self.note(card.number))

    def _cards(self, numbers: Iterable[str]) -> list[HololiveCard]:
        return [card for number in numbers if (card := self.card(number))]

    @cached_property
    def _numbers(self) -> dict[str, str]:
        return {entry.number.lower(): entry.number for entry in built_in.index()}

    @cached_property
    def _entries(self) -> list[Entry]:
        entries = {entry.number: entry for entry in built_in.index()}
        for card in self.added.values():
            abilities = tuple(each.name for each in card.abilities if each.name)
            entries[card.number] = Entry(card.number, card.name, card.name_en, card.type, abilities)
        return list(entries.values())

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        """An English name may have its family name first or last."""
        numbers: dict[str, list[str]] = {}
        for entry in self._entries:
            turned = (
                " ".join(entry.name_en.split()[::-1]) if entry.type in ("oshi", "holomem") else entry.name
            )
            for key in {fold(entry.name), fold(entry.name_en), fold(turned)}:
                numbers.setdefault(key, []).append(entry.number)
        return numbers

    @cached_property
    def _abilities(self) -> dict[str, str]:
        return {fold(name): name for entry in self._entries for name in entry.abilities}

    @cached_property
    def _searchable(self) -> list[tuple[HololiveCard, tuple[str, ...], str]]:
        """Each card with its folded number and names, and with all that it can be found by."""
        from cardjudge.hololive.cards.sheets import search_words

        rows = []
        for card in self._cards(entry.number for entry in self._entries):
            names = tuple(map(fold, (card.number, card.name, card.name_en, *card.also_named)))
            rows.append((card, names, "\n".join((*names, *map(fold, search_words(card))))))
        return rows


def _ambiguous(word: str, cards: Sequence[HololiveCard]) -> Text:
    from cardjudge.hololive.text import card_summary

    candidates = [
        _CANDIDATE(
            number=card.number,
            summary=card_summary(card),
            abilities=joined([each.name for each in card.abilities if each.name], " / ", "／"),
        )
        for card in cards[:_MOST_CANDIDATES]
    ]
    more = ["…"] if len(cards) > _MOST_CANDIDATES else []
    cause = Text(
        '{n} cards are called "{word}". Give one of these numbers:\n  {cards}',
        "「{word}」という名前のカードは{n}枚あります。次のどれかの番号で指定してください：\n  {cards}",
    )
    return cause(n=len(cards), word=word, cards=joined([*candidates, *more], "\n  ", "\n  "))
