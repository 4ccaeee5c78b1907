"""The ways in which the server says no."""

import json
from typing import Final, NamedTuple

from cardjudge.intake.errors import InputError
from cardjudge.judge.situation import FORMAT
from cardjudge.kernel.text import Lang, Text


class Reply(NamedTuple):
    status: int
    body: bytes
    """JSON."""


class Refusal(Exception):
    """A request that is not answered, with its HTTP status."""

    def __init__(self, status: int, text: Text, line: int | None = None) -> None:
        super().__init__(status, text, line)
        self.status = status
        self.text = text
        self.line = line

    @classmethod
    def of(cls, error: InputError) -> "Refusal":
        """It leaves out the file, since paths on the server are none of the asker's business."""
        return cls(422, error.text, error.line)

    def reply(self, lang: Lang) -> Reply:
        """The same JSON as the command line gives for bad input."""
        error = {"file": None, "line": self.line, "text": self.text.render(lang)}
        return Reply(self.status, encode({"format": FORMAT, "error": error}))


def encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "replace")


BUSY: Final = Text(
    "The judge is busy with other questions. Try again in a moment.",
    "ほかの質問を処理中です。少し待ってから、もう一度お試しください。",
)
OUR_FAULT: Final = Text(
    "cardjudge has failed through a fault of its own. Please report it with your question.",
    "cardjudge の内部エラーです。質問の内容を添えて報告してください。",
)
