"""Row numbers. `(2)` is a count in one list and a row's number in another, so the whole list decides."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from cardjudge.hololive.decks.formats.counts import COUNT, PRICE_OR_HP
from cardjudge.hololive.decks.legality import MOST_COPIES
from cardjudge.hololive.decks.lookup import NUMBER

_N: Final = r"(?:\d{1,3}+|[一二三四五六七八九十])"
_LABEL: Final = re.compile(
    r"\s*+(?:[-*+] |・)?(?:"
    r"(?P<ordinal>[①-⒛⓫-⓾❶-➓㉑-㉟㊱-㊿㈠-㈩㊀-㊉Ⅰ-ⅻ][.．)]?|\d\ufe0f?\u20e3"
    rf"|(?:no|ｎｏ|№|row)[.．]? ?{_N}[.:：)]?|{_N}(?:[.．](?!\d)|[)）]|[枚番行つ]目|番))"
    rf"|(?P<hash>[#＃] ?{_N}[.:)]?)"
    rf"|(?P<enclosed>[(（\[［【〔<＜] ?{_N} ?[)）\]］】〕>＞]"
    rf"|{_N}(?:[:：、]|[.．](?=\d)| [-–—] )|0\d++(?=[\s,;]))"
    r'|(?P<bare>[|"]? ?\d{1,3}+"?(?=[\s,;|])))',
    re.IGNORECASE,
)


class Label(NamedTuple):
    """A figure at the start of a line, which is not its count."""

    end: int
    is_sure: bool
    """If not, it numbers the row only if the line has a count besides."""


def row_labels(lines: Sequence[str]) -> dict[int, Label]:
    """By the line's index."""
    styles: dict[str, dict[int, re.Match[str]]] = defaultdict(dict)
    for at, line in enumerate(lines):
        if label := _LABEL.match(line):
            styles[label.lastgroup or ""][at] = label
    labels = {}
    for style, found in styles.items():
        rows = {at: _value(label[0]) for at, label in found.items()}
        is_run = counts_up(rows)
        if style == "bare":
            rows = _bare_labels(rows, [label.string[label.end() :] for label in found.values()])
            is_run = sorted(rows.values()) != [1, 2, 3, 4, 5] or all(
                _other_count(lines[at][found[at].end() :]) for at in rows
            )
        elif style == "ordinal":
            is_run |= len(rows) > 1 and all(new == old + 1 for old, new in pairwise(rows.values()))
        elif style == "enclosed" and not is_run:
            rows = {at: n for at, n in rows.items() if _other_count(lines[at][found[at].end() :]) == "marked"}
        elif style == "hash":  # or else they are cards that were commented out
            is_run = is_run and 2 * len(rows) > sum(bool(NUMBER.search(line)) for line in lines)
        for at, value in rows.items():
            labels[at] = Label(found[at].end(), is_run or (value, style) == (1, "ordinal"))
    return labels


def counts_up(rows: dict[int, int]) -> bool:
    """Whether the figures, by line, go 1, 2, 3. They may restart after a gap, and a long run may slip."""
    steps = [
        new == old + 1 or (new == 1 and at > above + 1) for (above, old), (at, new) in pairwise(rows.items())
    ]
    values = list(rows.values())
    if len(values) > MOST_COPIES and len({n for n in values if n > MOST_COPIES}) > 2:  # too many for counts
        return values == sorted(set(values)) or sum(steps) >= 0.75 * len(steps)
    return all(steps) and values[:1] in ([0], [1]) and 2 in values


def _bare_labels(rows: dict[int, int], rests: Sequence[str]) -> dict[int, int]:
    """A bare figure is the count, unless the lines have another or it counts up past any deck's counts."""
    values = list(rows.values())
    rises = values == sorted(set(values)) and (values == [1] or len(values) > 1)
    if not rises and not counts_up(rows):
        return {}
    others = [_other_count(rest) for rest in rests]
    if rises and set(others) == {"marked"}:
        return rows
    has_counts = 2 * sum(map(bool, others)) > len(others)
    if not counts_up(rows) or not (has_counts or {1, 2, 3, 4, 5} <= set(values)):
        return {}
    in_step = {at for (a, old), (b, new) in pairwise(rows.items()) if new == old + 1 for at in (a, b)}
    return {at: n for (at, n), other in zip(rows.items(), others, strict=True) if other or at in in_step}


def _other_count(rest: str) -> str:
    """How a count is written in `rest`, if at all. The card's number, prices and notes hold none."""
    figures = re.sub(r"(?:#|//|※).*", "", unicodedata.normalize("NFKC", rest))
    counts = list(COUNT.finditer(PRICE_OR_HP.sub("\t", NUMBER.sub("\t", figures))))
    if not counts or len(NUMBER.findall(rest)) > 1:
        return ""
    if not all(each["bare"] for each in counts):
        return "marked"
    return "bare" if any(re.fullmatch(r"1?\d|20", each[0]) for each in counts) else ""


def _value(label: str) -> int:
    digits = re.search(r"\d+", label)
    return int(digits[0]) if digits else int(max(unicodedata.numeric(letter, 0) for letter in label))
