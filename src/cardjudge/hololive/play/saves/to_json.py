"""A saved game as JSON. docs/playing.md describes the format."""

from dataclasses import asdict, fields
from typing import Any, Final

import cardjudge
from cardjudge.hololive.cards import built_in
from cardjudge.hololive.decks.deck import SECTIONS, Deck
from cardjudge.hololive.play.board import Holomem, Side
from cardjudge.hololive.play.cards import Card
from cardjudge.hololive.play.saves.record import FORMAT, Checkpoint, LoggedStep, Saved, checksum
from cardjudge.hololive.reader import to_data as card_data
from cardjudge.kernel.text import Text
from cardjudge.play.saves.files import KIND

STEP_FACTS: Final = ("player", "card", "ability", "amount")


def to_data(saved: Saved) -> dict[str, Any]:
    opening, board = saved.opening, saved.board
    cards = {slot.card.number: slot.card for deck in opening.decks for slot in deck.slots()}
    own = [
        card
        for number, card in cards.items()
        if (known := built_in.card(number)) is not card and known != card
    ]
    return {
        "kind": KIND,
        "format": FORMAT,
        "game": "hololive",
        "written_by": f"cardjudge {cardjudge.__version__}",
        "decks": [_deck(deck) for deck in opening.decks],
        "cards": [card_data(card) for card in own],
        "seed": str(opening.seed),  # as text, since JavaScript rounds large numbers
        "first": opening.first,
        "agents": list(saved.agents),
        "result": saved.result and asdict(saved.result),
        "failure": saved.failure and asdict(saved.failure),
        "board": {
            "turn": board.turn,
            "turn_player": board.turn_player,
            "step": board.step,
            "sides": [_plain(side) for side in board.sides],
        },
        "position": _checkpoint(saved.checkpoint),
        "resumed_from": opening.checkpoint and _checkpoint(opening.checkpoint),
        "answers": [list(answer) for answer in saved.answers],
        "steps": [_step(logged) for logged in saved.steps],
    }


def _deck(deck: Deck) -> dict[str, Any]:
    data: dict[str, Any] = {"name": deck.name}
    for section in SECTIONS:
        counts = data[section] = {}
        for slot in deck.section(section):
            counts[slot.card.number] = counts.get(slot.card.number, 0) + slot.count
    return data


def _plain(value: object) -> Any:
    if isinstance(value, Card):
        return value.number
    if isinstance(value, Side | Holomem):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value)}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def _checkpoint(checkpoint: Checkpoint) -> dict[str, Any]:
    return {"after": checkpoint.after, "checksum": checksum(checkpoint.state), "state": checkpoint.state}


def _step(logged: LoggedStep) -> dict[str, Any]:
    step = logged.step
    data = {"after": logged.after, "kind": step.kind, "rule": step.rule, "depth": int(step.depth)}
    data.update({key: value for key in STEP_FACTS if (value := getattr(step, key)) is not None})
    data["text"] = _both(step.text)
    if step.note is not None:
        data["note"] = _both(step.note)
    return data


def _both(text: Text) -> dict[str, str]:
    return {"en": text.render("en"), "ja": text.render("ja")}
