"""Cards by name. A card's text is read only when somebody asks for the card."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Final

from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.judge.card_source import card_files
from cardjudge.kernel.text import Text
from cardjudge.magic.cards.store import cache, meld
from cardjudge.magic.cards.store.database import CardStore
from cardjudge.magic.cards.store.formats import is_card_file
from cardjudge.magic.cards.store.record import CardRecord
from cardjudge.magic.vocabulary import MagicCard

if TYPE_CHECKING:
    from cardjudge.magic.reader.coverage import Coverage

_NO_DATA: Final = Text(
    "There is no Magic card data. Name a file with --cards, or run `cardjudge cards fetch`.",
    "マジックのカードデータがありません。"
    "--cards でファイルを指定するか、`cardjudge cards fetch` を実行してください。",
)
_ONE_OF_SEVERAL: Final = "The store kept only one token of this name, so import the card data again."
"""The reader reports it as unread."""


class StoredCards:
    """A `CardSource` over all the stores at once, since a card in one wins over a token in another."""

    def __init__(self, store: CardStore) -> None:
        self.store = store
        self.has_data = store.has_data

    def card(self, name: str) -> MagicCard | None:
        return next((card for card in self.matching(name) if card.name == name), None)

    def matching(self, name: str) -> list[MagicCard]:
        record = self.store.find(name) or self._by_full_name(name)
        if record is None or not record.is_token:
            return [] if record is None else [self._card(record)]
        key = fold(name)
        english = next((face.name for face in record.faces if key == fold(face.name_ja or "")), name)
        different: dict[object, MagicCard] = {}  # two wordings of one token are read alike
        for card in map(self._card, (record, *self.store.tokens(english))):
            faces = [face for face in card.faces if fold(face.name) == fold(english)] or card.faces
            different.setdefault(tuple(replace(face, name_ja=None) for face in faces), card)
        return list(different.values())

    def search(self, text: str, most: int = 20) -> list[MagicCard]:
        return [self._card(record) for record in self.store.search(text, most)]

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
        if record.had_namesakes_dropped:
            record = record.with_line(_ONE_OF_SEVERAL)
        return _read(meld.with_mana_value(self.store, record))


def open_cards(paths: Sequence[Path] = (), *, with_imported: bool = True) -> StoredCards:
    """The Magic cards in the files and folders that `--cards` names, and behind them the imported ones."""
    files = card_files(paths, is_card_file)
    stores = [cache.cached(files)] if files else []
    return StoredCards(CardStore([*stores, cache.imported_store()] if with_imported else stores))


def coverage(paths: Sequence[Path]) -> "Coverage":
    """How much is read of the cards in `paths`, or with none of the imported ones."""
    from cardjudge.magic.reader.coverage import measure

    with closing(open_cards(paths, with_imported=not paths).store) as store:
        if not store.has_data:
            raise InputError(_NO_DATA)
        return measure((each.as_scryfall(), each.pauper) for each in store if not each.is_token)


@lru_cache(maxsize=2048)
def _read(record: CardRecord) -> MagicCard:
    from cardjudge.magic.reader import read_card  # the grammar loads only when a card is found

    return read_card(record.as_scryfall())
