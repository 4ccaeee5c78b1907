"""Blocks as Markdown."""

import re
from collections.abc import Iterable, Iterator

from cardjudge.judge.blocks import NOTE, Block, Heading, Item, Paragraph, Steps
from cardjudge.judge.table import Grid
from cardjudge.kernel.text import Lang, Text

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def markdown(blocks: Iterable[Block], lang: Lang) -> str:
    lines: list[str] = []
    in_list = False
    for block in blocks:
        if lines and not (in_list and isinstance(block, Item)):
            lines.append("")
        in_list = isinstance(block, Item)
        lines += _lines(block, lang)
    return "\n".join(lines) + "\n"


def _lines(block: Block, lang: Lang) -> Iterator[str]:
    if isinstance(block, Heading):
        yield f"{'#' * block.level} {_plain(block.text, lang)}"
    elif isinstance(block, Paragraph):
        yield ("> " if block.tone == "warning" else "") + _plain(block.text, lang)
    elif isinstance(block, Item):
        yield f"{'  ' * block.depth}- {_plain(block.text, lang)}"
    elif isinstance(block, Steps):
        depth = -1
        for step in block.steps:
            depth = min(step.depth, depth + 1)  # a list that skips a level would turn into code
            yield f"{'  ' * depth}- {_plain(step.text, lang)} `{step.rule}`"
            if step.note is not None:
                yield f"{'  ' * depth}  - {_plain(NOTE(note=step.note), lang)}"
    else:
        yield from _table(block, lang)


def _table(grid: Grid, lang: Lang) -> Iterator[str]:
    yield f"### {_plain(grid.title, lang)}"
    yield ""
    for row in (grid.columns, None, *grid.rows):
        cells = ["---"] * len(grid.columns) if row is None else [_plain(cell, lang) for cell in row]
        yield f"| {' | '.join(cells)} |"


def _plain(text: Text, lang: Lang) -> str:
    """Users' titles and labels stay text."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.render(lang).splitlines()).strip())
