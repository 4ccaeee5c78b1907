"""The JSON Schema for situations, with which editors complete them."""

from typing import Any, Final

from cardjudge.intake import limits
from cardjudge.judge.answers import DIE_FACES
from cardjudge.judge.expect import REASONS, WINNERS
from cardjudge.judge.outcome import FORMAT_KINDS
from cardjudge.judge.ruleset import GAMES, Ruleset, all_layers, open_game
from cardjudge.judge.situation import FORMAT
from cardjudge.kernel.decision import PLAYER_NAMES

_WORD: Final = {"type": ["string", "integer"]}


def situation_schema() -> dict[str, Any]:
    """It describes the clean form. The reader also takes the other spellings that people type."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "cardjudge situation",
        "description": "A rules question: a board, what the players do, and what should come of it.",
        "type": "object",
        "required": ["game"],
        "properties": {"game": {"enum": list(GAMES)}},
        "allOf": [
            {
                "if": {"properties": {"game": {"const": name}}, "required": ["game"]},
                "then": _situation(name, open_game(name)),
            }
            for name in GAMES
        ],
    }


def _situation(name: str, game: Ruleset) -> dict[str, Any]:
    own = game.schema()
    answers = {
        "use": _list_of(_WORD, "Take whatever is optional about these abilities or cards."),
        "decline": _list_of(_WORD, "Refuse whatever is optional about these abilities or cards."),
        "dice": _list_of({"type": "integer", "minimum": 1, "maximum": DIE_FACES}, "What the dice show."),
        "pick": _list_of(_WORD, "Each answers the first open decision that offers it, once."),
    }
    actions = [{**each, **_closed({**each["properties"], **answers})} for each in own.actions]
    match = _match(game)
    return _closed(
        {
            "game": {"const": name},
            "format": {"type": "integer", "minimum": 1, "maximum": FORMAT},
            "title": _WORD,
            "title_ja": {**_WORD, "description": "Shown in place of the title in Japanese."},
            "source": {
                "type": ["string", "number"],
                "description": "The rule or ruling behind the question.",
            },
            **own.properties,
            "do": {**_list_of({"anyOf": actions}, "The actions, in order."), "maxItems": limits.ACTIONS},
            "expect": _closed(
                {
                    "always": {**match, "description": "Every outcome matches."},
                    "possible": _list_of(match, "For each, at least one outcome matches."),
                    "never": _list_of(match, "For each, no outcome matches."),
                }
            ),
        }
    )


def _match(game: Ruleset) -> dict[str, Any]:
    step = {
        **dict.fromkeys(("card", "ability", "target"), _WORD),
        "kind": {"type": "string", "examples": list(FORMAT_KINDS)},
        "rule": {"type": ["string", "number"]},
        "player": {"enum": list(PLAYER_NAMES)},
        "amount": {"type": "integer"},
        "layer": {"enum": [*all_layers(), *(int(layer) for layer in all_layers() if layer.isdigit())]},
        "reason": {"enum": list(REASONS)},
    }
    return {
        "type": "object",
        "properties": {
            "winner": {"enum": [*WINNERS, None]},
            **dict.fromkeys(PLAYER_NAMES, _closed({key: {} for key in game.player_keys})),
            "order": _list_of(_closed(step), "These steps occur in this order, with any others between."),
            "illegal": {"type": ["integer", "null"], "minimum": 1, "description": "This action is illegal."},
        },
        "additionalProperties": _closed({key: {} for key in game.object_keys}),
    }


def _closed(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _list_of(item: dict[str, Any], description: str) -> dict[str, Any]:
    return {"type": "array", "items": item, "description": description}
