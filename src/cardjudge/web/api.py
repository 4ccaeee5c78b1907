"""The routes. The models only describe the public one: the service reads requests and writes replies."""

import base64
from typing import Annotated, Any, Final, Literal, TypeAlias

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from cardjudge.intake import limits
from cardjudge.judge.ruleset import GAMES
from cardjudge.kernel.text import Lang, Text
from cardjudge.service.refusals import encode
from cardjudge.web import worker
from cardjudge.web.guards import respond

_JAPANESE: Final = "x-description-ja"
"""OpenAPI has room for one description, so the Japanese goes in an extension."""

router = APIRouter()


def _described(en: str, ja: str) -> dict[str, Any]:
    return {"description": en, "json_schema_extra": {_JAPANESE: ja}}


def _field(en: str, ja: str, *, default: object = ...) -> Any:
    return Field(default, **_described(en, ja))


_Language: TypeAlias = Annotated[Lang, Query(**_described("The language of all wording.", "文言の言語。"))]


class Step(BaseModel):
    kind: str = _field(
        "Such as arts, standby, ability, damage, down, layer or skip.",
        "arts、standby、ability、damage、down、layer、skip など。",
    )
    rule: str = _field("Its number in the game's rule book.", "総合ルールの番号。")
    text: str
    depth: int = _field("How deep it is nested under earlier steps.", "前の処理に対する入れ子の深さ。")
    player: str | None = _field(
        "Who controls the source.", "発生源をコントロールするプレイヤー。", default=None
    )
    card: str | None = _field(
        "A hololive number or an English Magic name.",
        "ホロライブのカード番号、またはマジックの英語名。",
        default=None,
    )
    ability: str | None = None
    target: str | None = _field("A label.", "ラベル。", default=None)
    amount: int | None = None
    layer: str | None = None
    reason: str | None = _field(
        "For its place in a layer: timestamp, cda or dependency.",
        "種類別の中での順序の理由：timestamp、cda、dependency。",
        default=None,
    )
    note: str | None = _field(
        "How official sources disagree about this step.",
        "この処理について、公式の資料が食い違っている点。",
        default=None,
    )
    assumed: bool = _field(
        "The situation left this decision open.", "状況に指定がなく、仮定した選択。", default=False
    )


class Illegal(BaseModel):
    action: int = _field("From 1. Play stops before it.", "1から数えます。処理はその直前で止まります。")
    rule: str
    text: str


class Outcome(BaseModel):
    illegal: Illegal | None
    steps: list[Step]
    state: dict[str, Any] = _field(
        "The final board: winner, A, B and every label.", "最終盤面：winner、A、B と各ラベル。"
    )


class Unread(BaseModel):
    card: str
    text: str


class Unexplored(BaseModel):
    rule: str
    text: str


class Ruling(BaseModel):
    format: Literal[1]
    game: str = Field(json_schema_extra={"enum": [*GAMES]})
    unread: list[Unread] = _field(
        "Card text that was not understood. If any, the ruling may be wrong.",
        "解釈できなかったテキスト。あれば、裁定は誤っている可能性があります。",
    )
    outcomes: list[Outcome]
    complete: bool = _field(
        "False if a search for all outcomes left branches out.", "調べていない分岐が残っていれば false。"
    )
    unexplored: list[Unexplored]


class Fault(BaseModel):
    file: None
    line: int | None = _field("Of the request's body.", "リクエスト本文の行番号。")
    text: str


class Refused(BaseModel):
    format: Literal[1]
    error: Fault


_REFUSALS: Final = {
    403: Text(
        "The Host or Origin header is not this server's.",
        "Host または Origin ヘッダーが、このサーバーのものではありません。",
    ),
    413: Text("The body is over {n} KiB.", "本文が{n} KiBを超えています。", n=limits.FILE_BYTES // 1024),
    422: Text(
        "The situation cannot be read, is past a limit, or takes over {n} seconds.",
        "状況を読み取れない、上限を超えている、または{n}秒以内に終わりません。",
        n=limits.QUESTION_SECONDS,
    ),
    503: Text("The server is busy. Try again.", "サーバーが混み合っています。もう一度お試しください。"),
}
_RESPONSES: Final[dict[int | str, dict[str, Any]]] = {
    200: {_JAPANESE: "裁定。「その行動はできない」も裁定の1つです。"},
    **{
        status: {"model": Refused, "description": text.render("en"), _JAPANESE: text.render("ja")}
        for status, text in _REFUSALS.items()
    },
}
_EXAMPLE: Final = {"game": "magic", "battlefield": ["Forest", "Urborg, Tomb of Yawgmoth", "Blood Moon"]}
_BODY: Final = {"schema": {"$ref": "#/components/schemas/Situation"}, "example": _EXAMPLE}


@router.post(
    "/api/rule",
    summary="Rule on a situation",
    operation_id="rule",
    response_model=Ruling,
    response_description="The ruling. That an action is illegal is a ruling too.",
    responses=_RESPONSES,
    openapi_extra={
        _JAPANESE: "状況を JSON または YAML で受け取り、「cardjudge rule --json」と同じ内容を返します。",
        "requestBody": {"required": True, "content": {"application/json": _BODY}},
    },
)
async def rule(
    request: Request,
    every: Annotated[
        bool,
        Query(
            alias="all",
            **_described(
                "Every distinct outcome, not one line of play.",
                "1通りの進行ではなく、すべての分岐を返します。",
            ),
        ),
    ] = False,
    lang: _Language = "en",
) -> Response:
    """Takes a situation as JSON or YAML, and returns what "cardjudge rule --json" prints."""
    body = encode({"content": base64.b64encode(await request.body()).decode(), "all_outcomes": every})
    return respond(*await request.app.state.pool.run(worker.answer, "rule", body, lang))


@router.post("/page/{name:path}", include_in_schema=False)
async def page(request: Request, name: str, lang: _Language = "en") -> Response:
    """Any of the service's requests. They are private to the page, and may change with it."""
    return respond(*await request.app.state.pool.run(worker.answer, name, await request.body(), lang))
