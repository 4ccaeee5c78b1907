"""The file that a game is kept in. No other game, and no later point of this one, is written over."""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Final

from cardjudge.hololive.play.saves import from_json, record, to_json
from cardjudge.intake.errors import InputError
from cardjudge.intake.output import check_outputs, write_new, write_output, write_text
from cardjudge.kernel.text import Text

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
        text = to_json.to_text(data)
        content = text.encode("utf-8", "replace")
        with _locked(Path(os.path.realpath(self.path)).parent):
            found = _content(self.path)
            if found is not None and found == self._known:
                write_text(self.path, text)
            elif found != content:
                self.path = write_new(self.path, text)
        self._known = content


def write_once(path: Path, data: dict[str, Any], inputs: Sequence[str], *, force: bool) -> None:
    """Without `force`, only an empty file or an earlier point of the same game gives way."""
    old, content = None, _content(path)
    if content:
        with contextlib.suppress(InputError):
            old = from_json.read_data(path)
    is_a_save = isinstance(old, dict) and old.get("kind") == record.KIND
    check_outputs([path], () if is_a_save else inputs, force=True)  # a loaded game's decks came from its save
    if content and not force and not (is_a_save and _leads_to(old, data)):
        raise InputError(_OTHER_GAME, str(path))
    write_output(path, to_json.to_text(data), force=force or content is not None)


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
