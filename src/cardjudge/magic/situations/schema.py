"""Magic's part of the JSON Schema for situations."""

from typing import Any, Final

from cardjudge.intake import limits
from cardjudge.judge.ruleset import Schema
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.magic.model.state import PILES
from cardjudge.magic.situations.actions import GOALS, KEYS
from cardjudge.magic.situations.board import STARTING_PHASES
from cardjudge.magic.vocabulary.keywords import ALTERNATIVE_COSTS


def _mapping(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _one_or_more(item: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _number(least: int = 0, most: int = limits.NUMBER) -> dict[str, Any]:
    return {"type": "integer", "minimum": least, "maximum": most}


_WORD: Final = {"type": ["string", "integer"]}
_NAME: Final = {"type": "string", "description": "A card's English or Japanese name."}
_FLAG: Final = {"type": "boolean"}
_PLAYER: Final = {"enum": list(PLAYER_NAMES)}
_LABELS: Final = _one_or_more(_WORD)
_COUNTERS: Final = {"type": "object", "additionalProperties": _number()}
_DEFINITION: Final = {
    **{key: {"type": "string"} for key in ("name", "type_line", "mana_cost", "oracle_text")},
    **dict.fromkeys(("power", "toughness", "loyalty"), _WORD),
    "colors": _one_or_more({"type": "string"}),
}
_CARD: Final = {"anyOf": [_NAME, _mapping(_DEFINITION)]}
_PILE: Final = _one_or_more(
    {"anyOf": [_NAME, _number(0, limits.PILE), _mapping({"card": _NAME, "as": _WORD, **_DEFINITION})]}
)
_PERMANENT: Final = _mapping(
    {
        "card": _NAME,
        **dict.fromkeys(("as", "attached_to", "copy_of"), _WORD),
        **dict.fromkeys(("controller", "owner"), _PLAYER),
        **dict.fromkeys(("tapped", "face_down", "transformed", "token", "prepared"), _FLAG),
        "counters": _COUNTERS,
        "damage": _number(),
        "pick": {**_LABELS, "description": "What was chosen as it entered."},
        **_DEFINITION,
    }
)
_ACTION_KEYS: Final[dict[str, dict[str, Any]]] = {
    **dict.fromkeys(("cast", "enter"), _CARD),
    **dict.fromkeys(("activate", "attach", "transform", "turn_face_up", "to", "as"), _WORD),
    **dict.fromkeys(("target", "remove", "tap", "untap", "attack"), _LABELS),
    **dict.fromkeys(("face_down", "bestow", "tapped"), _FLAG),
    **{key: _number() for key in ("x", "damage")},
    "player": _PLAYER,
    "counters": _COUNTERS,
    "block": {"type": "object", "additionalProperties": _LABELS},
    "go_to": {"enum": [goal.value for goal in GOALS]},
    "mode": _one_or_more(_number(1, 20)),
    "kicked": {"anyOf": [_FLAG, _number(0, limits.TIMES)]},
    "splice": _one_or_more(_CARD),
    "mutate": {"enum": ["over", "under"]},
    "paying": {"enum": sorted(ALTERNATIVE_COSTS)},
    "ability": _number(1, 1000),
    "times": _number(1, limits.TIMES),
}


def schema() -> Schema:
    side = _mapping(
        {"life": _number(-limits.NUMBER), "counters": _COUNTERS, **{zone.value: _PILE for zone in PILES}}
    )
    turn = {
        "player": _PLAYER,
        "step": {"enum": [phase.value for phase in STARTING_PHASES]},
        "number": _number(1),
        "seed": _number(0, 2**31),
    }
    battlefield = {
        "type": "array",
        "items": {"anyOf": [_NAME, _PERMANENT]},
        "maxItems": limits.BOARD,
        "description": "What is already there, oldest timestamp first.",
    }
    return Schema(
        {"turn": _mapping(turn), **dict.fromkeys(PLAYER_NAMES, side), "battlefield": battlefield},
        [
            {
                "properties": {key: _ACTION_KEYS[key] for key in (verb, *keys)},
                "required": [verb, *({"to"} & set(keys))],
            }
            for verb, keys in KEYS.items()
        ],
    )
