"""Writing a user's file: whole or not at all, and never over another by surprise."""

import contextlib
import itertools
import os
import re
import stat
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text

_UNWRITABLE = Text("The file cannot be written ({why}).", "ファイルに書き込めません（{why}）。")
_NO_PERMISSION = Text("no permission", "権限がありません")
_TAKEN = Text(
    "This file is already there. Give another name, or --force to replace it.",
    "このファイルはすでにあります。別の名前にするか、上書きするなら --force を付けてください。",
)
_AN_INPUT = Text(
    "This file is an input, so not even --force replaces it. Give another name.",
    "入力に使うファイルなので、--force を付けても上書きしません。別の名前にしてください。",
)
_TWICE = Text(
    "Two outputs would go to this file. Give each its own.",
    "2つの出力先が同じファイルです。別々のファイルを指定してください。",
)
_OVERTAKEN = Text(
    "Something else made this file in the meantime, and it is kept. The output is in {other}.",
    "実行中に同じ名前のファイルが作られたため、そのまま残しました。出力は {other} に保存しました。",
)


class Taken(InputError):
    """There is a file of that name."""


def check_outputs(paths: Sequence[Path], inputs: Iterable[str | Path], *, force: bool) -> None:
    """Before the work: `paths` must be distinct, none of `inputs` (files, folders or `-`), and new."""
    read = {_identity(file) for each in inputs for file in _files(each)} if paths else set()
    written = {_identity(1)}
    for path in paths:
        check_writable(path)
        identity = _identity(path)
        if identity and identity in read:
            raise InputError(_AN_INPUT, str(path))
        if _is_stream(path):
            continue
        name = str(path.resolve())
        place = identity or (name.casefold() if sys.platform in ("win32", "darwin") else name)
        if place in written:
            raise InputError(_TWICE, str(path))
        written.add(place)
        if identity and not force:
            raise Taken(_TAKEN, str(path))


def write_output(path: Path, text: str, *, force: bool) -> None:
    """After the work. If a file has come since `check_outputs`, neither it nor the work is lost."""
    if force:
        write_text(path, text)
    elif (other := write_new(path, text)) != path:
        raise Taken(_OVERTAKEN(other=other), str(path))


def write_new(path: Path, text: str) -> Path:
    """Under the first free name of `name.csv`, `name-2.csv`, and so on."""
    free, numbers = path, itertools.count(2)
    while True:
        with contextlib.suppress(Taken):
            write_text(free, text, replace=False)
            return free
        free = path.with_stem(f"{path.stem}-{next(numbers)}")


def write_text(path: Path, text: str, *, replace: bool = True) -> None:
    """As UTF-8. If it fails, what the file held before is still there."""
    check_writable(path)
    data = text.encode("utf-8", "replace")
    target = path.resolve()
    draft = target.parent / f".{target.name[:40]}.{os.urandom(4).hex()}.tmp"
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
            return
        draft.write_bytes(data)
        if not replace:
            target.touch(exist_ok=False)  # of two that race for the name, one gets it
        with contextlib.suppress(OSError):
            draft.chmod(target.stat().st_mode)  # a private file stays private
        draft.replace(target)
    except FileExistsError:
        raise Taken(_TAKEN, str(path)) from None
    except OSError as error:
        raise InputError(_UNWRITABLE(why=error.strerror or error), str(path)) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def check_writable(path: Path) -> None:
    """Fail now, and not after the long work whose result is to go there."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            cause = Text("This is a folder, not a file.", "ファイルではなくフォルダーです。")
            raise InputError(cause, str(path))
    except (FileNotFoundError, NotADirectoryError):
        if not path.resolve().parent.is_dir():
            cause = Text("There is no such folder.", "フォルダーが見つかりません。")
            raise InputError(cause, str(path.parent)) from None
    except OSError as error:  # a name that is too long, or links in a circle
        raise InputError(_UNWRITABLE(why=error.strerror), str(path)) from None
    if not _is_stream(path) and not os.access(path.resolve().parent, os.W_OK):
        raise InputError(_UNWRITABLE(why=_NO_PERMISSION), str(path))


def _is_stream(path: Path) -> bool:
    """A pipe or a device, or a descriptor that the shell has opened: written to, and not replaced."""
    descriptor = re.fullmatch(r"/dev/std(out|err)|/(dev|proc/self)/fd/\d+", str(path))
    return bool(descriptor) or (path.exists() and not path.is_file())


def _files(source: str | Path) -> Iterable[Path | int]:
    if source == "-":
        return [0]
    return Path(source).rglob("*") if os.path.isdir(source) else [Path(source)]  # noqa: PTH112 (Path's can raise)


def _identity(file: Path | int) -> tuple[int, int] | str | None:
    """The same for a regular file under all its names and links."""
    with contextlib.suppress(OSError, ValueError):
        facts = os.stat(file)  # noqa: PTH116 (a descriptor has no Path)
        if stat.S_ISREG(facts.st_mode):
            return facts.st_dev, facts.st_ino
    return None
