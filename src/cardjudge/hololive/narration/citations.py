"""The official Q&A that bear on a step. The facts are in citations.tsv, whose header gives its form."""

from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from cardjudge.kernel.text import Text, joined

CITATIONS_FILE: Final = Path(__file__).with_name("citations.tsv")
LEADING_KINDS: Final = ("arts", "ability", "replace", "layer")
"""The steps at which a card comes into the story."""
_MOST_SHOWN: Final = 5


class Citation(NamedTuple):
    subject: str
    ability: str
    kind: str
    questions: tuple[str, ...]
    rule: str = ""


@cache
def citations() -> dict[str, list[Citation]]:
    """By card number or rule number."""
    table: dict[str, list[Citation]] = {}
    for line in CITATIONS_FILE.read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            questions, subject, ability, kind, rule, *_ = [*line.split("\t"), "", "", ""]
            row = Citation(subject, ability, kind, tuple(questions.split()), rule)
            table.setdefault(subject, []).append(row)
    return table


def bearing_on(kind: str, rule: str, card: str | None, ability: str | None) -> list[str]:
    """The Q&A for a step with these facts, in order of number."""
    table = citations()
    rows = [row for row in table.get(rule, ()) if row.kind in ("", kind)]
    for row in table.get(card or "", ()):
        is_its_kind = row.kind == kind if row.kind else kind in LEADING_KINDS
        if is_its_kind and row.ability in ("", ability) and row.rule in ("", rule):
            rows.append(row)
    if not rows:
        return []
    return sorted({each for row in rows for each in row.questions}, key=lambda each: int(each[1:]))


def citing(text: Text, questions: list[str]) -> Text:
    if not questions:
        return text
    shown = joined([*questions[:_MOST_SHOWN], *(["…"] if len(questions) > _MOST_SHOWN else [])])
    return Text("{text} (See {shown}.)", "{text}（参照：{shown}）", text=text, shown=shown)
