"""Cards by name. A card's text is read only when somebody asks for the card."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from cardjudge.intake.names import fold
from cardjudge.magic.cards.store import cache, meld
from cardjudge.magic.cards.store.database import CardStore
from cardjudge.magic.cards.store.formats import is_card_data
from cardjudge.magic.cards.store.record import CardRecord
from cardjudge.magic.cards.store.stream import head, opened
from cardjudge.magic.vocabulary import MagicCard


class CardSource:
    """The cards of a store, as trees."""

    def __init__(self, store: CardStore, has_data: bool) -> None:
        self.store = store
        self.has_data = has_data

    def find(self, name: str) -> MagicCard | None:
        record = self.store.find(name) or self._by_full_name(name)
        return None if record is None else self._card(record)

    def search(self, text: str, limit: int = 20) -> list[MagicCard]:
        return [self._card(record) for record in self.store.search(text, limit)]

    def nearest(self, name: str) -> list[str]:
        return self.store.nearest(name)

    def names(self) -> list[str]:
        return self.store.names()

    def _by_full_name(self, name: str) -> CardRecord | None:
        """The services join a meld card's name to what it melds into, and a reversible card's to its own."""
        front, *others = (self.store.find(part) for part in fold(name).split("//"))
        if (
            front
            and others
            and all(each and (each == front or front in meld.pair(self.store, each)) for each in others)
        ):
            return front
        return None

    def _card(self, record: CardRecord) -> MagicCard:
        return _read(meld.with_mana_value(self.store, record))


def open_cards(paths: Sequence[Path] = (), *, with_imported: bool = True) -> CardSource:
    """The Magic cards in the files and folders that `--cards` names, and behind them the imported ones."""
    files = [file for path in paths for file in _magic_files(path)]
    stores = [cache.cached(files)] if files else []
    if with_imported and cache.imported_store().exists():
        stores.append(cache.imported_store())
    return CardSource(CardStore(stores), has_data=bool(stores))


@lru_cache(maxsize=2048)
def _read(record: CardRecord) -> MagicCard:
    from cardjudge.magic.reader import read_card  # the grammar loads only when a card is found

    return read_card(record.as_scryfall())


def _magic_files(path: Path) -> Iterator[Path]:
    if path.is_dir():
        yield from (each for each in sorted(path.iterdir()) if each.is_file() and is_card_data(each))
    elif is_card_data(path) or not _is_for_another_game(path):
        yield path  # if it is broken, reading it says how


def _is_for_another_game(path: Path) -> bool:
    with opened(path) as data:
        numbered = re.search(r"hololive|\b[a-z][A-Z]+\d*-\d{3}", head(data)) is not None
    return numbered or path.suffix.lower() in (".yaml", ".yml")
