"""The parts of a page of output. The terminal and Markdown each draw them in their own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardjudge.judge.table import Grid
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text

Tone: TypeAlias = Literal["plain", "strong", "quiet", "warning", "good", "bad"]


@dataclass(frozen=True, slots=True)
class Heading:
    text: Text
    level: int = 2


@dataclass(frozen=True, slots=True)
class Item:
    """A line of a list."""

    text: Text
    tone: Tone = "plain"
    depth: int = 0
    bullet: bool = True


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Steps:
    steps: Sequence[Step]


Block: TypeAlias = Heading | Item | Paragraph | Steps | Grid

NOTE = Text("Note: {note}", "注：{note}")


def verbatim(words: str) -> Text:
    """Words that are the same in both languages, such as the user's own."""
    return Text(words, words)
