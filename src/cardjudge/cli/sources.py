"""The situations that a command line names."""

import sys
from pathlib import Path

from cardjudge.intake import document, limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.files import decode
from cardjudge.intake.names import did_you_mean
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text, joined

_SUFFIXES = (".yaml", ".yml", ".json")
_NO_SUCH_FILE = Text("There is no such file.", "ファイルが見つかりません。")


def read_document(path: Path) -> Node:
    """A file, standard input for `-`, or failing those a bundled example or official ruling."""
    if str(path) == "-":
        return document.parse(decode(sys.stdin.buffer.read(limits.FILE_BYTES + 1), "<stdin>"), "<stdin>")
    try:
        return document.load(path)
    except InputError as error:
        if not isinstance(error.__context__, FileNotFoundError):
            raise
    from cardjudge.judge.examples import bundled, examples

    if (ours := bundled(path.as_posix())) is not None:
        return document.load(ours)
    beside = [str(each) for each in path.parent.glob("*") if each.suffix.lower() in _SUFFIXES]
    hint = did_you_mean(str(path), [*beside, *examples()])
    raise InputError(joined(filter(None, (_NO_SUCH_FILE, hint)), " ", ""), str(path))


def situation_files(path: Path) -> list[Path]:
    """A file, or every situation under a folder."""
    if not path.is_dir():
        return [path]
    found = [each for each in path.rglob("*") if each.suffix.lower() in _SUFFIXES and each.is_file()]
    shown = sorted(each for each in found if not any(p.startswith(".") for p in each.relative_to(path).parts))
    if not shown:
        empty = Text(
            "There is no .yaml or .json file in this folder.",
            "このフォルダーに .yaml や .json のファイルはありません。",
        )
        raise InputError(empty, str(path))
    return shown
