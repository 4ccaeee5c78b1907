"""The public API. The models only describe it: the judge reads the situation and writes the ruling."""

from typing import Annotated, Any, Final, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from cardjudge.intake import limits
from cardjudge.kernel.text import Text
from cardjudge.web import questions
from cardjudge.web.asking import Ask
from cardjudge.web.describing import JAPANESE, described

router = APIRouter()


def _field(en: str, ja: str, *, default: object = ...) -> Any:
    return Field(default, **described(en, ja))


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
    game: Literal["hololive", "magic"]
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
        n=limits.REQUEST_SECONDS,
    ),
    503: Text("The server is busy. Try again.", "サーバーが混み合っています。もう一度お試しください。"),
}
_RESPONSES: Final[dict[int | str, dict[str, Any]]] = {
    200: {JAPANESE: "裁定。「その行動はできない」も裁定の1つです。"},
    **{
        status: {"model": Refused, "description": text.render("en"), JAPANESE: text.render("ja")}
        for status, text in _REFUSALS.items()
    },
}
_EXAMPLE: Final = {"game": "magic", "battlefield": ["Forest", "Urborg, Tomb of Yawgmoth", "Blood Moon"]}
_BODY: Final = {"schema": {"$ref": "#/components/schemas/Situation"}, "example": _EXAMPLE}


@router.post(
    "/rule",
    summary="Rule on a situation",
    operation_id="rule",
    response_model=Ruling,
    response_description="The ruling. That an action is illegal is a ruling too.",
    responses=_RESPONSES,
    openapi_extra={
        JAPANESE: "状況を JSON または YAML で受け取り、「cardjudge rule --json」と同じ内容を返します。",
        "requestBody": {"required": True, "content": {"application/json": _BODY}},
    },
)
async def rule(
    request: Request,
    ask: Ask,
    every: Annotated[
        bool,
        Query(
            alias="all",
            **described(
                "Every distinct outcome, not one line of play.",
                "1通りの進行ではなく、すべての分岐を返します。",
            ),
        ),
    ] = False,
) -> Response:
    """Takes a situation as JSON or YAML, and returns what "cardjudge rule --json" prints."""
    return await ask(questions.rule_on, await request.body(), every)
