"""A situation in its normal spelling."""

from contextlib import suppress

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.narration.names import spelling
from cardjudge.hololive.situations import actions, board, card_pool
from cardjudge.intake.errors import InputError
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
from cardjudge.kernel.decision import PLAYER_NAMES


def readers(catalogue: Catalogue) -> dict[str, Reader]:
    cards = card_pool.CardPool(catalogue, {})

    def card(place: str) -> Reader:
        def read(node: Node) -> str:
            with suppress(InputError):  # left as it is, for the judge to explain
                return spelling(cards.card(node, place))
            return node.text()

        return read

    def holomem(node: Node) -> Draft:
        if not node.is_mapping:
            return {"card": card("card")(node)}
        node.mapping(board.HOLOMEM_KEYS, required=["card"])
        readers: dict[str, Reader] = {
            "card": card("card"),
            "as": Node.text,
            **{key: normal_pile(card(key)) for key in ("under", "cheer", "attached")},
            **dict.fromkeys(("damage", "hp_left", "hp"), normal_number),
            **dict.fromkeys(("resting", "placed_this_turn", "bloomed_this_turn"), Node.flag),
        }
        return normal_fields(node, board.HOLOMEM_KEYS, readers)

    def lone(node: Node) -> Draft | None:
        return next(map(holomem, node.items(1)), None)

    def back(node: Node) -> list[Draft]:
        entries = (
            [Node("blank")] * each.integer(0, 100) if each.is_integer else [each] for each in node.items(100)
        )
        return [holomem(each) for several in entries for each in several]

    side: dict[str, Reader] = {
        "oshi": lambda node: "blank" if node.is_null else card("oshi")(node),
        "center": lone,
        "collab": lone,
        "back": back,
        "used": lambda node: [each.plain() for each in node.items()],
        **{key: normal_pile(card(key)) for key in board.PILES},
    }
    turn: dict[str, Reader] = {
        "player": normal_player,
        "number": normal_number,
        "step": lambda node: node.one_of(board.STEPS),
        **dict.fromkeys(("collabed", "baton_passed"), Node.flag),
    }
    return {
        "turn": lambda node: normal_fields(node, board.TURN_KEYS, turn),
        **dict.fromkeys(PLAYER_NAMES, lambda node: normal_fields(node, board.PLAYER_KEYS, side)),
        "do": normal_actions(actions.VERBS),
    }
