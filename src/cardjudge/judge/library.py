"""The functions that `cardjudge` exports."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from cardjudge.intake import document
from cardjudge.judge import ruling, verdict
from cardjudge.judge.situation import Situation, read_situation

Source: TypeAlias = str | PathLike[str] | Mapping[str, object]
Cards: TypeAlias = str | PathLike[str] | Iterable[str | PathLike[str]]


def rule(situation: Source, *, all_outcomes: bool = False, cards: Cards = ()) -> ruling.Ruling:
    """Rule on a situation: one line of play, or with `all_outcomes` every distinct outcome.

    `situation` is a path, YAML or JSON text, or the same as a mapping. `cards` are files of more card data.
    Raises `InputError` if the situation cannot be read or is past a limit. See `Ruling.complete`.
    """
    return ruling.rule(_read(situation, cards), all_outcomes=all_outcomes)


def check(situation: Source, *, cards: Cards = ()) -> verdict.Verdict:
    """Test a situation's `expect` against all its outcomes. The arguments are those of `rule`."""
    return verdict.check(_read(situation, cards))


def _read(source: Source, cards: Cards) -> Situation:
    paths = [Path(cards)] if isinstance(cards, str | PathLike) else [Path(each) for each in cards]
    if isinstance(source, str) and any(sign in source for sign in ("\n", ": ", '":')):
        return read_situation(document.parse(source), paths)
    if isinstance(source, str | PathLike):
        return read_situation(document.load(Path(source)), paths)
    return read_situation(document.from_data(source), paths)
