"""Writing a user's file, whole or not at all."""

import contextlib
import os
from pathlib import Path

from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text

_UNWRITABLE = Text("The file cannot be written ({why}).", "ファイルに書き込めません（{why}）。")


def write_text(path: Path, text: str) -> None:
    """As UTF-8. If it fails, what the file held before is still there."""
    check_writable(path)
    data = text.encode("utf-8", "replace")
    target = path.resolve()
    draft = target.with_name(f".{target.name[:40]}.{os.getpid()}.tmp")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            path.write_bytes(data)
        else:
            draft.write_bytes(data)
            draft.replace(target)
    except OSError as error:
        raise InputError(_UNWRITABLE(why=error.strerror or error), str(path)) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def check_writable(path: Path) -> None:
    """Fail now, and not after the long work whose result is to go there."""
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        raise InputError(Text("This is a folder, not a file.", "ファイルではなくフォルダーです。"), str(path))
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise InputError(Text("There is no such folder.", "フォルダーが見つかりません。"), str(path.parent))
