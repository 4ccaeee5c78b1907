"""Blocks as rows of a terminal. Rich's own wrapping breaks Japanese only at spaces, which it hardly has."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Final, TypeAlias

from rich.cells import cell_len, chop_cells, set_cell_size

from cardjudge.judge.blocks import NOTE, Block, Heading, Item, Paragraph, Steps
from cardjudge.judge.table import Grid
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Lang

Row: TypeAlias = list[tuple[str, str]]
"""Pieces of text, each with its Rich style."""

_TONES: Final = {
    "plain": "",
    "strong": "bold",
    "quiet": "dim",
    "warning": "yellow",
    "good": "green",
    "bad": "red",
}
_KINDS: Final = {
    **dict.fromkeys(("illegal", "down", "dies", "life", "lose"), "red"),
    **dict.fromkeys(("standby", "replace"), "magenta"),
    "not_offered": "yellow",
    "skip": "dim",
}
_WIDE: Final = "\u2e80-\U0010ffff"
# A word or one hiragana, kept with the opening bracket before it and the marks that may not start a line.
_UNBREAKABLE: Final = re.compile(
    rf"[（「『〈《【]*(?:[^\s{_WIDE}]+|[ァ-ヺー]{{1,8}}|[一-龯]{{1,4}}|\S)"
    r"[・／、。，：）」』〉》】ー～！？っゃゅょァィゥェォッャュョ,.;:)]*\s*|\s+"
)
_NARROWEST: Final = 16
_GRID_IN_A_PIPE: Final = 120
_GAP: Final = "  "


def lay_out(blocks: Iterable[Block], lang: Lang, width: int | None) -> list[Row]:
    """With no `width`, only grids are wrapped."""
    rows: list[Row] = []
    previous: Block | None = None
    for block in blocks:
        if previous is not None and _stands_apart(previous, block):
            rows.append([])
        rows += _rows(block, lang, width)
        previous = block
    return rows


def _stands_apart(previous: Block, block: Block) -> bool:
    if isinstance(previous, Heading):
        return previous.level == 1 and not isinstance(block, Item)
    return not isinstance(block, Item)


def _rows(block: Block, lang: Lang, width: int | None) -> Iterator[Row]:
    if isinstance(block, Heading):
        style = "bold" if block.level == 1 else "bold underline" if block.level == 2 else "bold cyan"
        yield from _hanging([], block.text.render(lang), style, width)
    elif isinstance(block, Paragraph):
        yield from _hanging([], block.text.render(lang), _TONES[block.tone], width)
    elif isinstance(block, Item):
        bullet = "  " * (block.depth + 1) + ("- " if block.bullet else "")
        yield from _hanging([(bullet, "")], block.text.render(lang), _TONES[block.tone], width)
    elif isinstance(block, Steps):
        yield from _steps(block.steps, lang, width)
    else:
        yield from _grid(block, lang, width or _GRID_IN_A_PIPE)


def _steps(steps: Sequence[Step], lang: Lang, width: int | None) -> Iterator[Row]:
    margin = max((cell_len(step.rule) for step in steps), default=0)
    for step, following in zip_longest(steps, steps[1:]):
        indent = _GAP * min(step.depth + 1, 12)
        style = _KINDS.get(step.kind, "")
        if step.details.get("assumed"):
            style = "yellow"
        elif not step.depth and following is not None and following.depth:
            style = "bold"
        lead = [(_GAP + set_cell_size(step.rule, margin), "cyan"), (indent, "")]
        yield from _hanging(lead, step.text.render(lang), style, width)
        if step.note is not None:
            lead = [(_GAP + " " * margin + indent + _GAP, "")]
            yield from _hanging(lead, NOTE(note=step.note).render(lang), "yellow", width)


def _grid(grid: Grid, lang: Lang, width: int) -> Iterator[Row]:
    table = [[cell.render(lang) for cell in row] for row in (grid.columns, *grid.rows)]
    widths = [max(map(cell_len, column)) for column in zip_longest(*table, fillvalue="")]
    while widths and sum(widths) + len(_GAP) * len(widths) > width and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    yield from _hanging([], grid.title.render(lang), "bold cyan", width)
    for number, row in enumerate(table):
        cells = [wrap(cell, room) for cell, room in zip(row, widths, strict=False)]
        for parts in zip_longest(*cells, fillvalue=""):
            line = "".join(
                _GAP + set_cell_size(part, room) for part, room in zip(parts, widths, strict=False)
            )
            yield [(line.rstrip(), "" if number else "bold")]
        if not number:
            yield [("".join(_GAP + "-" * room for room in widths), "dim")]


def _hanging(lead: Row, words: str, style: str, width: int | None) -> Iterator[Row]:
    indent = sum(cell_len(piece) for piece, _ in lead)
    lines = words.split("\n") if width is None else wrap(words, max(width - indent, _NARROWEST))
    for number, line in enumerate(lines):
        yield [*([(" " * indent, "")] if number else lead), (line, style)]


def wrap(words: str, width: int) -> list[str]:
    lines = []
    for paragraph in words.split("\n"):
        line = ""
        for piece in _UNBREAKABLE.findall(paragraph):
            if line and cell_len(line + piece.rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += piece
            if cell_len(line.rstrip()) > width:
                *full, line = chop_cells(line, width)
                lines += full
        lines.append(line.rstrip())
    return lines
