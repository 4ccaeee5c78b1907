"""Writing a store. It is drafted in a temporary file with no name, and then copied in one transaction."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from itertools import chain, repeat
from pathlib import Path

from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.magic.cards.store import database
from cardjudge.magic.cards.store.record import CardRecord

_NEW, _TRANSLATED = 1, 2


def write(
    path: Path, new: Iterable[CardRecord], japanese: Mapping[str, str], about: Mapping[str, str], adding: bool
) -> int:
    """Put `new` in the store, beside its cards if `adding`. Returns how many cards `new` has."""
    with closing(sqlite3.connect("")) as temporary:
        draft = _Draft(temporary, japanese)
        temporary.executemany("INSERT INTO about VALUES (?, ?)", about.items())
        for record in new:
            draft.add(record.with_japanese(japanese), is_new=True)
        try:
            draft.publish(path, adding)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname not in ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR"):
                raise
            if adding:
                raise InputError(database.DAMAGED(path=path)) from None
            path.unlink()
            draft.publish(path, adding)
        return draft.flags.count(_NEW) + draft.flags.count(_NEW | _TRANSLATED)


class _Draft:
    """Of two records of one card the first stays, and takes any Japanese name that it lacks."""

    def __init__(self, temporary: sqlite3.Connection, japanese: Mapping[str, str]) -> None:
        temporary.executescript(f"PRAGMA user_version = {database.VERSION}; {database.TABLES}")
        temporary.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -6000")  # in KiB
        self._database = temporary
        self._japanese = japanese
        self._ids: dict[str, int] = {}
        self._fronts: dict[str, int] = {}
        """Cards with several faces, by the identity that their front would have alone."""
        self._jokes: dict[tuple[str, str], int] = {}
        self._reversible: list[tuple[CardRecord, bool]] = []
        self._cards: list[tuple[int, str]] = []
        self._names: list[tuple[str, int, int, str]] = []
        self.flags = bytearray(1)
        """By id."""

    def add(self, record: CardRecord, is_new: bool) -> None:
        if record.reversible:  # it waits for an ordinary printing
            self._reversible.append((record, is_new))
        else:
            self._put(record, is_new)

    def publish(self, path: Path, adding: bool) -> None:
        with closing(database.connect(path, "rwc")) as store:
            store.execute("BEGIN IMMEDIATE")  # another import waits, so that the cards of both are kept
            store.execute("PRAGMA locking_mode = EXCLUSIVE")  # and goes on waiting until this one closes
            if adding and database.is_filled(store, path):
                self._carry_over(store)
            while self._reversible:
                self._put(*self._reversible.pop(0))
            self._flush()
            self._database.commit()
            store.rollback()
            self._database.backup(store)

    def _carry_over(self, store: sqlite3.Connection) -> None:
        self._flush()
        query = "SELECT record FROM cards ORDER BY id"
        drafted = chain(self._database.execute(query), repeat(None))
        for row, beside in zip(store.execute(query), drafted, strict=False):
            if row != beside:  # most cards come again as they were, and need no reading
                self.add(database.unpack(row[0]).with_japanese(self._japanese, replace=True), is_new=False)

    def _put(self, record: CardRecord, is_new: bool) -> None:
        whole = front = record.identity
        if len(record.faces) > 1:
            front = record._replace(name=record.faces[0].name, faces=record.faces[:1]).identity
        known = (
            (self._ids.get(front) or self._fronts.get(front)) if record.reversible else self._ids.get(whole)
        )
        text = (record.name, record.faces[0].oracle_text)
        if not is_new and not record.is_token:  # its source may not have marked it as a joke
            known = known or self._jokes.get(text)
        number = known or self._ids.setdefault(whole, len(self.flags))
        if number == len(self.flags):
            self.flags.append(0)
        self.flags[number] |= _NEW * is_new
        if front != whole:
            self._fronts.setdefault(front, number)
        if record.funny and not record.is_token:
            self._jokes[text] = number
        if known:
            if self.flags[known] & _TRANSLATED or not record.name_ja:
                return
            self._flush()
            (packed,) = self._database.execute("SELECT record FROM cards WHERE id = ?", (known,)).fetchone()
            record = database.unpack(packed).with_japanese({face.name: face.name_ja for face in record.faces})
        self.flags[number] |= _TRANSLATED * all(face.name_ja for face in record.faces)
        self._cards.append((number, database.pack(record)))
        for name, rank in database.name_ranks(record):
            self._names.append((fold(name), rank, number, name))
        if len(self._cards) > 500:
            self._flush()

    def _flush(self) -> None:
        self._database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)", self._names)
        self._database.executemany("INSERT OR REPLACE INTO cards VALUES (?, ?)", self._cards)
        self._names, self._cards = [], []
