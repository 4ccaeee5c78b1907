"""A seat at the table, in the terminal: what is shown before each decision, and what may be typed."""

import contextlib
import os
import shutil
import signal
import sys
import threading
import time
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

from cardjudge.cli import console
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.play import board_text
from cardjudge.hololive.play.board import Board
from cardjudge.hololive.play.cards import Card
from cardjudge.hololive.play.saves.record import Failure
from cardjudge.hololive.play.saves.replaying import described
from cardjudge.hololive.play.session import Prompt, Session
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.intake.output import Taken, check_outputs, write_output
from cardjudge.judge.blocks import Block, Heading, Item, Paragraph, Steps, verbatim
from cardjudge.judge.catalogue import word_card
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text, joined
from cardjudge.play.saves.files import SaveFile

_HINT: Final = Text(
    "Type a number, or: undo, card NAME, archive, board, log, save FILE, export FILE, quit, help",
    "番号か、コマンドを入力：undo（戻す）card 名前 archive board log save export quit help",
)
_ANY_ORDER: Final = Text("Enter alone takes them in this order.", "Enter だけ押すと、この順番で置きます。")
_COMMANDS: Final = {
    "undo": Text(
        "Take back the last answer. Two people must both agree.",
        "直前の回答を取り消します。ふたり対戦では相手の同意が必要です。",
    ),
    "card NAME": Text(
        "Read a card, by its name or number or a choice's number.",
        "名前・カード番号・選択肢の番号で、カードの内容を表示します。",
    ),
    "archive": Text("List both archives.", "お互いのアーカイブを表示します。"),
    "board": Text("Show the board and the question again.", "盤面と質問をもう一度表示します。"),
    "log": Text(
        "Every step of this turn and the last, check timings too.",
        "このターンと前のターンの処理をすべて表示します。",
    ),
    "save FILE": Text(
        "Save the game, and keep saving there.", "ゲームを保存し、以後も同じファイルに保存します。"
    ),
    "export FILE": Text(
        "Write the position as a situation for `cardjudge rule`.",
        "盤面を `cardjudge rule` 用のファイルに書き出します。",
    ),
    "quit": Text("Stop. An unfinished game is saved.", "終了します。途中のゲームは保存されます。"),
}
_IN_JAPANESE: Final = {
    "戻す": "undo", "待った": "undo", "カード": "card", "アーカイブ": "archive", "盤面": "board",
    "ログ": "log", "保存": "save", "書き出し": "export", "終了": "quit", "ヘルプ": "help",
    "?": "help", "exit": "quit",
}  # fmt: skip
_CHANGED: Final = Text(
    "{old} has been changed by something else, and is left as it is. This game is now saved to {new}.",
    "{old} はほかから変更されたため、そのまま残します。このゲームは {new} に保存します。",
)
_ROUTINE: Final = frozenset(("check", "standby", "step", "shuffle", "down_processing", "position"))
"""The kinds of step that only `log` shows, unless an effect made them."""
_ENDINGS: Final = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM")]
"""The signals that save the game, as Ctrl-C does."""


class _Quit(Exception):
    pass


def titles(agents: Sequence[str | None]) -> list[Text]:
    you = Text("you", "あなた") if list(agents).count(None) == 1 else None
    return [
        Text("{name} ({who})", "{name}（{who}）", name=name, who=agent or you)
        if agent or you
        else verbatim(name)
        for name, agent in zip(PLAYER_NAMES, agents, strict=True)
    ]


def show_board(board: Board, seats: Sequence[Text], near: int) -> None:
    console.draw(
        board_text.draw(board, seats, near, console.language(), shutil.get_terminal_size().columns - 1)
    )
    console.write("")


