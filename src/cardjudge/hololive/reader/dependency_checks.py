"""Continuous effects that depend on what they change.

10.10.1.5 gives such effects no order, and many copies of one would take factorial time to work out. So values
are ranked: an effect may read only those that are worked out before the one that it changes.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from cardjudge.hololive.vocabulary import abilities as p
from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary import filters as f
from cardjudge.hololive.vocabulary import modifiers as m
from cardjudge.hololive.vocabulary import numbers as n
from cardjudge.hololive.vocabulary.base import Modifier, Part, Word
from cardjudge.hololive.vocabulary.groups import Stage
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

_RANKED: Final = ("colors", "hp_left", "baton_cost")
_CIRCLE: Final = Text(
    'This changes "{changed}" and depends on it.',
    "この能力は「{changed}」を変更しながら、その値を参照しています。",
)
_TOO_EARLY: Final = Text(
    '"{changed}" is worked out before "{read}", so an effect that changes it cannot depend on that.',
    "「{changed}」は「{read}」より先に決まるため、これを変更する効果では「{read}」を参照できません。",
)


def circles(word: Word, card: p.HololiveCard) -> Iterator[Text]:
    """The faults of an ability's own continuous effects, or of one that an instruction puts in force."""
    if isinstance(word, e.Lasting):
        yield from _among(word.part, set(), is_settled=True)
    elif isinstance(word, p.Ability):
        parts = list(word.parts)
        recolorings = [each for each in walk(card) if isinstance(each, m.AlsoColor)]
        if card.type == "oshi" and len(recolorings) == 1:  # it has no copies, and does not see itself
            parts = [each for each in parts if each is not recolorings[0]]
        for part in parts:
            yield from _among(part, set(), is_settled=False)


def _among(part: Part, around: set[str], is_settled: bool) -> Iterator[Text]:
    if isinstance(part, p.While | p.Granted):
        around = around | _read_by(replace(part, parts=()))
        for inner in part.parts:
            yield from _among(inner, around, is_settled)
    elif isinstance(part, Modifier) and (changed := _changed_by(part)):
        read = around | _read_by(_unsettled(part) if is_settled else part)
        if changed in read:
            yield _CIRCLE(changed=changed)
        for later in _RANKED[_RANKED.index(changed) + 1 :]:
            if later in read:
                yield _TOO_EARLY(changed=changed, read=later)


def _unsettled(part: Modifier) -> object:
    """A lasting effect's amount and picks are fixed as it resolves, and are not read again."""
    if isinstance(part, m.AlsoColor):
        return part.cards
    who = getattr(part, "who", None)
    return who if isinstance(who, Stage) else None


def _changed_by(part: Modifier) -> str | None:
    if isinstance(part, m.AlsoColor) or (isinstance(part, m.Status) and part.state == "all_colors"):
        return "colors"
    return (
        "hp_left" if isinstance(part, m.HpBonus) else "baton_cost" if isinstance(part, m.BatonCost) else None
    )


def _read_by(tree: object) -> set[str]:
    read: set[str] = set()
    for word in walk(tree):
        traits = (getattr(word, key, None) for key in ("trait", "distinct", "alike", "unlike"))
        if isinstance(word, n.Total | f.Has):
            read.add(word.stat)
        elif isinstance(word, f.Colored | f.OtherColor) or word == f.Is("one_color") or "color" in traits:
            read.add("colors")
    return read
