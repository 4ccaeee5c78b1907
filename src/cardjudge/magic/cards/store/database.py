"""The SQLite file that holds card text, and look-ups in it. `importing` writes it."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Final

from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold, nearest
from cardjudge.kernel.text import Text
from cardjudge.magic.cards.store.record import NO_TEXT, CardRecord, FaceRecord

VERSION: Final = 2
"""Of the tables below, and of the folding that made their keys. Version 1 has shorter records."""

TABLES: Final = """
CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT);
CREATE TABLE cards (id INTEGER PRIMARY KEY, record TEXT);
CREATE TABLE names (key TEXT, rank INTEGER, card INTEGER, name TEXT, PRIMARY KEY (key, rank, card))
    WITHOUT ROWID;
"""
# A name's rank: a whole card's, a front face's or another face's, and more if it is a token's.
_WHOLE, _FRONT, _OTHER_FACE, _TOKEN = 0, 1, 2, 3
_WAIT: Final = 600
"""The seconds to wait while another process writes the store."""
pack: Final = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode

DAMAGED = Text(
    "The card store {path} is damaged. Run `cardjudge cards fetch` or `cardjudge cards import` "
    "with --replace.",
    "カードストア {path} が壊れています。`cardjudge cards "
    "fetch` か `cardjudge cards import` に --replace を付けてやり直してください。",
)
NEWER = Text(
    "The card store {path} was made by a newer cardjudge. Upgrade, or import the cards again with --replace.",
    "カードストア {path} は新しい cardjudge で作られています。"
    "更新するか、--replace を付けて取り込み直してください。",
)


def name_ranks(record: CardRecord) -> list[tuple[str, int]]:
    base = _TOKEN if record.is_token else 0
    front, *others = record.faces
    if not others:
        return [(name, base + _WHOLE) for name in (record.name, front.name_ja) if name]
    whole_ja = all(face.name_ja for face in record.faces) and record.name_ja
    ranked = [(record.name, _WHOLE), (whole_ja, _WHOLE), (front.name, _FRONT), (front.name_ja, _FRONT)]
    ranked += [(name, _OTHER_FACE) for face in others for name in (face.name, face.name_ja)]
    return [(name, base + rank) for name, rank in ranked if name]


class CardStore:
    """Those of some store files that exist, of which the first wins a tie. Threads may share it."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._lock = threading.Lock()
        self._databases: list[tuple[Path, sqlite3.Connection]] = []
        try:
            for path in filter(os.path.exists, paths):
                self._open(path)
        except InputError:
            self.close()
            raise
        self.has_data = bool(self._databases)

    def find(self, name: str) -> CardRecord | None:
        """The card with this English or Japanese name, its own or a face's, however it is typed."""
        query = "SELECT rank, name, record FROM names JOIN cards ON id = card WHERE key = ?"
        rows = [(rank, spelled, unpack(packed)) for rank, spelled, packed in self._rows(query, _key(name))]
        ordinary = {(card.faces[0].name, card.standing) for *_, card in rows if not card.reversible}

        def order(row: tuple[int, str, CardRecord]) -> tuple[int, ...]:
            rank, spelled, card = row
            # Punctuation is all that tells some playtest cards from the cards that they mock.
            differs = spelled.casefold() != name.casefold()
            spare = card.reversible and (card.faces[0].name, card.standing) in ordinary
            return rank >= _TOKEN, differs, card.standing, spare, rank

        return min(rows, key=order)[2] if rows else None

    def tokens(self, name: str) -> list[CardRecord]:
        """Every token with this name, its own or a face's, in the first file that has any."""
        query = "SELECT record FROM names JOIN cards ON id = card WHERE key = ? AND rank >= ? ORDER BY id"
        return [unpack(packed) for (packed,) in next(filter(None, self._ask(query, _key(name), _TOKEN)), [])]

    def search(self, text: str, limit: int = 20) -> list[CardRecord]:
        """Cards with `text` in a name: those that start with it first, then the shortest."""
        query = """SELECT rank >= ?3, instr(key, ?1) > 1, length(key), rank, record FROM
            (SELECT * FROM names WHERE instr(key, ?1)
             ORDER BY rank >= ?3, instr(key, ?1) > 1, length(key), rank LIMIT 4 * ?2)
            JOIN cards ON id = card"""
        rows = [(*row[:4], unpack(row[4])) for row in self._rows(query, _key(text), limit, _TOKEN)]
        found: dict[str, CardRecord] = {}
        for *_, record in sorted(rows, key=lambda row: (*row[:3], row[4].standing, row[3], row[4].name)):
            found.setdefault(record.name, record)
        return list(found.values())[:limit]

    def mentioning(self, words: str) -> list[CardRecord]:
        """Cards with these very words in their text. It reads the whole store."""
        return [
            unpack(each) for (each,) in self._rows("SELECT record FROM cards WHERE instr(record, ?)", words)
        ]

    def nearest(self, name: str, limit: int = 3) -> list[str]:
        """The names that a mistyped or shortened one most resembles."""
        key = _key(name)[:40]
        pairs = [key[start : start + 2] for start in range(len(key) - 1)]
        if not pairs:
            return []
        # SQLite shortlists by shared pairs of letters, so that difflib sees 50 names and not 50,000.
        shared = " + ".join("(instr(key, ?) > 0)" for _ in pairs)
        query = f"SELECT key, name FROM names ORDER BY 4 * ({shared}) - length(key) DESC LIMIT 50"
        rows = self._rows(query, *pairs)
        rows += self._rows("SELECT key, name FROM names WHERE key > ?1 ORDER BY key LIMIT 5", key)
        return nearest(name, [spelled for _, spelled in rows], limit)

    def names(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT name FROM names WHERE rank < ?", _TOKEN)]

    def about(self, key: str) -> str | None:
        """A fact about where the data came from."""
        rows = self._rows("SELECT value FROM about WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    def __iter__(self) -> Iterator[CardRecord]:
        return (unpack(packed) for (packed,) in self._rows("SELECT record FROM cards ORDER BY id"))

    def __len__(self) -> int:
        return sum(count for (count,) in self._rows("SELECT count(*) FROM cards"))

    def close(self) -> None:
        for _, database in self._databases:
            database.close()

    def _open(self, path: Path) -> None:
        try:
            database = connect(path, "rw")  # to roll back an import that was killed as it wrote
            self._databases.append((path, database))
            if not is_filled(database, path):
                self._databases.pop()[1].close()
        except sqlite3.DatabaseError:
            raise InputError(DAMAGED(path=path)) from None

    def _rows(self, query: str, *values: object) -> list[Any]:
        return [row for rows in self._ask(query, *values) for row in rows]

    def _ask(self, query: str, *values: object) -> Iterator[list[Any]]:
        for path, database in self._databases:
            try:
                with self._lock:
                    rows = database.execute(query, values).fetchall()
            except sqlite3.DatabaseError:
                raise InputError(DAMAGED(path=path)) from None
            yield rows


def connect(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return sqlite3.connect(uri, _WAIT, uri=True, check_same_thread=False)


def is_filled(database: sqlite3.Connection, path: Path) -> bool:
    """Whether any import into it has finished. Raises if it is something other than a store that we read."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise InputError(NEWER(path=path))
    if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
        return False
    database.execute("SELECT 1 FROM names, cards, about LIMIT 0")  # the tables are there
    return True


def _key(name: str) -> str:
    return fold(name.encode(errors="replace").decode())


def unpack(packed: str) -> CardRecord:
    name, layout, faces, *rest = json.loads(packed)
    record = CardRecord(name, layout, tuple([FaceRecord(*face) for face in faces]), *rest)
    return _from_version_1(record) if len(rest) == 1 else record


def _from_version_1(record: CardRecord) -> CardRecord:
    """It kept one token of a name, and could give a reversible card's omen the creature's text."""
    front, back = record.faces[0], record.faces[-1]
    if record.layout == "adventure" and front is not back and front.oracle_text == back.oracle_text:
        return record._replace(faces=(front, back._replace(oracle_text=NO_TEXT)), reversible=True)
    return record._replace(had_namesakes_dropped=record.is_token)
