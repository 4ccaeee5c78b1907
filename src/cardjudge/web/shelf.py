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
from cardjudge.web.refusals import Refusal, encode

# A row holds a saved game, which carries its own format number.
_TABLE: Final = (
    "CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, revision INTEGER, played REAL, saved BLOB)"
)
_NO_SUCH_GAME: Final = Text("This server has no such game.", "この対戦はサーバーに保存されていません。")
MOVED_ON: Final = Text(
    "The game has moved on, perhaps in another window.",
    "対戦はすでに先へ進んでいます（別の画面で操作された可能性があります）。",
)
_CANNOT_KEEP: Final = Text(
    "The server cannot save or read games ({why}).", "サーバーで対戦を保存・読み込みできません（{why}）。"
)


class Shelf:
    def __init__(self, file: Path) -> None:
        self._file = file

    def add(self, saved: object) -> str:
        """Its id, which cannot be guessed."""
        game = secrets.token_hex(16)
        with self._open() as database:
            database.execute("INSERT INTO games VALUES (?, 0, ?, ?)", (game, time.time(), _packed(saved)))
        return game

    def get(self, game: str) -> tuple[int, Any]:
        """Its revision, and the saved game."""
        with self._open() as database:
            row = database.execute("SELECT revision, saved FROM games WHERE id = ?", (game,)).fetchone()
        if row is None:
            raise Refusal(404, _NO_SUCH_GAME)
        return row[0], json.loads(zlib.decompress(row[1]))

    def replace(self, game: str, revision: int, saved: object) -> None:
        """Only if it is still at `revision`, so that a double click or a second window cannot move twice."""
        change = (
            "UPDATE games SET revision = revision + 1, played = ?, saved = ? WHERE id = ? AND revision = ?"
        )
        with self._open() as database:
            if not database.execute(change, (time.time(), _packed(saved), game, revision)).rowcount:
                raise Refusal(409, MOVED_ON)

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
