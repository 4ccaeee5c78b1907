"""Inside a worker process: one job at a time, with the games kept open between them."""

import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Final, TypeAlias

from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.judge.ruleset import GAMES
from cardjudge.judge.situation import Games
from cardjudge.kernel.text import Lang, Text
from cardjudge.web.refusals import OUR_FAULT, Refusal, Reply, encode

_TOO_BIG: Final = Text(
    "This question needs more memory than the server gives to one.",
    "この質問は、1件あたりのメモリの上限を超えました。",
)


@dataclass(frozen=True, slots=True)
class Settings:
    """All that the server may read and write. It is fixed at the start: no request adds to it."""

    saved_games: Path
    cards: tuple[Path, ...] = ()


@dataclass(frozen=True, slots=True)
class Desk:
    """What a job works with."""

    settings: Settings
    games: Games
    lang: Lang


Job: TypeAlias = Callable[..., object]
"""A module's function from a `Desk` and the request's values to JSON data."""


def work(connection: Connection, settings: Settings) -> None:
    """Say when ready, then answer jobs until the server goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    _cap_memory()
    games = Games(settings.cards)
    # So that nobody's first click waits for the code and the cards to load.
    for module in ("questions", "matches"):
        import_module(f"cardjudge.web.{module}")
    for name in GAMES:
        games[name].search("a", 1)
    with suppress(EOFError, OSError):
        connection.send(None)
        while True:
            job, lang, values = connection.recv()
            connection.send(answer(job, Desk(settings, games, lang), values))


def answer(job: Job, desk: Desk, values: tuple[Any, ...]) -> Reply:
    try:
        return Reply(200, encode(job(desk, *values)))
    except InputError as error:
        refusal = Refusal.of(error)
    except Refusal as error:
        refusal = error
    except MemoryError:
        refusal = Refusal(422, _TOO_BIG)
    except Exception:
        traceback.print_exc()
        refusal = Refusal(500, OUR_FAULT)
    return refusal.reply(desk.lang)


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse, and a lower cap may be in force
            resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, limits.WORKER_BYTES))