class Terminal:
    def __init__(self, session: Session, file: SaveFile | None, inputs: Sequence[str | Path]) -> None:
        self.session = session
        self.file = file
        self.inputs = inputs  # never written over
        self.warnings: list[Text | str] = [*session.warnings]  # held back while the screen may yet be wiped
        self.viewer: int | None = None  # who has the screen
        self.told = [0, 0]  # how many steps each player has been shown
        self.board: Board | None = None  # as last drawn
        self.commands: dict[str, Callable[[str], bool]] = {
            "undo": self._undo,
            "card": self._card,
            "archive": self._archive,
            "board": self._board,
            "log": self._log,
            "save": self._save,
            "export": self._export,
            "quit": self._quit,
            "help": self._help,
        }

    def run(self) -> None:
        failure = None
        endings = _ENDINGS if threading.current_thread() is threading.main_thread() else ()
        handlers = {each: signal.signal(each, signal.default_int_handler) for each in endings}
        try:
            self.session.advance()
            self.told = [_last_turns(self.session.steps(player), 2) for player in (0, 1)]
            self._hide_hand()
            is_hinted = False
            while (prompt := self.session.prompt()) is not None:
                self._keep()
                if not self._hand_over(prompt.player):
                    continue
                if not is_hinted:
                    console.show([Paragraph(_HINT, "quiet")])
                    is_hinted = True
                self._present(prompt)
                while not self._obey(prompt, self._read(f"{PLAYER_NAMES[prompt.player]}> ")):
                    pass
            self._finish()
        except (_Quit, KeyboardInterrupt):
            self._hide_hand()
            console.write("")
        except Exception as error:
            failure = Failure(None, described(error))
            raise
        finally:
            for each in endings:  # a closing terminal may hang up twice
                signal.signal(each, signal.SIG_IGN)
            try:
                self._leave(failure)
            finally:
                for each, handler in handlers.items():
                    signal.signal(each, handler)

    def _read(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        try:
            typed = sys.stdin.readline()
        except UnicodeDecodeError:
            return ""
        if not typed:
            raise _Quit
        if not sys.stdin.isatty():
            console.write(typed.rstrip())
        return typed.strip().lstrip("\ufeff")

    def _present(self, prompt: Prompt) -> None:
        self._tell(prompt.player)
        board = self.session.board(prompt.player)
        if self.board is None or (board != self.board and (self.session.is_quiet or _needs_board(prompt))):
            self.board = board
            show_board(board, titles(self.session.agents), prompt.player)
        blocks: list[Block] = []
        if seen := self.session.game.view(prompt.player).looking_at:
            looking = Text("Looking at: {cards}", "見ているカード：{cards}", cards=self._listed(seen))
            blocks += [Paragraph(looking, "quiet")] if prompt.kind in ("card", "order") else []
        blocks.append(
            Heading(Text("{text} ({rule})", "{text}（{rule}）", text=prompt.text, rule=prompt.rule), 3)
        )
        for number, choice in enumerate(prompt.choices, 1):
            blocks.append(
                Item(Text("{n:>2}. {text}", "{n:>2}. {text}", n=number, text=choice.text), bullet=False)
            )
        console.show([*blocks, *([Paragraph(_ANY_ORDER, "quiet")] if prompt.kind == "order" else [])])

    def _agrees(self, question: Text) -> bool:
        return fold(self._read(console.printable(console.say(question)))) in ("y", "yes", fold("はい"))

    def _warn(self) -> None:
        while self.warnings:
            console.warn(self.warnings.pop(0))

    def _hide_hand(self) -> None:
        """One screen for two: wipe it and its scrollback, also through a pipe such as `tee`."""
        if self.session.is_between_people:
            self.viewer = self.board = None
            if sys.stdout.isatty() or sys.stdin.isatty():
                print("\x1b[2J\x1b[3J\x1b[H", end="", flush=True)

    def _hand_over(self, player: int) -> bool:
        """Returns whether `player` has the screen. Whatever is typed here may be the other's typing."""
        if self.viewer not in (None, player):
            self._hide_hand()
        self._warn()
        if self.viewer is None and self.session.is_between_people:
            text = Text(
                "Over to {player}. Press Enter when ready. ",
                "{player}の番です。交代したら Enter を押してください。",
            )
            typed = self._read(console.say(text(player=PLAYER_NAMES[player])))
            if (command := self._command(typed)) in ("undo", "quit"):
                self.commands[command]("")
                return False
            if typed and sys.stdin.isatty():
                return False
        self.viewer = player
        return True

    def _tell(self, player: int) -> None:
        steps = self.session.steps(player)
        fresh = [step for step in steps[self.told[player] :] if step.kind not in _ROUTINE or _is_effect(step)]
        self.told[player] = len(steps)
        console.write("")
        if fresh:
            console.show([Steps(fresh)])
            console.write("")

    def _finish(self) -> None:
        viewer = self.viewer or 0
        self._tell(viewer)
        show_board(self.session.board(None), titles(self.session.agents), viewer)
        console.show([Heading(self.session.outcome() or verbatim(""), 1)])

    def _obey(self, prompt: Prompt, typed: str) -> bool:
        """Returns whether to show the decision afresh."""
        word, *rest = typed.split(maxsplit=1) or [""]
        try:
            if (index := _chosen(prompt, typed)) is not None:
                self.session.answer(index)
                return True
            if not typed and prompt.kind == "order":
                while (asked := self.session.game.decision) and (asked.kind, asked.player) == (
                    "order",
                    prompt.player,
                ):
                    self.session.answer(0)
                return True
            if (command := self._command(word)) is not None:
                return self.commands[command]("".join(rest))
        except InputError as error:
            if self.session.prompt() is None:  # it was the agent that failed
                raise
            console.write(error.render(console.language()))
            return False
        again = Text(
            "Type a number from 1 to {n}, or help.", "1から{n}までの番号か、help を入力してください。"
        )
        console.write(again(n=len(prompt.choices)))
        return False

    def _command(self, typed: str) -> str | None:
        word = unicodedata.normalize("NFKC", typed).lower()
        word = _IN_JAPANESE.get(word, word)
        return next((name for name in self.commands if word and name.startswith(word)), None)

    def _undo(self, _: str) -> bool:
        agreed = [] if self.viewer is None else [self.viewer]
        if self.session.is_between_people and self.session.can_undo:
            self._hide_hand()
            question = Text(
                "{player}, do you agree to take back the last answer? (y/n) ",
                "{player}に確認します。直前の回答を取り消してもよいですか？(y/n) ",
            )
            for player in sorted({0, 1}.difference(agreed)):
                if not self._agrees(question(player=PLAYER_NAMES[player])):
                    break
                agreed.append(player)
        try:
            self.session.undo(agreed)
        except InputError as error:
            console.write(error.render(console.language()))
            return self.viewer is None
        self.told = [min(told, len(self.session.steps(player))) for player, told in enumerate(self.told)]
        self.board = None
        console.write(Text("Taken back.", "1手戻しました。"))
        return True

    def _board(self, _: str) -> bool:
        self.board = None
        return True

    def _log(self, _: str) -> bool:
        steps = self.session.steps(self.viewer)
        console.show([Steps(steps[_last_turns(steps, 2) :])])
        return False

    def _archive(self, _: str) -> bool:
        text = Text("{player}'s archive: {cards}", "{player}のアーカイブ：{cards}")
        sides = zip(PLAYER_NAMES, self.session.board(self.viewer).sides, strict=True)
        console.show(Paragraph(text(player=name, cards=self._listed(side.archive))) for name, side in sides)
        return False

    def _listed(self, cards: Sequence[Card]) -> Text:
        return joined(board_text.counted(cards, console.language())) if cards else Text("none", "なし")

    def _card(self, name: str) -> bool:
        """Cards in sight come first, so that a name means the ones on this table."""
        prompt, game = self.session.prompt(), self.session.game
        assert prompt is not None
        view = game.view(prompt.player)
        in_sight = [*(view.you.hand or ()), *view.looking_at]
        for side in (view.you, view.opponent):
            in_sight += [card for each in side.stage for card in (each.card, *each.attached) if card]
            in_sight += [side.oshi, *side.archive]
        if (index := _chosen(prompt, name)) is not None:
            choice = prompt.choices[index]
            top = view.holomem(choice.holomem).card if choice.holomem else None
            name = choice.card or (top.number if top else "")
        word = fold(name)
        numbers = [c.number for c in in_sight if word and word in fold(f"{c.number} {c.name} {c.name_en}")]
        catalogue = Catalogue(
            cards={s.card.number: s.card for deck in game.decks for s in deck.slots()}.values()
        )
        sheets = [sheet for each in dict.fromkeys(numbers or [name]) for sheet in catalogue.find(each)]
        if not sheets:
            raise InputError(
                Text("Name a card, as in: card hSD01-003", "カードを指定してください。例：card hSD01-003")
            )
        console.show(block for sheet in sheets[:8] for block in word_card(sheet))
        return False

    def _may_replace(self, path: Path) -> bool:
        """Returns whether a file is there. Raises unless it is no input and the player gives it up."""
        try:
            check_outputs([path], self.inputs, force=False)
        except Taken:
            question = Text(
                "{file} is already there. Replace it? (y/n) ",
                "{file} はすでにあります。上書きしますか？(y/n) ",
            )
            if not self._agrees(question(file=path)):
                raise InputError(Text("Nothing was written.", "書き込みませんでした。")) from None
            return True
        return False

    def _is_save_file(self, path: Path) -> bool:
        return self.file is not None and os.path.realpath(path) == os.path.realpath(self.file.path)

    def _save(self, typed: str) -> bool:
        file = self.file or SaveFile(_dated_name())
        if typed and not self._is_save_file(path := _typed_path(typed)):
            file = SaveFile(path, replace=self._may_replace(path))
        self._write(file)
        self._warn()
        console.write(Text("Saved to {file}.", "{file} に保存しました。", file=file.path))
        return False

    def _export(self, typed: str) -> bool:
        from cardjudge.intake.dump import to_yaml

        situation = self.session.situation(self.viewer)
        path = _typed_path(typed or "position.yaml")
        if self._is_save_file(path):
            raise InputError(Text("The game is being saved there.", "ゲームの保存先と同じです。"), str(path))
        write_output(path, to_yaml(situation), force=self._may_replace(path))
        text = Text(
            "Written. Add a `do:` list, then run: cardjudge rule {file}",
            "書き出しました。`do:` を足して実行できます：cardjudge rule {file}",
        )
        console.write(text(file=path))
        return False

    def _help(self, _: str) -> bool:
        line = Text("{name:<12} {what}", "{name:<12} {what}")
        blocks: list[Block] = [
            Item(line(name=name, what=what), bullet=False) for name, what in _COMMANDS.items()
        ]
        legend = Text(
            "A first letter is enough. On the board, WGRBPY are cheer, and W*:60 is an Arts with its cost.",
            "頭文字だけでも構いません。盤面の「白◇:60」は、アーツのコストとダメージです。",
        )
        console.show([*blocks, Paragraph(legend, "quiet")])
        return False

    def _quit(self, _: str) -> bool:
        raise _Quit

    def _write(self, file: SaveFile, failure: Failure | None = None) -> None:
        old = file.path
        file.write(self.session.save(failure))
        if file is self.file and file.path != old:
            self.warnings.append(_CHANGED(old=old, new=file.path))
        self.file = file

    def _keep(self, failure: Failure | None = None, spare: SaveFile | None = None) -> None:
        try:
            if file := self.file or spare:
                self._write(file, failure)
        except InputError as error:  # the game goes on, and can be saved elsewhere
            self.warnings.append(error.render(console.language()))
            self.file = None

    def _leave(self, failure: Failure | None) -> None:
        is_over = self.session.result is not None
        self._keep(failure)
        if self.file is None and not is_over and (self.session.can_undo or failure):
            self._keep(failure, SaveFile(_data_folder() / _dated_name()))
        self._warn()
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


def _chosen(prompt: Prompt, typed: str) -> int | None:
    """A choice by its number, its wording, or y and n."""
    word = fold(typed).rstrip(".")
    numbers = [str(index + 1) for index in range(len(prompt.choices))]
    if word in numbers:
        return numbers.index(word)
    for index, choice in enumerate(prompt.choices):
        spellings = [choice.text.render("en"), choice.text.render("ja"), choice.key]
        spellings += [choice.action[0]] if choice.action in ("yes", "no") else []
        if word and not word.isdigit() and word in map(fold, spellings):
            return index
    return None


def _needs_board(prompt: Prompt) -> bool:
    return prompt.kind.startswith(("opening", "redraw")) or any(each.holomem for each in prompt.choices)


def _is_effect(step: Step) -> bool:
    return step.kind == "position" and step.rule not in ("8.4.4", "8.7.3", "7.2.3")


def _last_turns(steps: Sequence[Step], count: int) -> int:
    starts = [index for index, step in enumerate(steps) if step.kind == "turn"]
    return starts[-count] if len(starts) > count else 0
