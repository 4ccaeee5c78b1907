"""Whole games and their decks. All that leaves here is told for one viewer, so it hides what it must."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from cardjudge.intake import document, files, limits
from cardjudge.intake.errors import InputError
from cardjudge.intake.node import Node
from cardjudge.judge.outcome import worded
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text
from cardjudge.play.page import Session
from cardjudge.service.card_json import cards_in, cards_json
from cardjudge.service.context import Context
from cardjudge.service.refusals import Refusal

_NO_SUCH_GAME: Final = Text("This server has no such game.", "この対戦はサーバーに保存されていません。")
_MOVED_ON: Final = Text(
    "The game has moved on, perhaps in another window.",
    "対戦はすでに先へ進んでいます（別の画面で操作された可能性があります）。",
)
_MOST_AT_HAND: Final = 8


def starters(context: Context) -> object:
    decks, cards = zip(
        *(context.play.deck(name, context.lang) for name in context.play.starters), strict=True
    )
    return {"decks": decks, "cards": cards_json(context, context.played, cards)}


def check_deck(context: Context, text: str = "", content: bytes | None = None) -> object:
    text = text if content is None else files.decode(content, limit=limits.DECK_BYTES)
    deck, card = context.play.deck(text, context.lang)
    return {"deck": deck, "cards": cards_json(context, context.played, [card])}


def start(
    context: Context, decks: Sequence[str], computer: Node | None = None, first: int | None = None
) -> object:
    if len(decks) != len(PLAYER_NAMES):
        raise InputError(
            Text('"decks" must have one for each player.', "「decks」には各プレイヤーのデッキが必要です。")
        )
    session = context.play.new(decks, computer.one_of(context.play.computers) if computer else None, first)
    return {"game": context.store.add(session.save())}


def forget(context: Context, game: str) -> object:
    context.store.remove(game)
    return {}


def show(context: Context, game: str, seat: int | None = None, most: int = 200) -> object:
    """The game for whoever is at the screen, with its last `most` steps."""
    revision, session = _open(context, game)
    viewer = _viewer(context, session, seat)
    steps = session.steps(viewer)
    prompt = session.prompt() if viewer == session.to_decide else None
    shown = {
        "revision": revision,
        "computer": session.agents[1],
        "viewer": None if viewer == context.play.spectator else PLAYER_NAMES[viewer],
        "to_decide": None if session.to_decide is None else PLAYER_NAMES[session.to_decide],
        "picture": context.page(context.played).slim(worded(session.picture(viewer), context.lang)),
        "prompt": worded(prompt, context.lang),
        "result": worded(session.outcome(), context.lang),
        "warnings": worded(session.warnings, context.lang),
        "can_undo": session.can_undo,
        "is_quiet": session.is_quiet,
        "earlier": max(len(steps) - most, 0),
        "steps": [_step_json(context, step) for step in steps[-most:]],
    }
    named = cards_in(
        [shown["picture"], shown["prompt"]], (*context.games[context.played].card_keys, "looking_at")
    )
    return {**shown, "cards": cards_json(context, context.played, named)}


def answer(context: Context, game: str, revision: int, choice: int) -> object:
    return _move(context, game, revision, lambda session: session.answer(choice))


def undo(context: Context, game: str, revision: int, agreed: Sequence[int] = ()) -> object:
    return _move(context, game, revision, lambda session: session.undo(agreed))


def why(context: Context, game: str, step: int, seat: int | None = None) -> object:
    """A step, with those that it is a part of, those that it is made of, and the cards behind them."""
    _, session = _open(context, game)
    steps = session.steps(_viewer(context, session, seat))
    if step >= len(steps):
        raise InputError(Text("There is no such step.", "その処理はありません。"))
    around: list[Step] = [steps[step]]
    for each in reversed(steps[:step]):
        if each.depth < around[0].depth:
            around.insert(0, each)
    end = next((at for at in range(step + 1, len(steps)) if steps[at].depth <= steps[step].depth), len(steps))
    return {
        "steps": [_step_json(context, each) for each in (*around, *steps[step + 1 : end])],
        "asked": len(around) - 1,
        "cards": cards_json(context, context.played, (each.card for each in reversed(around) if each.card)),
    }


def position(context: Context, game: str, seat: int | None = None) -> object:
    _, session = _open(context, game)
    situation = session.situation(_viewer(context, session, seat))
    return {"situation": context.games[context.played].normalize(document.from_data(situation))}


def _step_json(context: Context, step: Step) -> object:
    fields = ("kind", "rule", "text", "note", "depth", "player", "card")
    return worded({key: value for key in fields if (value := getattr(step, key)) is not None}, context.lang)


def _viewer(context: Context, session: Session, seat: int | None) -> int:
    """Against the computer, the person. On one screen, nobody until the one to decide has sat down."""
    if session.agents[1] is not None:
        return 0
    return seat if seat is not None and seat == session.to_decide else context.play.spectator


def _move(context: Context, game: str, revision: int, move: Callable[[Session], None]) -> dict[str, Any]:
    current, session = _open(context, game)
    if revision != current:
        raise Refusal(409, _MOVED_ON)
    del context.at_hand[game, revision]
    move(session)
    if not context.store.replace(game, revision, session.save()):
        raise Refusal(409, _MOVED_ON)
    context.at_hand[game, revision + 1] = session
    return {"revision": revision + 1}


def _open(context: Context, game: str) -> tuple[int, Session]:
    if (kept := context.store.get(game)) is None:
        raise Refusal(404, _NO_SUCH_GAME)
    revision, saved = kept
    if (game, revision) not in context.at_hand:
        if len(context.at_hand) >= _MOST_AT_HAND:
            del context.at_hand[next(iter(context.at_hand))]
        session = context.play.load(saved)
        session.advance()
        context.at_hand[game, revision] = session
    return revision, context.at_hand[game, revision]
