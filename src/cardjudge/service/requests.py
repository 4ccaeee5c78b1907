"""The table of requests, and the one entry point."""

import base64
import re
from collections.abc import Callable
from inspect import signature
from typing import Any, Final, TypeAlias

from cardjudge.intake import document, limits
from cardjudge.intake.node import Node
from cardjudge.judge.examples import examples
from cardjudge.judge.ruleset import GAMES
from cardjudge.kernel.text import Text
from cardjudge.service import branches, candidates, card_json, gallery, matches, questions
from cardjudge.service.context import Context
from cardjudge.service.refusals import Refusal, Reply

_Reader: TypeAlias = Callable[[Node], Any]

_NO_SUCH_REQUEST: Final = Text("There is no such request.", "そのリクエストはありません。")


def _text(node: Node) -> str:
    """With its spaces and blank lines, so that its lines keep their numbers."""
    return node.value if isinstance(node.value, str) else node.text()


def _like(pattern: str, wanted: Text) -> _Reader:
    cause = Text('"{key}" must be {wanted}.', "「{key}」には{wanted}を指定してください。", wanted=wanted)
    return lambda node: (
        _text(node) if re.fullmatch(pattern, _text(node), re.DOTALL) else node.fail(cause(key=node.key))
    )


def _bytes(node: Node) -> bytes:
    """A file, in whatever encoding it was saved."""
    try:
        return base64.b64decode(node.text())
    except ValueError:
        node.fail(Text('"{key}" must be base64.', "「{key}」は base64 で指定してください。", key=node.key))


def _mapping(node: Node) -> dict[str, Any]:
    node.entries()
    return dict(node.plain())


def _list(read: _Reader, most: int) -> _Reader:
    return lambda node: [read(each) for each in node.items(most)]


def _seat(node: Node) -> int:
    return node.integer(0, 1)


_query: Final = _like(".{0,100}", Text("100 characters at most", "100文字以内の語句"))
_choices: Final = _list(lambda node: None if node.is_null else node.integer(), limits.DECISIONS)
_QUESTION: Final = {"situation": _mapping, "choices": _choices}
_FILE: Final[dict[str, _Reader]] = {"text": _text, "content": _bytes}
_GAME: Final = {"game": _like("[0-9A-Za-z]{1,64}", Text("a game's id", "対戦の ID "))}
_SEATED: Final = {**_GAME, "seat": _seat}

REQUESTS: Final[dict[str, tuple[Callable[..., object], dict[str, _Reader]]]] = {
    "rule": (questions.rule_on, {**_FILE, "all_outcomes": Node.flag}),
    "study": (questions.study, {**_QUESTION, "text": _text, "link": _text, "example": _text}),
    "branch": (branches.branch, {**_QUESTION, "decision": Node.integer, "choice": Node.integer}),
    "outcomes": (branches.tree, {"situation": _mapping, "loosen": Node.flag}),
    "next": (candidates.next_actions, {**_QUESTION, "proposed": _mapping}),
    "cards": (
        card_json.search,
        {"game": lambda node: node.one_of(GAMES), "query": _query, "kinds": _list(_query, 10)},
    ),
    "gallery": (gallery.classics, {}),
    "rulings": (gallery.rulings, {"query": _query, "most": Node.integer}),
    "starters": (matches.starters, {}),
    "deck": (matches.check_deck, _FILE),
    "game/start": (matches.start, {"decks": _list(_text, 2), "computer": lambda node: node, "first": _seat}),
    "game/show": (matches.show, {**_SEATED, "most": lambda node: node.integer(1)}),
    "game/answer": (matches.answer, {**_GAME, "revision": Node.integer, "choice": Node.integer}),
    "game/undo": (matches.undo, {**_GAME, "revision": Node.integer, "agreed": _list(_seat, 2)}),
    "game/why": (matches.why, {**_SEATED, "step": Node.integer}),
    "game/position": (matches.position, _SEATED),
    "game/forget": (matches.forget, _GAME),
}
"""Each has a function, and a reader for each of its parameters. One with a default may be absent or null."""
_REQUIRED: Final = {
    name: [
        key for key, each in signature(work).parameters.items() if key in keys and each.default is each.empty
    ]
    for name, (work, keys) in REQUESTS.items()
}


def call(context: Context, name: str, request: object) -> Reply:
    """The answer to a request in JSON data, or its refusal. It never raises."""
    try:
        if name not in REQUESTS:
            raise Refusal(404, _NO_SUCH_REQUEST)
        (work, readers), required = REQUESTS[name], _REQUIRED[name]
        values = {}
        for key, node in document.from_data(request).mapping(readers, required).items():
            if not node.is_null:
                values[key] = readers[key](node)
            elif key in required:
                node.fail(Text('"{key}" is missing.', "「{key}」の指定が必要です。", key=key))
        return Reply(200, work(context, **values))
    except Exception as error:
        return Refusal.of(error).reply(context.lang)


def warm_up(context: Context) -> None:
    """Load the code and the cards, so that nobody's first click waits for them."""
    for game, example in dict(name.split("/") for name in examples()).items():
        call(context, "cards", {"game": game, "query": "a"})
        call(context, "study", {"example": f"{game}/{example}"})
        call(context, "next", {"situation": {"game": game}})
    call(context, "starters", {})
