"""A situation in its normal spelling."""

from cardjudge.intake import limits
from cardjudge.intake.node import Node
from cardjudge.judge.keys import (
    Draft,
    Reader,
    normal_actions,
    normal_fields,
    normal_number,
    normal_pile,
    normal_player,
)
from cardjudge.judge.table import Table
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.situations import actions as magic_actions
from cardjudge.magic.situations import board as setup
from cardjudge.magic.situations.table import MagicTable
from cardjudge.magic.vocabulary import Zone

_MAGIC_PILES = ("hand", "library", "graveyard", "exile")


def readers(catalogue: Catalogue) -> dict[str, Reader]:
    def card(node: Node) -> object:
        found = None if node.is_mapping else catalogue.find(node.text())
        if found is None or len(found.faces) > 1:  # the name that is written says which face is meant
            return node.plain()
        return found.name

    def permanent(node: Node) -> Draft:
        if not node.is_mapping:
            return {"card": card(node)}
        readers: dict[str, Reader] = {
            "card": card,
            "damage": normal_number,
            "counters": setup.read_counters,
            **dict.fromkeys(("as", "attached_to", "copy_of"), Node.text),
            **dict.fromkeys(("controller", "owner"), normal_player),
            **dict.fromkeys(("tapped", "face_down", "transformed", "token"), Node.flag),
        }
        fields = normal_fields(node, setup.PERMANENT_KEYS, readers)
        return fields.pop("card") | fields if isinstance(fields.get("card"), dict) else fields

    side: dict[str, Reader] = {"life": normal_number, **dict.fromkeys(_MAGIC_PILES, normal_pile(card))}
    return {
        "turn": lambda node: normal_fields(
            node, ("player", "step", "number", "seed"), {"player": normal_player}
        ),
        **dict.fromkeys(PLAYER_NAMES, lambda node: normal_fields(node, (*side, "counters"), side)),
        "battlefield": lambda node: [permanent(each) for each in node.items(limits.BOARD)],
        "do": normal_actions(magic_actions.KEYS),
    }


def pin_labels(draft: Draft, start: Table) -> None:
    """Write out each permanent's label that is not just its card, so that reordering keeps it."""
    assert isinstance(start, MagicTable)
    placed = (obj for _, obj in sorted(start.game.state.objects.items()) if obj.zone is Zone.BATTLEFIELD)
    for permanent, label in zip(draft.get("battlefield", []), (obj.label for obj in placed), strict=True):
        if label != permanent.get("card", permanent.get("name")):
            permanent["as"] = label
