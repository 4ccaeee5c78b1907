"""The choices and dice that lead to outcomes, put briefly."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from cardjudge.judge.line import CHOSEN, Fork
from cardjudge.judge.outcome import Outcome
from cardjudge.kernel.text import Text, joined


@dataclass(frozen=True, slots=True)
class _Turning:
    """An open decision on a route, and the choices at it that stay on the route."""

    fork: Fork
    taken: frozenset[int]
    name: str
    """The question and its choices, by which the same decision is known on another route."""


def route(outcome: Outcome) -> Text | None:
    """The open decisions of one outcome on one line, if it had any."""
    turnings = routes([outcome])[0]
    return joined(turnings, "; ", "／") if turnings else None


def routes(outcomes: Sequence[Outcome]) -> list[list[Text]]:
    """The ways to `outcomes`. Those that differ at one decision are joined ("1, 3 or 5"), and a decision
    at which every choice will do is left out."""
    ways = [_turnings(outcome) for outcome in outcomes]
    for position in reversed(range(max(map(len, ways)))):
        ways = _join_at(position, ways)
    return [[_word([*together]) for _, together in groupby(way, _set_of)] for way in ways]


def _turnings(outcome: Outcome) -> list[_Turning]:
    return [
        _Turning(each.fork, frozenset([each.taken]), _name(each.fork))
        for each in outcome.decisions
        if each.fork.is_open and outcome.turns_on(each)
    ]


def _name(fork: Fork) -> str:
    return "\n".join([str(fork.question.text), *(str(choice.text) for choice in fork.question.choices)])


def _join_at(position: int, ways: list[list[_Turning]]) -> list[list[_Turning]]:
    merged: dict[object, list[_Turning]] = {}
    for way in ways:
        key = tuple((each.name, None if at == position else each.taken) for at, each in enumerate(way))
        kept = merged.setdefault(key, way)
        if position < len(way):
            kept[position] = replace(kept[position], taken=kept[position].taken | way[position].taken)
    for way in merged.values():
        if position < len(way) and way[position].taken.issuperset(way[position].fork.allowed):
            if _is_one_of_several_dice(position, way):
                continue
            del way[position]
    return list(merged.values())


def _is_one_of_several_dice(position: int, way: list[_Turning]) -> bool:
    """Leaving it out would hide which die the others are."""
    return way[position].fork.player is None and any(each.fork.player is None for each in way[position + 1 :])


def _set_of(turning: _Turning) -> object:
    """The cards that chance takes together are told on one line."""
    fork = turning.fork
    return (fork.action, fork.question.batch) if fork.question.ways else id(turning)


def _word(turnings: Sequence[_Turning]) -> Text:
    choices = (
        joined((each.fork.question.choices[at].text for at in sorted(each.taken)), ja="・", last_en=" or ")
        for each in turnings
    )
    return CHOSEN(question=turnings[0].fork.question.text, choice=joined(choices, "; "))
