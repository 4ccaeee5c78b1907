"""The JSON Schema for situations, with which editors complete them."""

from typing import Any

from cardjudge.intake import limits
from cardjudge.judge.answers import ANSWER_KEYS
from cardjudge.judge.expect import REASONS, WINNERS
from cardjudge.judge.keys import ANY, PLAYER, WORD, Either, Keys, KeyTable, Kind, ListOf, OneOf
from cardjudge.judge.outcome import FORMAT_KINDS
from cardjudge.judge.ruleset import GAMES, all_layers, open_game
from cardjudge.judge.situation import SHARED_KEYS
from cardjudge.kernel.decision import PLAYER_NAMES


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
                "then": _situation(name, open_game(name).keys).schema,
            }
            for name in GAMES
        ],
    }


def _situation(name: str, keys: KeyTable) -> Keys:
    actions = [Keys({**each.kinds, **ANSWER_KEYS}, each.required) for each in keys.actions.values()]
    match = _match(keys)
    expect = {
        "always": match.described("Every outcome matches."),
        "possible": ListOf(match).described("For each, at least one outcome matches."),
        "never": ListOf(match).described("For each, no outcome matches."),
    }
    do = ListOf(Either(*actions), limits.ACTIONS).described("The actions, in order.")
    return Keys(
        {**SHARED_KEYS, **keys.board.kinds, "game": Kind(const=name), "do": do, "expect": Keys(expect)}
    )


def _match(keys: KeyTable) -> Kind:
    step = {
        **dict.fromkeys(("card", "ability", "target"), WORD),
        "kind": Kind(type="string", examples=list(FORMAT_KINDS)),
        "rule": Kind(type=["string", "number"]),
        "player": PLAYER,
        "amount": Kind(type="integer"),
        "layer": Kind(enum=[*all_layers(), *(int(layer) for layer in all_layers() if layer.isdigit())]),
        "reason": OneOf(REASONS),
    }
    own = {
        "winner": Kind(enum=[*WINNERS, None]),
        **dict.fromkeys(PLAYER_NAMES, Keys(dict.fromkeys(keys.player_state, ANY))),
        "order": ListOf(Keys(step)).described("These steps occur in this order, with any others between."),
        "illegal": Kind(type=["integer", "null"], minimum=1, description="This action is illegal."),
    }
    labelled = Keys(dict.fromkeys(keys.object_state, ANY))
    return Kind(**{**Keys(own).schema, "additionalProperties": labelled.schema})
