"""A situation's labels, and what a word in it can mean."""

from typing import Any

from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import RESERVED_LABELS
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.source import names_of
from cardjudge.magic.rules.game import MagicGame


def read_label(node: Node, taken: set[str]) -> str:
    """A new label. `taken` holds the folded ones so far."""
    label = node.text()
    if fold(label) in taken or label in RESERVED_LABELS or not fold(label):
        text = Text('The label "{label}" is already in use.', "ラベル「{label}」はすでに使われています。")
        node.fail(text(label=label))
    taken.add(fold(label))
    return label


def pin_labels(permanents: list[dict[str, Any]], start: MagicGame) -> None:
    """Write out each label that is not just the permanent's card, so that reordering them keeps it."""
    placed = (obj for _, obj in sorted(start.state.objects.items()) if obj.zone is v.Zone.BATTLEFIELD)
    for permanent, obj in zip(permanents, placed, strict=True):
        if obj.label != permanent.get("card", permanent.get("name")):
            permanent["as"] = obj.label


def meanings(game: MagicGame, word: str) -> list[int]:
    """What a situation could mean by `word`: a player, a label, or failing those a card's name."""
    state, key = game.state, fold(word)
    if word in state.labels:
        return [state.labels[word]]
    found = [n for n, name in enumerate(PLAYER_NAMES) if fold(name) == key]
    found = found or [id_ for label, id_ in state.labels.items() if fold(label) == key]
    found = found or [id_ for label, id_ in state.labels.items() if fold(label.replace(" Token", "")) == key]
    if found:
        return found[:1]
    named = [obj for obj in state.objects.values() if obj.id > 1 and key in _keys(obj.card)]
    return [
        obj.id for obj in sorted(named, key=lambda obj: (not obj.on_battlefield, obj.zone is v.Zone.LIBRARY))
    ]


def _keys(card: v.MagicCard) -> set[str]:
    names = names_of(card) or ["blank"]
    return {fold(each) for name in names for each in (name, name.removesuffix(" Token"))}
