"""The matchup table as an SVG picture. Blue and orange stay apart for colour-blind readers."""

from collections.abc import Iterator
from html import escape
from typing import Final

from rich.cells import cell_len, set_cell_size

from cardjudge.kernel.text import Lang, Text
from cardjudge.play.simulation.report import OVERALL, TABLE_TITLE, conditions
from cardjudge.play.simulation.results import Record, Simulation

_LOSING: Final = (196, 84, 10)
_EVEN: Final = (246, 246, 246)
_WINNING: Final = (30, 100, 175)
_WIDTH, _HEIGHT, _MARGIN, _GAP = 68, 44, 24, 10
_LETTER: Final = 7.6  # a generous width for a half-width letter
_LONGEST_NAME: Final = 36
_SLANT: Final = 0.71  # the sine and cosine of 45°
_LEGEND: Final = Text("Small figures: the 95% interval.", "小さい数字は95%信頼区間です。")


def as_svg(simulation: Simulation, lang: Lang) -> str:
    names = [_shortened(name) for name in simulation.decks]
    longest = _LETTER * max(map(cell_len, (*names, OVERALL.render(lang))))
    left, top = round(_MARGIN + longest + _GAP), round(84 + longest * _SLANT)
    bottom = top + _HEIGHT * len(names)
    captions = [each.render(lang) for each in (TABLE_TITLE, conditions(simulation), _LEGEND)]
    right = left + _WIDTH * len(names) + max(_WIDTH + 2 * _GAP, longest * _SLANT)
    width, height = round(max(right, _LETTER * max(map(cell_len, captions))) + _MARGIN), bottom + 92
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" xml:lang="{lang}" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="13" fill="#1b1b1b">',
        f"<title>{escape(captions[0])}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        _text(_MARGIN, 34, captions[0], 'font-size="17" font-weight="bold"'),
        _text(_MARGIN, 56, captions[1], 'fill="#555"'),
    ]
    for place, other in enumerate((*range(len(names)), None)):
        x = left + _WIDTH * place + (_GAP if other is None else 0)
        heading = OVERALL.render(lang) if other is None else names[other]
        corner = (x + _WIDTH // 2 - 6, top - 8)
        parts.append(_text(*corner, heading, 'transform="rotate(-45 {} {})"'.format(*corner)))
        for deck in range(len(names)):
            parts += _cell(x, top + _HEIGHT * deck, simulation.record(deck, other))
    for deck, name in enumerate(names):
        parts.append(_text(left - _GAP, top + _HEIGHT * deck + 26, name, 'text-anchor="end"'))
    parts += _scale(_MARGIN, bottom + 18)
    parts.append(_text(_MARGIN, bottom + 72, captions[2], 'font-size="12" fill="#555"'))
    return "\n".join([*parts, "</svg>\n"])


def _cell(x: int, y: int, record: Record) -> Iterator[str]:
    rate, middle = record.win_rate, x + _WIDTH // 2 - 1
    if rate is None:
        yield _text(middle, y + 26, "–", 'text-anchor="middle" fill="#999"')
        return
    low, high = record.interval
    ink = f'text-anchor="middle" fill="{"#fff" if abs(rate - 0.5) > 0.42 else "#000"}"'
    yield f'<rect x="{x}" y="{y}" width="{_WIDTH - 2}" height="{_HEIGHT - 2}" rx="3" fill="{_color(rate)}"/>'
    yield _text(middle, y + 20, f"{rate:.0%}", f'{ink} font-size="15" font-weight="bold"')
    yield _text(middle, y + 35, f"{100 * low:.0f}–{high:.0%}", f'{ink} font-size="10"')


def _scale(x: int, y: int) -> Iterator[str]:
    for step in range(11):
        yield f'<rect x="{x + 22 * step}" y="{y}" width="22" height="12" fill="{_color(step / 10)}"/>'
    for step in (0, 5, 10):
        yield _text(x + 22 * step + 11, y + 28, f"{step / 10:.0%}", 'font-size="11" text-anchor="middle"')


def _color(rate: float) -> str:
    end, share = _WINNING if rate > 0.5 else _LOSING, abs(2 * rate - 1)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in zip(_EVEN, end, strict=True))


def _text(x: int, y: int, words: str, style: str) -> str:
    legal = "".join(letter if letter.isprintable() else " " for letter in words)  # XML has no control codes
    return f'<text x="{x}" y="{y}" {style}>{escape(legal)}</text>'


def _shortened(name: str) -> str:
    """The end is kept, since namesakes differ there."""
    return (
        name if cell_len(name) <= _LONGEST_NAME else f"{set_cell_size(name, _LONGEST_NAME - 12)}…{name[-6:]}"
    )
