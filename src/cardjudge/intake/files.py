"""Text from files in the encodings that people really save."""

import re
from math import inf
from pathlib import Path

from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text

# Added to the library's measure of mess. On a short file, that alone puts mojibake before sound Japanese.
_BYTE_ENCODINGS = {"utf_8": -inf, "utf_16": -inf, "cp932": -0.1, "cp1252": 0.0}
_WIDE_ENCODINGS = {"utf_16": -inf, "utf_32": -inf, "utf_16_le": 0.0, "utf_16_be": 0.0}
_STRAY = re.compile(r"(?:[\0-\x7f｡-ﾟ]|(?<=[A-Za-z])[\u4e00-\u9fff\ue000-\ufaff])*")
"""What Windows-1252's ’, û and × give as Shift_JIS: a kanji inside a Latin word, or half-width kana."""
_MOST_MESS = 0.5
_MISREAD_MARKS = ("ï»¿", "ÿþ", "þÿ")  # the BOM of a damaged file, in Windows-1252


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
    from charset_normalizer import from_bytes

    ours = _WIDE_ENCODINGS if b"\0" in data else _BYTE_ENCODINGS
    found = from_bytes(data, cp_isolation=list(ours), threshold=inf, preemptive_behaviour=False)
    texts = ((each.chaos + ours[each.encoding], str(each)) for each in found)
    mess, text = min(texts, key=lambda each: each[0] + bool(_STRAY.fullmatch(each[1])) / 2, default=(inf, ""))
    if mess < _MOST_MESS and "\0" not in text and not text.startswith(_MISREAD_MARKS):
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
