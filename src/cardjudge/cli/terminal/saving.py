"""The files that a game at the terminal writes: its save, after every answer, and exported positions."""

import contextlib
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from cardjudge.cli import console
from cardjudge.cli.terminal.screen import Screen, agrees
from cardjudge.hololive.play.saves.record import Failure
from cardjudge.intake.errors import InputError
from cardjudge.intake.output import Taken, check_outputs, write_output
from cardjudge.kernel.text import Text
from cardjudge.play.saves.files import SaveFile

_CHANGED: Final = Text(
    "{old} has been changed by something else, and is left as it is. This game is now saved to {new}.",
    "{old} はほかから変更されたため、そのまま残します。このゲームは {new} に保存します。",
)


class Saver:
    def __init__(self, screen: Screen, file: SaveFile | None, inputs: Sequence[str | Path]) -> None:
        self.screen = screen
        self.session = screen.session
        self.file = file
        self.inputs = inputs  # never written over

    def save(self, typed: str) -> None:
        file = self.file or SaveFile(_dated_name())
        if typed and not self._is_save_file(path := _typed_path(typed)):
            file = SaveFile(path, replace=self._may_replace(path))
        self._write(file)
        self.screen.warn()
        console.write(Text("Saved to {file}.", "{file} に保存しました。", file=file.path))

    def export(self, typed: str) -> None:
        from cardjudge.intake.dump import to_yaml

        situation = self.session.situation(self.screen.viewer)
        path = _typed_path(typed or "position.yaml")
        if self._is_save_file(path):
            raise InputError(Text("The game is being saved there.", "ゲームの保存先と同じです。"), str(path))
        write_output(path, to_yaml(situation), force=self._may_replace(path))
        text = Text(
            "Written. Add a `do:` list, then run: cardjudge rule {file}",
            "書き出しました。`do:` を足して実行できます：cardjudge rule {file}",
        )
        console.write(text(file=path))

    def keep(self, failure: Failure | None = None, spare: SaveFile | None = None) -> None:
        try:
            if file := self.file or spare:
                self._write(file, failure)
        except InputError as error:  # the game goes on, and can be saved elsewhere
            self.screen.warnings.append(error.render(console.language()))
            self.file = None

    def leave(self, failure: Failure | None) -> None:
        is_over = self.session.result is not None
        self.keep(failure)
        if self.file is None and not is_over and (self.session.can_undo or failure):
            self.keep(failure, SaveFile(_data_folder() / _dated_name()))
        self.screen.warn()
        if self.file is None:
            return
        path = self.file.path
        text = Text(
            "Saved. To go on: cardjudge play --resume {file}",
            "保存しました。再開するには：cardjudge play --resume {file}",
        )
        if is_over:
            text = Text(
                "Saved. To read it: cardjudge replay {file}",
                "保存しました。振り返るには：cardjudge replay {file}",
            )
        console.write(text(file=f'"{path}"' if " " in str(path) else path))

    def _write(self, file: SaveFile, failure: Failure | None = None) -> None:
        old = file.path
        file.write(self.session.save(failure))
        if file is self.file and file.path != old:
            self.screen.warnings.append(_CHANGED(old=old, new=file.path))
        self.file = file

    def _may_replace(self, path: Path) -> bool:
        """Returns whether a file is there. Raises unless it is no input and the player gives it up."""
        try:
            check_outputs([path], self.inputs, force=False)
        except Taken:
            question = Text(
                "{file} is already there. Replace it? (y/n) ",
                "{file} はすでにあります。上書きしますか？(y/n) ",
            )
            if not agrees(question(file=path)):
                raise InputError(Text("Nothing was written.", "書き込みませんでした。")) from None
            return True
        return False

    def _is_save_file(self, path: Path) -> bool:
        return self.file is not None and os.path.realpath(path) == os.path.realpath(self.file.path)


def _typed_path(typed: str) -> Path:
    with contextlib.suppress(RuntimeError):  # ~nobody
        if "\0" not in typed:
            return Path(typed.strip("\"'")).expanduser()
    raise InputError(Text("That cannot be a file's name.", "ファイル名として使えません。"))


def _dated_name() -> Path:
    """It says nothing of the seed, which would give away every hidden card."""
    return Path(time.strftime("game-%Y-%m-%d-%H%M.json"))


def _data_folder() -> Path:
    import platformdirs

    folder = platformdirs.user_data_path("cardjudge", appauthor=False) / "games"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return Path()
    return folder
