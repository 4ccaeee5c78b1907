"""Reading `do`. All that can be checked before play is checked here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.narration.names import sentences
from cardjudge.hololive.narration.prompts import card_words
from cardjudge.hololive.situations.card_pool import is_blank
from cardjudge.hololive.situations.keys import ACTIONS, SKILL_WORDS
from cardjudge.hololive.situations.labels import Labels
from cardjudge.intake.names import did_you_mean, fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import LABEL, Fields
from cardjudge.kernel.text import Text, joined


@dataclass(frozen=True, slots=True)
class WrittenAction:
    """One entry of `do`. What its words refer to is settled when its time comes."""

    verb: str
    what: Node
    fields: Fields
    label: str | None


def read_actions(actions: Sequence[Node], labels: Labels, catalogue: Catalogue) -> list[WrittenAction]:
    known = set(map(fold, words_in_play(labels)))
    return [_read_action(action, labels, catalogue, known) for action in actions]


def words_in_play(labels: Labels) -> list[str]:
    """The labels, and the names of the situation's cards and of their abilities."""
    cards = {printed.card.number: printed.card for printed in labels.game.cards}.values()
    words = [word for card in cards for word in (*card_words(card), *(each.name for each in card.abilities))]
    return list(dict.fromkeys([*labels.all(), *filter(None, words)]))


def _read_action(action: Node, labels: Labels, catalogue: Catalogue, known: set[str]) -> WrittenAction:
    verbs = [verb for verb in ACTIONS if action.get(verb) is not None]
    if len(verbs) != 1:
        hints = (did_you_mean(key.text(), ACTIONS) for key, _ in action.entries() if not verbs)
        cause = Text("An action has exactly one of {verbs}.", "行動には {verbs} のうち1つだけを指定します。")
        action.fail(sentences(cause(verbs=joined(ACTIONS)), next(filter(None, hints), None)))
    verb = verbs[0]
    fields = ACTIONS[verb].read(action)
    for key, node in fields.items():
        if fields.kinds[key] is LABEL and key != "as":
            name = re.sub(r"\s+\d+$", "", node.text())  # a newcomer may be "name 2"
            if known.isdisjoint((fold(node.text()), fold(name))):
                node.unknown(Text("label", "ラベル"), labels.all())
    if fields.kinds[verb] is not LABEL:
        _check_subject(verb, fields[verb], labels, catalogue, known)
    label = labels.unused(fields["as"]) if "as" in fields else None
    if label is not None:
        labels.promised.append(label)
        known.add(fold(label))
    return WrittenAction(verb, fields[verb], fields, label)


def _check_subject(verb: str, what: Node, labels: Labels, catalogue: Catalogue, known: set[str]) -> None:
    word = what.text()
    if verb == "go_to":
        ACTIONS[verb].kinds[verb].read(what)
    elif verb == "arts" and what.is_integer:
        what.integer(1)
    elif verb in ("arts", "skill"):
        names = [each.name for card in labels.game.cards for each in card.card.abilities if each.name]
        names += SKILL_WORDS if verb == "skill" else ()
        if fold(word) not in map(fold, names) and catalogue.ability_name(word) is None:
            what.unknown(
                Text("Arts", "アーツ") if verb == "arts" else Text("oshi skill", "推しスキル"), names
            )
    elif fold(word) not in known and not is_blank(word) and not catalogue.knows(word):
        what.unknown(Text("card", "カード"), [*words_in_play(labels), *catalogue.names()])
