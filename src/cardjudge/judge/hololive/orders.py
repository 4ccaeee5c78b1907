"""Reading `do`. All that can be checked before play is checked here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from cardjudge.hololive.narration.prompts import card_words
from cardjudge.intake.names import did_you_mean, fold
from cardjudge.intake.node import Node
from cardjudge.judge.hololive.board import STEPS
from cardjudge.judge.hololive.catalogue import Catalogue
from cardjudge.judge.hololive.labels import Labels
from cardjudge.judge.hololive.past import SKILL_WORDS
from cardjudge.judge.hololive.stock import is_blank
from cardjudge.kernel.text import Text, joined

VERBS: Final = {
    "arts": ("by", "target"),
    "place": (),
    "bloom": ("onto",),
    "support": ("onto",),
    "collab": (),
    "baton_pass": (),
    "skill": (),
    "activate": ("by",),
    "go_to": (),
}
"""Each with its own further keys. Any of them may also have `as`."""


@dataclass(frozen=True, slots=True)
class Order:
    """One entry of `do`. What its words refer to is settled when its time comes."""

    verb: str
    what: Node
    fields: dict[str, Node]
    label: str | None


def read_orders(actions: Sequence[Node], labels: Labels, catalogue: Catalogue) -> list[Order]:
    return [_read_order(action, labels, catalogue) for action in actions]


def words_in_play(labels: Labels) -> list[str]:
    """The labels, and the names of the situation's cards and of their abilities."""
    cards = {printed.card.number: printed.card for printed in labels.game.cards}.values()
    words = [word for card in cards for word in (*card_words(card), *(each.name for each in card.abilities))]
    return list(dict.fromkeys([*labels.all(), *filter(None, words)]))


def _read_order(action: Node, labels: Labels, catalogue: Catalogue) -> Order:
    verbs = [verb for verb in VERBS if action.get(verb) is not None]
    if len(verbs) != 1:
        hints = (did_you_mean(key.text(), VERBS) for key, _ in action.entries() if not verbs)
        cause = Text(
            "An action has exactly one of {verbs}. {hint}",
            "行動には {verbs} のうち1つだけを指定します。{hint}",
        )
        action.fail(cause(verbs=joined(VERBS), hint=next(filter(None, hints), "")))
    verb = verbs[0]
    fields = action.mapping((verb, *VERBS[verb], "as"))
    what, known = fields[verb], words_in_play(labels)
    for key in ("by", "target", "onto", *([verb] if verb in ("collab", "baton_pass") else ())):
        if key in fields and not _is_among(
            re.sub(r"\s+\d+$", "", fields[key].text()), known, fields[key].text()
        ):
            fields[key].unknown(Text("label", "ラベル"), labels.all())
    if verb == "go_to":
        what.one_of(STEPS)
    elif verb == "arts" and what.is_integer:
        what.integer(1, 99)
    elif verb in ("arts", "skill"):
        is_known = _is_among(what.text(), [*known, *SKILL_WORDS]) or catalogue.ability_name(what.text())
        if not is_known:
            abilities = [each.name for card in labels.game.cards for each in card.card.abilities if each.name]
            what.unknown(
                Text("Arts", "アーツ") if verb == "arts" else Text("oshi skill", "推しスキル"), abilities
            )
    elif not (_is_among(what.text(), known) or is_blank(what.text()) or catalogue.knows(what.text())):
        if verb not in ("collab", "baton_pass"):
            what.unknown(Text("card", "カード"), [*known, *catalogue.names()])
    label = labels.unused(fields["as"]) if "as" in fields else None
    if label is not None:
        labels.promised.append(label)
    return Order(verb, what, fields, label)


def _is_among(word: str, known: Sequence[str], other: str = "") -> bool:
    return not {fold(word), fold(other)}.isdisjoint(map(fold, known))
