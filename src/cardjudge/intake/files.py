"""Text from files in the encodings that people really save."""

import codecs
from pathlib import Path

from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """The file's text, with `\\n` line endings."""
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    return decode(data, str(path), limit)


def unreadable(path: Path, error: Exception) -> InputError:
    """Why `path` could not be opened."""
    if isinstance(error, FileNotFoundError):
        cause = Text("There is no such file.", "ファイルが見つかりません。")
    elif isinstance(error, IsADirectoryError):
        cause = Text("This is a folder, not a file.", "ファイルではなくフォルダーです。")
    else:
        reason = getattr(error, "strerror", None) or str(error)
        cause = Text("The file cannot be read ({why}).", "ファイルを読み込めません（{why}）。", why=reason)
    return InputError(cause, str(path))


def decode(data: bytes, file: str | None = None, limit: int = limits.FILE_BYTES) -> str:
    """UTF-8, UTF-16, Shift_JIS or Windows-1252, with or without a BOM, as text with `\\n` line endings."""
    if len(data) > limit:
        raise too_large(file, limit)
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return unify_lines(text)
    raise InputError(
        Text(
            "This is not text in UTF-8, UTF-16 or Shift_JIS. Save it as UTF-8.",
            "UTF-8、UTF-16、Shift_JIS のどのテキストでもありません。UTF-8 で保存してください。",
        ),
        file,
    )


def too_large(file: str | None, limit: int = limits.FILE_BYTES) -> InputError:
    cause = Text("The input is over the limit of {size:,} KiB.", "入力が上限の {size:,} KiB を超えています。")
    return InputError(cause(size=limit // 1024), file)


def unify_lines(text: str) -> str:
    """`text` with `\\n` line endings, and without a BOM or an end-of-file mark."""
    return (
        text.lstrip("\ufeff").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    )


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data:  # UTF-16 with no BOM: the zero is the high byte of each ASCII character
        return ("utf-16-le",) if data[1::2].count(0) >= data[::2].count(0) else ("utf-16-be",)
    return ("utf-8", "cp1252", "cp932") if _looks_western(data) else ("utf-8", "cp932")


def _looks_western(data: bytes) -> bool:
    """Whether the bytes, read as Shift_JIS, give no Japanese word: Windows-1252's ’ and û come singly."""
    if data.isascii():
        return False
    try:
        text = data.decode("cp932")
    except UnicodeDecodeError:
        high = [byte >= 0x80 for byte in data]
        return not any(all(high[at : at + 3]) for at in range(len(high) - 2))
    odd = [at for at, letter in enumerate(text) if not letter.isascii()]
    return all(
        text[at] != "\u3000" and _is_latin(text[at - 1 : at]) and text[at] not in "’：，" for at in odd
    )


def _is_latin(letter: str) -> bool:
    return letter.isascii() and letter.isalpha()
