"""The manual's pages, and the fenced blocks in them."""

import re
from dataclasses import dataclass
from textwrap import dedent

from tests.shared_data import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
_FENCED = re.compile(r"^( *)```([^\n]*)\n(.*?)^\1```$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Block:
    language: str
    role: str
    """What follows the language on the fence, which Markdown does not show."""
    text: str


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks_of(page):
    found = _FENCED.findall(text_of(page))
    return [Block(*info.partition(" ")[::2], dedent(text)) for _, info, text in found]


def prose_of(page):
    return _FENCED.sub("", text_of(page))
