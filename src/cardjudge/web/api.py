"""The public API. The models only describe it: the judge reads the situation and writes the ruling."""

from typing import Annotated, Any, Final, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from cardjudge.intake import limits
from cardjudge.web import questions
from cardjudge.web.asking import Ask

router = APIRouter()


class Step(BaseModel):
    kind: str = Field(description="Such as arts, standby, ability, damage, down, layer or skip.")
    rule: str = Field(description="Its number in the game's rule book.")
    text: str
    depth: int = Field(description="How deep it is nested under earlier steps.")
    player: str | None = Field(None, description="Who controls the source.")
    card: str | None = Field(None, description="A hololive number or an English Magic name.")
    ability: str | None = None
    target: str | None = Field(None, description="A label.")
    amount: int | None = None
    layer: str | None = None
    reason: str | None = Field(None, description="For its place in a layer: timestamp, cda or dependency.")
    note: str | None = Field(None, description="How official sources disagree about this step.")
    assumed: bool = Field(False, description="The situation left this decision open.")


class Illegal(BaseModel):
    action: int = Field(description="From 1. Play stops before it.")
    rule: str
    text: str


class Outcome(BaseModel):
    illegal: Illegal | None
    steps: list[Step]
    state: dict[str, Any] = Field(description="The final board: winner, A, B and every label.")


class Unread(BaseModel):
    card: str
    text: str


class Ruling(BaseModel):
    format: Literal[1]
    game: Literal["hololive", "magic"]
    unread: list[Unread] = Field(
        description="Card text that was not understood. If any, the ruling may be wrong."
    )
    outcomes: list[Outcome]


class Fault(BaseModel):
    file: None
    line: int | None = Field(description="Of the request's body.")
    text: str


class Refused(BaseModel):
    format: Literal[1]
    error: Fault


_REFUSALS: Final = {
    403: "The Host or Origin header is not this server's.",
    413: f"The body is over {limits.FILE_BYTES // 1024} KiB.",
    422: f"The situation cannot be read, is past a limit, or takes over {limits.REQUEST_SECONDS} seconds.",
    503: "The server is busy. Try again.",
}
_EXAMPLE: Final = {"game": "magic", "battlefield": ["Forest", "Urborg, Tomb of Yawgmoth", "Blood Moon"]}
_BODY: Final = {"schema": {"$ref": "#/components/schemas/Situation"}, "example": _EXAMPLE}


@router.post(
    "/rule",
    summary="Rule on a situation",
    operation_id="rule",
    response_model=Ruling,
    response_description="The ruling. That an action is illegal is a ruling too.",
    responses={status: {"model": Refused, "description": text} for status, text in _REFUSALS.items()},
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": _BODY}}},
)
async def rule(
    request: Request,
    ask: Ask,
    every: Annotated[
        bool, Query(alias="all", description="Every distinct outcome, not one line of play.")
    ] = False,
) -> Response:
    """Takes a situation as JSON or YAML, and returns what "cardjudge rule --json" prints."""
    return await ask(questions.rule_on, await request.body(), every)
