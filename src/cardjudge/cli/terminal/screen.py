"""What is shown and read, on a screen that two people may share."""

import shutil
import sys
from collections.abc import Sequence

from cardjudge.cli import console
from cardjudge.hololive.play import board_text, prompt_text
from cardjudge.hololive.play.board import Board
from cardjudge.hololive.play.session import Prompt, Session
from cardjudge.intake.names import fold
from cardjudge.judge.blocks import Heading, Steps, verbatim
from cardjudge.kernel.text import Text


class Quit(Exception):
    pass


def read(prompt: str) -> str:
    print(prompt, end="", flush=True)
    try:
        typed = sys.stdin.readline()
    except UnicodeDecodeError:
        return ""
    if not typed:
        raise Quit
    if not sys.stdin.isatty():
        console.write(typed.rstrip())
    return typed.strip().lstrip("\ufeff")


def agrees(question: Text) -> bool:
    return fold(read(console.printable(console.say(question)))) in ("y", "yes", fold("はい"))


def show_board(board: Board, agents: Sequence[str | None], near: int) -> None:
    width = shutil.get_terminal_size().columns - 1
    console.draw(board_text.draw(board, board_text.seat_titles(agents), near, console.language(), width))
    console.write("")


class Screen:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.warnings: list[Text | str] = [*session.warnings]  # held back while the screen may yet be wiped
        self.viewer: int | None = None  # who has the screen
        self.told = [0, 0]  # how many steps each player has been shown
        self.board: Board | None = None  # as last drawn

    def present(self, prompt: Prompt) -> None:
        session = self.session
        self._tell(prompt.player)
        board = session.board(prompt.player)
        is_needed = session.is_quiet or prompt_text.needs_board(prompt)
        if self.board is None or (is_needed and board != self.board):
            self.board = board
            show_board(board, session.agents, prompt.player)
        console.show(prompt_text.word_prompt(session, prompt, console.language()))

    def show_end(self) -> None:
        viewer = self.viewer or 0
        self._tell(viewer)
        show_board(self.session.board(None), self.session.agents, viewer)
        console.show([Heading(self.session.outcome() or verbatim(""), 1)])

    def warn(self) -> None:
        while self.warnings:
            console.warn(self.warnings.pop(0))

    def hide_hand(self) -> None:
        """One screen for two: wipe it and its scrollback, also through a pipe such as `tee`."""
        if self.session.is_between_people:
            self.viewer = self.board = None
            if sys.stdout.isatty() or sys.stdin.isatty():
                print("\x1b[2J\x1b[3J\x1b[H", end="", flush=True)

    def _tell(self, player: int) -> None:
        steps = self.session.steps(player)
        fresh = [step for step in steps[self.told[player] :] if prompt_text.is_notable(step)]
        self.told[player] = len(steps)
        console.write("")
        if fresh:
            console.show([Steps(fresh)])
            console.write("")
