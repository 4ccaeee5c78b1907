"""Whole games in the browser. All that leaves here has been told for one viewer, so it hides what it must."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from cardjudge.hololive.decks.loading import parse_deck
from cardjudge.hololive.narration.names import SPECTATOR
from cardjudge.hololive.play.session import Session
from cardjudge.intake import document
from cardjudge.intake.errors import InputError
from cardjudge.judge.outcome import worded
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text
from cardjudge.web.faces import cards_in, catalogue, faces
from cardjudge.web.pictures import slim
from cardjudge.web.refusals import Refusal
from cardjudge.web.shelf import MOVED_ON, Shelf
from cardjudge.web.worker import Desk

_MOST_AT_HAND: Final = 8
_at_hand: dict[tuple[str, int], Session] = {}
"""The last games that this worker served, by id and revision, so that each click need not replay one."""


def start(desk: Desk, decks: Sequence[str], computer: str | None, first: int | None) -> object:
    """Player A is a person. B is one too, without a `computer`."""
    session = Session.new(
        [parse_deck(text, catalogue(desk)) for text in decks], (None, computer), first=first
    )
    return {"game": _shelf(desk).add(session.save())}


def forget(desk: Desk, game: str) -> object:
    _shelf(desk).remove(game)
    return {}


def show(desk: Desk, game: str, seat: int | None, most: int) -> object:
    """The game for whoever is at the screen, with its last `most` steps."""
    revision, session = _open(desk, game)
    viewer = _viewer(session, seat)
    steps = session.steps(viewer)
    prompt = session.prompt() if viewer == session.to_decide else None
    shown = {
        "revision": revision,
        "computer": session.agents[1],
        "viewer": None if viewer == SPECTATOR else PLAYER_NAMES[viewer],
        "to_decide": None if session.to_decide is None else PLAYER_NAMES[session.to_decide],
        "picture": slim(worded(session.picture(viewer), desk.lang)),
        "prompt": worded(prompt, desk.lang),
        "result": worded(session.outcome(), desk.lang),
        "warnings": worded(session.warnings, desk.lang),
        "can_undo": session.can_undo,
        "is_quiet": session.is_quiet,
        "earlier": max(len(steps) - most, 0),
        "steps": [_step_json(desk, step) for step in steps[-most:]],
    }
    named = cards_in([shown["picture"], shown["prompt"]], (*desk.games["hololive"].card_keys, "looking_at"))
    return {**shown, "cards": faces(desk, "hololive", named)}


def answer(desk: Desk, game: str, revision: int, choice: int) -> object:
    return _move(desk, game, revision, lambda session: session.answer(choice))


def undo(desk: Desk, game: str, revision: int, agreed: Sequence[int] = ()) -> object:
    return _move(desk, game, revision, lambda session: session.undo(agreed))


def why(desk: Desk, game: str, seat: int | None, index: int) -> object:
    """A step, with those that it is a part of, those that it is made of, and the cards behind them."""
    _, session = _open(desk, game)
    steps = session.steps(_viewer(session, seat))
    if index >= len(steps):
        raise InputError(Text("There is no such step.", "その処理はありません。"))
    around: list[Step] = [steps[index]]
    for step in reversed(steps[:index]):
        if step.depth < around[0].depth:
            around.insert(0, step)
    end = next(
        (at for at in range(index + 1, len(steps)) if steps[at].depth <= steps[index].depth), len(steps)
    )
    return {
        "steps": [_step_json(desk, step) for step in (*around, *steps[index + 1 : end])],
        "asked": len(around) - 1,
        "cards": faces(desk, "hololive", (step.card for step in reversed(around) if step.card)),
    }


def position(desk: Desk, game: str, seat: int | None) -> object:
    _, session = _open(desk, game)
    situation = session.situation(_viewer(session, seat))
    return {"situation": desk.games["hololive"].normalize(document.from_data(situation))}


def _step_json(desk: Desk, step: Step) -> object:
    fields = ("kind", "rule", "text", "note", "depth", "player", "card")
    return worded({key: value for key in fields if (value := getattr(step, key)) is not None}, desk.lang)


def _viewer(session: Session, seat: int | None) -> int:
    """Against the computer, the person. On one screen, nobody until the one to decide has sat down."""
    if session.agents[1] is not None:
        return 0
    return seat if seat is not None and seat == session.to_decide else SPECTATOR


def _move(desk: Desk, game: str, revision: int, move: Callable[[Session], None]) -> dict[str, Any]:
    current, session = _open(desk, game)
    if revision != current:
        raise Refusal(409, MOVED_ON)
    del _at_hand[game, revision]
    move(session)
    _shelf(desk).replace(game, revision, session.save())
    _at_hand[game, revision + 1] = session
    return {"revision": revision + 1}


def _open(desk: Desk, game: str) -> tuple[int, Session]:
    revision, saved = _shelf(desk).get(game)
    if (game, revision) not in _at_hand:
        if len(_at_hand) >= _MOST_AT_HAND:
            del _at_hand[next(iter(_at_hand))]
        session = Session.load(saved, catalogue(desk))
        session.advance()
        _at_hand[game, revision] = session
    return revision, _at_hand[game, revision]


def _shelf(desk: Desk) -> Shelf:
    return Shelf(desk.settings.saved_games)
