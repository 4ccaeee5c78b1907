"""Inside a worker process: bytes to the service and back, with the games kept open between requests."""

import json
import multiprocessing
import os
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final

from cardjudge.intake import limits
from cardjudge.judge.situation import Games
from cardjudge.kernel.text import Lang, Text
from cardjudge.service.context import Context
from cardjudge.service.refusals import Refusal, encode
from cardjudge.service.requests import call, warm_up
from cardjudge.web.game_store import SqliteGameStore

MALFORMED: Final = Text("The request is malformed: {why}", "リクエストの形式が正しくありません：{why}")
_context: Context


@dataclass(frozen=True, slots=True)
class Settings:
    """All that the server may read and write. It is fixed at the start: no request adds to it."""

    saved_games: Path
    cards: tuple[Path, ...] = ()


def start(settings: Settings) -> None:
    global _context
    threading.Thread(target=_end_with_server, daemon=True).start()
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse, and a lower cap may be in force
            resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, limits.WORKER_BYTES))
    _context = Context(Games(settings.cards), SqliteGameStore(settings.saved_games))
    warm_up(_context)


def answer(name: str, body: bytes, lang: Lang) -> tuple[int, bytes]:
    try:
        request = json.loads(body or b"{}")
    except (ValueError, RecursionError) as error:
        raise Refusal(422, MALFORMED(why=str(error))) from None
    status, data = call(replace(_context, lang=lang), name, request)
    return status, encode(data)


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
