"""A situation in the one spelling that the board builders edit. It means the same as what was written."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, Final, TypeAlias

from cardjudge.hololive.narration.names import spelling
from cardjudge.hololive.situations import actions, board, card_pool
from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.node import Node
from cardjudge.judge.answers import ANSWER_KEYS
from cardjudge.judge.ruleset import GAMES
from cardjudge.judge.table import Table
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.magic.cards.catalogue import DEFINING_KEYS
from cardjudge.magic.situations import actions as magic_actions
from cardjudge.magic.situations import board as setup
from cardjudge.magic.situations.table import MagicTable
from cardjudge.magic.vocabulary import Zone
from cardjudge.web.faces import catalogue, lookup
from cardjudge.web.worker import Desk

Draft: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[Node], Any]

_MAGIC_PILES: Final = ("hand", "library", "graveyard", "exile")
CARD_KEYS: Final = (
    *("card", "cards", "oshi", "under", "attached", "loose", "place", "bloom", "support", "activate"),
    *("cast", "enter", "splice", *board.PILES, *_MAGIC_PILES),
)
"""The keys under which a draft or a picture names cards."""


def draft_of(desk: Desk, written: Node, game: str | None = None) -> Draft:
    """Keys are spelt as the format has them, cards go by number or English name, and every holomem and
    permanent is a mapping. `InputError` if it has not the shape of a situation."""
    game = game or (written.get("game") or written).one_of(GAMES)
    readers = _hololive(desk) if game == "hololive" else _magic(desk)
    keys = ["game", "title", "title_ja", "source", "expect", *readers]
    others = [key.text() for key, _ in written.without(keys).entries()]  # the judge has its say on these
    return {"game": game, **_fields(written, keys + others, {**readers, "game": lambda _: game})}


def _fields(node: Node, keys: Collection[str], readers: Mapping[str, Reader]) -> Draft:
    return {key: readers.get(key, Node.plain)(value) for key, value in node.mapping(keys).items()}


def _number(node: Node) -> int:
    return node.integer(-limits.NUMBER)


def _player(node: Node) -> str:
    return node.one_of(PLAYER_NAMES)


def _actions(verbs: Mapping[str, Collection[str]]) -> Reader:
    keys = {*verbs, *(key for more in verbs.values() for key in more), "as", *ANSWER_KEYS}
    return lambda node: [_fields(each, sorted(keys), {}) for each in node.items(limits.ACTIONS)]


def _pile(card: Reader) -> Reader:
    def entry(node: Node) -> object:
        if node.is_mapping:
            return _fields(node, ("card", "as", *DEFINING_KEYS), {"card": card})
        return _number(node) if node.is_integer else card(node)

    return lambda node: _number(node) if node.is_integer else [entry(each) for each in node.items()]


def _hololive(desk: Desk) -> dict[str, Reader]:
    cards = card_pool.CardPool(catalogue(desk), {})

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
            **{key: _pile(card(key)) for key in ("under", "cheer", "attached")},
            **dict.fromkeys(("damage", "hp_left", "hp"), _number),
            **dict.fromkeys(("resting", "placed_this_turn", "bloomed_this_turn"), Node.flag),
        }
        return _fields(node, board.HOLOMEM_KEYS, readers)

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
        **{key: _pile(card(key)) for key in board.PILES},
    }
    turn: dict[str, Reader] = {
        "player": _player,
        "number": _number,
        "step": lambda node: node.one_of(board.STEPS),
        **dict.fromkeys(("collabed", "baton_passed"), Node.flag),
    }
    return {
        "turn": lambda node: _fields(node, board.TURN_KEYS, turn),
        **dict.fromkeys(PLAYER_NAMES, lambda node: _fields(node, board.PLAYER_KEYS, side)),
        "do": _actions(actions.VERBS),
    }


def _magic(desk: Desk) -> dict[str, Reader]:
    def card(node: Node) -> object:
        found = None if node.is_mapping else lookup(desk).find(node.text())
        if found is None or len(found.faces) > 1:  # the name that is written says which face is meant
            return node.plain()
        return found.name

    def permanent(node: Node) -> Draft:
        if not node.is_mapping:
            return {"card": card(node)}
        readers: dict[str, Reader] = {
            "card": card,
            "damage": _number,
            "counters": setup.read_counters,
            **dict.fromkeys(("as", "attached_to", "copy_of"), Node.text),
            **dict.fromkeys(("controller", "owner"), _player),
            **dict.fromkeys(("tapped", "face_down", "transformed", "token"), Node.flag),
        }
        fields = _fields(node, setup.PERMANENT_KEYS, readers)
        return fields.pop("card") | fields if isinstance(fields.get("card"), dict) else fields

    side: dict[str, Reader] = {"life": _number, **dict.fromkeys(_MAGIC_PILES, _pile(card))}
    return {
        "turn": lambda node: _fields(node, ("player", "step", "number", "seed"), {"player": _player}),
        **dict.fromkeys(PLAYER_NAMES, lambda node: _fields(node, (*side, "counters"), side)),
        "battlefield": lambda node: [permanent(each) for each in node.items(limits.BOARD)],
        "do": _actions(magic_actions.KEYS),
    }


def pin_labels(draft: Draft, start: Table) -> None:
    """Write out each permanent's label that is not just its card, so that reordering keeps it."""
    assert isinstance(start, MagicTable)
    placed = (obj for _, obj in sorted(start.game.state.objects.items()) if obj.zone is Zone.BATTLEFIELD)
    for permanent, label in zip(draft.get("battlefield", []), (obj.label for obj in placed), strict=True):
        if label != permanent.get("card", permanent.get("name")):
            permanent["as"] = label
