"""Asking each decision in turn, until the game ends or the player leaves."""

import signal
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from cardjudge.cli import console
from cardjudge.cli.terminal.commands import HINT, chosen, command_named, obey
from cardjudge.cli.terminal.saving import Saver
from cardjudge.cli.terminal.screen import Quit, Screen, read
from cardjudge.hololive.play import prompt_text
from cardjudge.hololive.play.saves.record import Failure
from cardjudge.hololive.play.saves.replaying import described
from cardjudge.hololive.play.session import Prompt, Session
from cardjudge.intake.errors import InputError
from cardjudge.judge.blocks import Paragraph
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text
from cardjudge.play.saves.files import SaveFile

_ENDINGS: Final = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM")]
"""The signals that save the game, as Ctrl-C does."""


def play(session: Session, file: SaveFile | None, inputs: Sequence[str | Path]) -> None:
    screen = Screen(session)
    saver = Saver(screen, file, inputs)
    failure = None
    endings = _ENDINGS if threading.current_thread() is threading.main_thread() else ()
    handlers = {each: signal.signal(each, signal.default_int_handler) for each in endings}
    try:
        session.advance()
        screen.told = [prompt_text.last_turn_start(session.steps(player)) for player in (0, 1)]
        screen.hide_hand()
        is_hinted = False
        while (prompt := session.prompt()) is not None:
            saver.keep()
            if not _hand_over(prompt, screen, saver):
                continue
            if not is_hinted:
                console.show([Paragraph(HINT, "quiet")])
                is_hinted = True
            screen.present(prompt)
            while not _act_on(read(f"{PLAYER_NAMES[prompt.player]}> "), prompt, screen, saver):
                pass
        screen.show_end()
    except (Quit, KeyboardInterrupt):
        screen.hide_hand()
        console.write("")
    except Exception as error:
        failure = Failure(None, described(error))
        raise
    finally:
        for each in endings:  # a closing terminal may hang up twice
            signal.signal(each, signal.SIG_IGN)
        try:
            saver.leave(failure)
        finally:
            for each, handler in handlers.items():
                signal.signal(each, handler)


def _hand_over(prompt: Prompt, screen: Screen, saver: Saver) -> bool:
    """Returns whether the player to decide has the screen. What is typed here may be the other's typing."""
    session, player = screen.session, prompt.player
    if screen.viewer not in (None, player):
        screen.hide_hand()
    screen.warn()
    if screen.viewer is None and session.is_between_people:
        text = Text(
            "Over to {player}. Press Enter when ready. ",
            "{player}の番です。交代したら Enter を押してください。",
        )
        typed = read(console.say(text(player=PLAYER_NAMES[player])))
        if (command := command_named(typed)) in ("undo", "quit"):
            obey(command, "", prompt, screen, saver)
            return False
        if typed and sys.stdin.isatty():
            return False
    screen.viewer = player
    return True


def _act_on(typed: str, prompt: Prompt, screen: Screen, saver: Saver) -> bool:
    """Returns whether to show the decision afresh."""
    session = screen.session
    word, *rest = typed.split(maxsplit=1) or [""]
    try:
        if (index := chosen(prompt, typed)) is not None:
            session.answer(index)
            return True
        if not typed and prompt_text.keep_order(session, prompt.player):
            return True
        if (command := command_named(word)) is not None:
            return obey(command, "".join(rest), prompt, screen, saver)
    except InputError as error:
        if session.prompt() is None:  # it was the agent that failed
            raise
        console.write(error.render(console.language()))
        return False
    again = Text("Type a number from 1 to {n}, or help.", "1から{n}までの番号か、help を入力してください。")
    console.write(again(n=len(prompt.choices)))
    return False
