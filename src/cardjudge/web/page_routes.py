"""The routes that only the page uses. They are private, and may change with it."""

from typing import Annotated, Any, Literal, TypeAlias

from fastapi import APIRouter, Response
from pydantic import Base64Bytes, BaseModel, Field

from cardjudge.intake import limits
from cardjudge.web import branches, candidates, decks, faces, gallery, matches, questions
from cardjudge.web.asking import Ask

router = APIRouter()

Index: TypeAlias = Annotated[int, Field(ge=0, le=limits.NUMBER)]
Seat: TypeAlias = Literal[0, 1] | None
Query: TypeAlias = Annotated[str, Field(max_length=100)]


class Question(BaseModel):
    situation: dict[str, Any] = {}
    choices: list[Index | None] = Field([], max_length=limits.DECISIONS)


class Study(Question):
    """The question, or else one of the ways to name it."""

    text: str | None = None
    link: str | None = None
    example: str | None = None


@router.post("/study")
async def study(ask: Ask, body: Study) -> Response:
    if body.text is not None:
        return await ask(questions.study_text, body.text)
    if body.link is not None:
        return await ask(questions.study_link, body.link)
    if body.example is not None:
        return await ask(questions.study_example, body.example)
    return await ask(questions.study, body.situation, body.choices)


class Branch(Question):
    decision: Index
    choice: Index


@router.post("/branch")
async def branch(ask: Ask, body: Branch) -> Response:
    return await ask(branches.branch, body.situation, body.choices, body.decision, body.choice)


class Outcomes(Question):
    loosen: bool = False


@router.post("/outcomes")
async def outcomes(ask: Ask, body: Outcomes) -> Response:
    return await ask(branches.tree, body.situation, body.loosen)


class Next(Question):
    proposed: dict[str, Any] | None = None


@router.post("/next")
async def next_actions(ask: Ask, body: Next) -> Response:
    return await ask(candidates.next_actions, body.situation, body.choices, body.proposed)


class CardSearch(BaseModel):
    game: Literal["hololive", "magic"]
    query: Query
    kinds: list[Query] = Field([], max_length=10)


@router.post("/cards")
async def cards(ask: Ask, body: CardSearch) -> Response:
    return await ask(faces.search, body.game, body.query, body.kinds)


@router.post("/gallery")
async def classics(ask: Ask) -> Response:
    return await ask(gallery.classics)


class RulingSearch(BaseModel):
    query: Query
    most: Index


@router.post("/rulings")
async def rulings(ask: Ask, body: RulingSearch) -> Response:
    return await ask(gallery.rulings, body.query, body.most)


@router.post("/starters")
async def starters(ask: Ask) -> Response:
    return await ask(decks.starters)


class DeckList(BaseModel):
    text: str = ""
    content: Base64Bytes | None = None
    """A file's bytes, in whatever encoding it was saved."""


@router.post("/deck")
async def deck(ask: Ask, body: DeckList) -> Response:
    if body.content is not None:
        return await ask(decks.check_file, body.content)
    return await ask(decks.check_text, body.text)


class NewGame(BaseModel):
    decks: list[str] = Field(min_length=2, max_length=2, examples=[["hSD01", "hSD02"]])
    computer: Literal["random", "greedy", "search"] | None
    first: Seat = None


@router.post("/game/start")
async def start(ask: Ask, body: NewGame) -> Response:
    return await ask(matches.start, body.decks, body.computer, body.first)


class AtGame(BaseModel):
    game: str = Field(pattern="^[0-9A-Za-z]{1,64}$")
    seat: Seat = None


class Look(AtGame):
    most: int = Field(200, ge=1, le=limits.NUMBER)


@router.post("/game/show")
async def show(ask: Ask, body: Look) -> Response:
    return await ask(matches.show, body.game, body.seat, body.most)


class Change(AtGame):
    revision: Index


class Undo(Change):
    agreed: list[Literal[0, 1]] = Field([], max_length=2)


@router.post("/game/undo")
async def undo(ask: Ask, body: Undo) -> Response:
    return await ask(matches.undo, body.game, body.revision, body.agreed)


class Move(Change):
    choice: Index


@router.post("/game/answer")
async def answer(ask: Ask, body: Move) -> Response:
    return await ask(matches.answer, body.game, body.revision, body.choice)


class Why(AtGame):
    step: Index


@router.post("/game/why")
async def why(ask: Ask, body: Why) -> Response:
    return await ask(matches.why, body.game, body.seat, body.step)


@router.post("/game/position")
async def position(ask: Ask, body: AtGame) -> Response:
    return await ask(matches.position, body.game, body.seat)


@router.post("/game/forget")
async def forget(ask: Ask, body: AtGame) -> Response:
    return await ask(matches.forget, body.game)
