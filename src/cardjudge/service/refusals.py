"""The ways in which a request is refused."""

import json
import traceback
from typing import Any, Final, NamedTuple

from cardjudge.intake.errors import InputError
from cardjudge.judge.situation import FORMAT
from cardjudge.kernel.text import Lang, Text


class Reply(NamedTuple):
    status: int
    """As HTTP numbers it."""
    data: Any


class Refusal(Exception):
    """A request that is not answered, with its HTTP status."""

    def __init__(self, status: int, text: Text, line: int | None = None) -> None:
        super().__init__(status, text, line)
        self.status = status
        self.text = text
        self.line = line

    @classmethod
    def of(cls, error: Exception) -> "Refusal":
        """It leaves out the file, since paths on the server are none of the asker's business."""
        if isinstance(error, Refusal):
            return error
        if isinstance(error, InputError):
            return cls(422, error.text, error.line)
        if isinstance(error, MemoryError):
            return cls(422, _TOO_BIG)
        traceback.print_exception(error)
        return cls(500, _OUR_FAULT)

    def reply(self, lang: Lang) -> Reply:
        """The same JSON as the command line gives for bad input."""
        error = {"file": None, "line": self.line, "text": self.text.render(lang)}
        return Reply(self.status, {"format": FORMAT, "error": error})


def encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "replace")


_TOO_BIG: Final = Text(
    "This question needs more memory than the server gives to one.",
    "この質問は、1件あたりのメモリの上限を超えました。",
)
_OUR_FAULT: Final = Text(
    "cardjudge has failed through a fault of its own. Please report it with your question.",
    "cardjudge の内部エラーです。質問の内容を添えて報告してください。",
)
