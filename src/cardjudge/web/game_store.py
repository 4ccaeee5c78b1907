"""Where games in the browser are kept: one SQLite file, so that a game's id never becomes a path."""

import json
import secrets
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Final

from cardjudge.kernel.text import Text
from cardjudge.service.context import GameStore
from cardjudge.service.refusals import Refusal, encode

# A row holds a saved game, which carries its own format number.
_TABLE: Final = (
    "CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, revision INTEGER, played REAL, saved BLOB)"
)
_CANNOT_KEEP: Final = Text(
    "The server cannot save or read games ({why}).", "サーバーで対戦を保存・読み込みできません（{why}）。"
)


class SqliteGameStore(GameStore):
    def __init__(self, file: Path) -> None:
        self._file = file

    def add(self, saved: object) -> str:
        game = secrets.token_hex(16)
        with self._open() as database:
            database.execute("INSERT INTO games VALUES (?, 0, ?, ?)", (game, time.time(), _packed(saved)))
        return game

    def get(self, game: str) -> tuple[int, Any] | None:
        with self._open() as database:
            row = database.execute("SELECT revision, saved FROM games WHERE id = ?", (game,)).fetchone()
        return None if row is None else (row[0], json.loads(zlib.decompress(row[1])))

    def replace(self, game: str, revision: int, saved: object) -> bool:
        change = (
            "UPDATE games SET revision = revision + 1, played = ?, saved = ? WHERE id = ? AND revision = ?"
        )
        with self._open() as database:
            return database.execute(change, (time.time(), _packed(saved), game, revision)).rowcount > 0

    def remove(self, game: str) -> None:
        with self._open() as database:
            database.execute("DELETE FROM games WHERE id = ?", (game,))

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._file)) as database, database:
                database.execute(_TABLE)
                yield database
        except (OSError, sqlite3.Error) as error:
            raise Refusal(503, _CANNOT_KEEP(why=getattr(error, "strerror", None) or error)) from None


def _packed(saved: object) -> bytes:
    return zlib.compress(encode(saved), 1)
