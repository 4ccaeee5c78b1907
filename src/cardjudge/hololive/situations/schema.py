"""hololive's part of the JSON Schema for situations."""

from collections.abc import Iterable
from typing import Any, Final, get_args

from cardjudge.hololive.situations import board, lasting, past
from cardjudge.hololive.situations.actions import VERBS
from cardjudge.hololive.vocabulary.base import TurnStep
from cardjudge.hololive.vocabulary.events import EventKind
from cardjudge.judge.ruleset import Schema
from cardjudge.kernel.decision import PLAYER_NAMES

Json = dict[str, Any]

_WORD: Final = {"type": ["string", "integer"]}
_COUNT: Final = {"type": "integer", "minimum": 0}
_FLAG: Final = {"type": "boolean"}
_PLAYER: Final = {"enum": list(PLAYER_NAMES)}


def _closed(keys: Iterable[str], required: Iterable[str] = (), **known: Json) -> Json:
    """A key that is not `known` takes a word."""
    properties = {key: known.get(key, _WORD) for key in keys}
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _list(item: Json) -> Json:
    return {"type": "array", "items": item}


def _word_or(mapping: Json) -> Json:
    return {"anyOf": [_WORD, mapping]}


_PILE: Final = {
    "description": "Cards, top first. A number stands for that many blanks.",
    "anyOf": [_COUNT, _list(_word_or(_closed(("card", "as"), ["card"])))],
}
_HOLOMEM: Final = _word_or(
    _closed(
        board.HOLOMEM_KEYS,
        ["card"],
        **dict.fromkeys(("under", "cheer", "attached"), _PILE),
        **dict.fromkeys(("damage", "hp_left", "hp"), _COUNT),
        **dict.fromkeys(("resting", "placed_this_turn", "bloomed_this_turn"), _FLAG),
    )
)
_SEAT: Final = {"anyOf": [{"type": "null"}, _HOLOMEM]}
_AS_IT_WAS: Final = _word_or(_closed(("card", "at", "label"), ["card"]))
_EVENT: Final = _closed(
    past.EVENT_KEYS,
    ["event", "player"],
    event={"enum": list(get_args(EventKind))},
    step={"enum": list(get_args(TurnStep))},
    cards=_list(_WORD),
    special=_FLAG,
    **dict.fromkeys(("player", "turn_player", "by_player"), _PLAYER),
    **dict.fromkeys(("holomem", "by"), _AS_IT_WAS),
)
_TURN: Final = _closed(
    board.TURN_KEYS,
    number={"type": "integer", "minimum": 1, "description": "Turn 1 is the first player's first turn."},
    step={"enum": list(board.STEPS)},
    extra_turns=_list(_PLAYER),
    seed={"anyOf": [_COUNT, _list(_COUNT)]},
    limited=_COUNT,
    performed=_list(_word_or(_closed(("by", "at")))),
    history=_list(_EVENT),
    **dict.fromkeys(("player", "first"), _PLAYER),
    **dict.fromkeys(("collabed", "baton_passed"), _FLAG),
)
_SIDE: Final = _closed(
    board.PLAYER_KEYS,
    back=_list(_HOLOMEM),
    used=_list(_word_or(_closed(past.USED_KEYS, ["ability"]))),
    played=_list(_WORD),
    downed_last_turn=_list(_AS_IT_WAS),
    lasting=_list(
        _word_or(_closed(lasting.KEYS, ["card"], **dict.fromkeys(("on", "chosen", "not_for"), _list(_WORD))))
    ),
    **dict.fromkeys(board.PILES, _PILE),
    **dict.fromkeys(("center", "collab"), _SEAT),
)

SCHEMA: Final = Schema(
    properties={"turn": _TURN, **dict.fromkeys(PLAYER_NAMES, _SIDE)},
    actions=[
        _closed((verb, *keys, "as"), [verb], go_to={"enum": list(board.STEPS)})
        for verb, keys in VERBS.items()
    ],
)
