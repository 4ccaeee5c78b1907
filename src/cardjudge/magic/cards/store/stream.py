"""A card file as a stream of JSON values, whatever its compression and encoding."""

import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, Final, TypeAlias, cast

from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.files import unreadable
from cardjudge.kernel.text import Text

MAX_RECORD: Final = 1_000_000
"""The characters of one card's record."""

_BLANK: Final = re.compile(r"[ \t\r\n]*")
_DECODER: Final = json.JSONDecoder()

_UNREADABLE = Text("The archive cannot be read ({cause}).", "この圧縮ファイルは読み込めません（{cause}）。")
_DAMAGED = Text(
    "The file is damaged or cut short ({cause}). Download it again.",
    "ファイルが壊れているか、途中で切れています（{cause}）。ダウンロードし直してください。",
)
_NOT_UNICODE = Text("The file is not UTF-8 or UTF-16 text.", "UTF-8 でも UTF-16 でもありません。")
_NOT_ONE_FILE = Text(
    "This is a zip archive of {count:file|files}. Unpack it, and name the one that holds the cards.",
    "{count} 個のファイルを含む zip です。展開して、カードの入ったファイルを指定してください。",
)
_TOO_BIG = Text(
    "The file holds more than {limit:,} MiB once decompressed, which is the limit for card data.",
    "展開すると {limit:,} MiB を超えます。これがカードデータの上限です。",
)
_NOT_JSON = Text(
    "This is not valid JSON ({cause}). The file may be cut short, or one record may be over 1 MB.",
    "JSON として読めません（{cause}）。ファイルが途中で切れているか、"
    "1 件が 1 MB を超えているかもしれません。",
)

File: TypeAlias = Path | int
"""A descriptor stands for a download, which has no name so that it cannot be left behind."""


@contextmanager
def opened(path: File) -> Iterator[IO[bytes]]:
    """The file's bytes, decompressed if its first bytes say gzip, bzip2, xz or zip."""
    import bz2
    import gzip
    import lzma
    import zipfile

    with ExitStack() as stack:
        try:
            raw = stack.enter_context(open(path, "rb", closefd=isinstance(path, Path)))
            if isinstance(path, int):
                raw.seek(0)
        except OSError as error:
            raise unreadable(Path(str(path)), error) from None
        try:
            magic = raw.peek(6)[:6]
            data: Any = raw
            if magic.startswith(b"\x1f\x8b"):
                data = gzip.open(raw)  # noqa: SIM115
            elif magic.startswith(b"BZh"):
                data = bz2.open(raw)  # noqa: SIM115
            elif magic == b"\xfd7zXZ\x00":
                data = lzma.open(raw)  # noqa: SIM115
            elif magic.startswith(b"PK\x03\x04"):
                archive = stack.enter_context(zipfile.ZipFile(raw))
                members = [each for each in archive.namelist() if not re.search("^__MACOSX/|/$", each)]
                if len(members) != 1:
                    raise InputError(_NOT_ONE_FILE(count=len(members)), str(path))
                try:
                    data = archive.open(members[0])
                except RuntimeError as error:  # a password, or a method that Python lacks
                    raise InputError(_UNREADABLE(cause=str(error)), str(path)) from None
            yield cast(IO[bytes], stack.enter_context(data))
        except UnicodeError:
            raise InputError(_NOT_UNICODE, str(path)) from None
        except (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
            raise InputError(_DAMAGED(cause=str(error)), str(path)) from None


class JsonCursor:
    """Walks JSON of any size, holding a few records' worth of it at a time."""

    def __init__(self, data: IO[bytes], name: str) -> None:
        self.name = name
        self._text = io.TextIOWrapper(data, encoding=_encoding(data))
        self._buffer = ""
        self._at = 0
        self._lines_before = 0
        self._characters = 0
        self._exhausted = False

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end."""
        while True:
            self._fill()
            if self._buffer[self._at : self._at + 1] not in " \t\r\n":
                return self._buffer[self._at]
            blank = _BLANK.match(self._buffer, self._at)
            assert blank is not None
            self._at = blank.end()
            if self._exhausted or len(self._buffer) - self._at >= MAX_RECORD:
                return self._buffer[self._at : self._at + 1]

    def ahead(self, count: int) -> str:
        self.peek()
        return self._buffer[self._at : self._at + count]

    def value(self) -> Any:
        self.peek()
        try:
            value, self._at = _DECODER.raw_decode(self._buffer, self._at)
        except json.JSONDecodeError as error:
            self._at = error.pos
            raise self.error(_NOT_JSON(cause=error.msg)) from None
        except (RecursionError, ValueError):
            cause = Text("nested too deeply, or a huge number", "入れ子が深すぎるか、数が大きすぎます")
            raise self.error(_NOT_JSON(cause=cause)) from None
        return value

    def items(self) -> Iterator[Any]:
        """The values of the array that starts here."""
        for _ in self._members("[", "]"):
            yield self.value()

    def keys(self) -> Iterator[Any]:
        """The keys of the object that starts here. The caller takes each one's value."""
        for _ in self._members("{", "}"):
            key = self.value()
            self._expect(":")
            yield key

    def error(self, cause: Text) -> InputError:
        line = self._lines_before + self._buffer.count("\n", 0, self._at) + 1
        return InputError(cause, self.name, line)

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        while self.peek() != closing:
            yield None
            if self.peek() != closing:
                self._expect(",")
        self._at += 1

    def _expect(self, mark: str) -> None:
        if self.peek() != mark:
            raise self.error(_NOT_JSON(cause=Text(f"expected {mark}", f"{mark} がありません")))
        self._at += 1

    def _fill(self) -> None:
        if self._exhausted or len(self._buffer) - self._at >= MAX_RECORD:
            return
        more = self._text.read(MAX_RECORD)
        self._exhausted = len(more) < MAX_RECORD
        self._characters += len(more)
        if self._characters > limits.CARD_DATA_BYTES:
            raise InputError(_TOO_BIG(limit=limits.CARD_DATA_BYTES // 2**20), self.name)
        self._lines_before += self._buffer.count("\n", 0, self._at)
        self._buffer = self._buffer[self._at :] + more
        self._at = 0


def head(data: IO[bytes]) -> str:
    """The first few thousand characters, which stay unread."""
    start: bytes = cast(io.BufferedReader, data).peek(4096)
    return start.decode(_encoding(data), errors="replace")


def _encoding(data: IO[bytes]) -> str:
    return json.detect_encoding(cast(io.BufferedReader, data).peek(4)[:4])
