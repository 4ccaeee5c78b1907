"""The file that a game is kept in. No other game, and no later point of this one, is written over."""

import contextlib
import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Final

from cardjudge.intake.errors import InputError
from cardjudge.intake.files import read_text
from cardjudge.intake.output import check_outputs, write_new, write_output, write_text
from cardjudge.kernel.text import Text

KIND: Final = "cardjudge saved game"
MOST_BYTES: Final = 32 * 1024**2

_NOT_JSON = Text(
    "This is not a saved game, or it is damaged or cut short: its JSON cannot be read ({why}).",
    "保存されたゲームではないか、途中で壊れています。JSON として読めません（{why}）。",
)
_OTHER_GAME: Final = Text(
    "This file is already there, and is not an earlier save of this game. "
    "Give another name, or force=True to replace it.",
    "このファイルはすでにあり、このゲームの以前の保存でもありません。"
    "別の名前にするか、上書きするなら force=True を指定してください。",
)


class SaveFile:
    """Written again and again, for as long as nothing else writes it. `replace` is for what is there now."""

    def __init__(self, path: Path, *, replace: bool = False) -> None:
        self.path = path
        self._known = _content(path) if replace else None

    def write(self, data: dict[str, Any]) -> None:
        """If the file has changed, it is left, and `path` becomes a new one beside it."""
        text = to_text(data)
        content = text.encode("utf-8", "replace")
        with _locked(Path(os.path.realpath(self.path)).parent):
            found = _content(self.path)
            if found is not None and found == self._known:
                write_text(self.path, text)
            elif found != content:
                self.path = write_new(self.path, text)
        self._known = content


def read_data(path: Path) -> Any:
    text = read_text(path, MOST_BYTES)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(_NOT_JSON(why=error.msg), str(path), error.lineno) from None
    except (ValueError, RecursionError) as error:
        raise InputError(_NOT_JSON(why=type(error).__name__), str(path)) from None


def to_text(data: dict[str, Any]) -> str:
    """With a line to each answer and step."""
    entries = []
    for key, value in data.items():
        written = json.dumps(value, ensure_ascii=False)
        if key in ("answers", "steps") and value:
            written = (
                "[\n" + ",\n".join("  " + json.dumps(each, ensure_ascii=False) for each in value) + "\n ]"
            )
        entries.append(f' "{key}": {written}')
    return "{\n" + ",\n".join(entries) + "\n}\n"


def write_once(path: Path, data: dict[str, Any], inputs: Sequence[str], *, force: bool) -> None:
    """Without `force`, only an empty file or an earlier point of the same game gives way."""
    old, content = None, _content(path)
    if content:
        with contextlib.suppress(InputError):
            old = read_data(path)
    is_a_save = isinstance(old, dict) and old.get("kind") == KIND
    check_outputs([path], () if is_a_save else inputs, force=True)  # a loaded game's decks came from its save
    if content and not force and not (is_a_save and _leads_to(old, data)):
        raise InputError(_OTHER_GAME, str(path))
    write_output(path, to_text(data), force=force or content is not None)


def _leads_to(old: Any, new: dict[str, Any]) -> bool:
    answers = old.get("answers")
    is_same_deal = all(old.get(key) == new[key] for key in ("decks", "seed", "first"))
    return is_same_deal and isinstance(answers, list) and answers == new["answers"][: len(answers)]


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError:
        return None


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """So that no other game writes between comparing and writing. Not every system has such locks."""
    with contextlib.ExitStack() as held:
        if sys.platform not in ("win32", "emscripten"):
            import fcntl

            with contextlib.suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY)
                held.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
