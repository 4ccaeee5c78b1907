"""The user's language, and output that is right on any console, in a pipe and with NO_COLOR."""

import codecs
import errno
import io
import json
import locale
import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Final, TextIO

from cardjudge.cli.status import Status
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Lang, Text

if TYPE_CHECKING:
    from cardjudge.judge.blocks import Block

_CONTROLS: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_STAND_INS: Final = {"—": "-", "–": "-", "−": "-", "•": "*", "·": "*", "→": "->", "×": "x", "’": "'"}
_JAPANESE_WINDOWS: Final = 0x11

_chosen: Lang | None = None


def prepare(words: Sequence[str]) -> None:
    """Take `--lang` from the command line before it is parsed, so that help and errors follow it too."""
    global _chosen
    split = [part.lower() for word in words for part in word.split("=", 1)]
    asked = [value for option, value in pairwise(split) if option == "--lang"]
    _chosen = None if not asked else "ja" if asked[-1] == "ja" else "en"
    codecs.register_error("cardjudge", _stand_in)
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # closed, or a Windows program with no console
            setattr(sys, name, Path(os.devnull).open("r" if name == "stdin" else "w", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Only a terminal is limited to its own encoding. What goes to a file or a pipe is data.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="cardjudge")


def language() -> Lang:
    """`--lang`, or else the locale's."""
    if _chosen is not None:
        return _chosen
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None and sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "ja" if primary == _JAPANESE_WINDOWS else "en"
    return "ja" if (name or locale.getlocale()[0] or "").lower().startswith("ja") else "en"


def say(text: Text) -> str:
    return text.render(language())


def printable(words: str) -> str:
    """Users' text stays text: it cannot move the cursor or change colours."""
    return _CONTROLS.sub("?", words)


def write(words: str | Text, stream: TextIO | None = None) -> None:
    """One plain line."""
    _send([printable(say(words) if isinstance(words, Text) else words)], stream or sys.stdout)


def _send(pieces: Iterable[str], stream: TextIO) -> None:
    """If nothing more can be written, stop with a status that no ruling has."""
    try:
        stream.writelines(pieces)
        print(file=stream, flush=True)
    except OSError as error:
        with Path(os.devnull).open("wb") as nowhere:  # or Python would try the rest again as it exits
            os.dup2(nowhere.fileno(), stream.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL
            raise SystemExit(Status.PIPE_CLOSED) from None
        cause = Text("The output cannot be written ({why}).", "出力を書き込めません（{why}）。")
        warn(cause(why=error.strerror))
        raise SystemExit(Status.BAD_INPUT) from None


def warn(words: str | Text) -> None:
    write(words, sys.stderr)


def write_json(data: object) -> None:
    """Escaped on a terminal that is not UTF-8, so that nothing is lost."""
    is_utf8 = codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"
    encode = json.JSONEncoder(ensure_ascii=not is_utf8, indent=2 if sys.stdout.isatty() else None).encode
    _send([encode(data)] if sys.stdout.isatty() else _in_pieces(data, encode), sys.stdout)


def _in_pieces(data: object, encode: Callable[[object], str]) -> Iterator[str]:
    """A ruling's JSON an outcome at a time, since the whole can be tens of megabytes."""
    if not isinstance(data, dict) or not isinstance(data.get("outcomes"), list):
        yield encode(data)
        return
    before, opening, after = encode({**data, "outcomes": []}).partition('"outcomes": [')
    yield before + opening
    yield from (", " * bool(at) + encode(each) for at, each in enumerate(data["outcomes"]))
    yield after


def error_json(error: InputError) -> dict[str, object]:
    return {"file": error.file, "line": error.line, "text": say(error.text)}


def report(error: InputError, *, as_json: bool = False) -> None:
    warn(error.render(language()))
    if as_json:
        write_json({"format": 1, "error": error_json(error)})


def show(blocks: Iterable["Block"], stream: TextIO | None = None) -> None:
    """Draw a page: wrapped and in colour on a terminal; in a pipe, plain and a line to each thing."""
    from cardjudge.cli.layout import lay_out

    stream = stream or sys.stdout
    wraps = stream.isatty() or "COLUMNS" in os.environ
    draw(lay_out(blocks, language(), shutil.get_terminal_size().columns - 1 if wraps else None), stream)


def draw(rows: Iterable[Sequence[tuple[str, str]]], stream: TextIO | None = None) -> None:
    """Rows of pieces of text, each with its Rich style."""
    stream = stream or sys.stdout
    if not stream.isatty() or os.environ.get("NO_COLOR"):
        write("\n".join("".join(words for words, _ in row).rstrip() for row in rows), stream)
        return
    from rich.console import Console  # slow to import, and only a terminal needs it
    from rich.text import Text as Styled

    page = Styled("\n").join(Styled.assemble(*((printable(w), style) for w, style in row)) for row in rows)
    Console(file=stream, soft_wrap=True).print(page)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """For what Shift_JIS lacks: `û` becomes `u`, and a dash a hyphen."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _STAND_INS.get(letter) or bare or "?", error.start + 1
