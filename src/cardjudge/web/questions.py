"""The jobs that rule on a question."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from cardjudge.intake import document, files
from cardjudge.intake.errors import InputError
from cardjudge.intake.node import Node
from cardjudge.judge.examples import examples, official_rulings
from cardjudge.judge.line import conclude
from cardjudge.judge.outcome import Outcome, worded
from cardjudge.judge.ruleset import GAMES
from cardjudge.judge.ruling import Ruling, rule
from cardjudge.judge.situation import Situation, read_situation
from cardjudge.kernel.text import Text
from cardjudge.web.branches import following, played
from cardjudge.web.faces import cards_in, faces
from cardjudge.web.links import Shared, read_link, write_link
from cardjudge.web.pictures import slim
from cardjudge.web.worker import Desk
from cardjudge.web.writing import to_yaml

Choices = Sequence[int | None]


def rule_on(desk: Desk, body: bytes, all_outcomes: bool) -> object:
    """What `cardjudge rule - --json` prints."""
    situation = read_situation(document.parse(files.decode(body)), desk.games)
    return rule(situation, all_outcomes=all_outcomes).to_json(desk.lang)


def study_example(desk: Desk, name: str) -> object:
    """`name` is only ever looked up among those that come with the package."""
    path = examples().get(name) or official_rulings().get(name)
    if path is None:
        raise InputError(Text("There is no such example.", "その例はありません。"))
    return study(desk, document.load(path).plain(), ())


def study_link(desk: Desk, link: str) -> object:
    return study(desk, *read_link(link))


def study_text(desk: Desk, text: str) -> object:
    """As `study`, with the lines of the text as it was typed."""
    try:
        written = document.parse(text)
    except InputError as error:
        return {**_NOTHING, "text": text, "error": _error_json(desk, error)}
    return {**_study(desk, written, ()), "text": text}


def study(desk: Desk, situation: Mapping[str, Any], choices: Choices) -> object:
    """All that the page shows of a question. A situation that cannot be ruled on can still be edited."""
    found = _study(desk, document.from_data(situation), choices)
    names = {face["id"]: face["name"] for face in found["cards"]}
    found["text"] = to_yaml(found["situation"] or situation, names)
    if found["error"] is not None:  # find its line in that text
        try:
            rule(read_situation(document.parse(found["text"]), desk.games), ask=following(choices))
        except InputError as error:
            found["error"] = _error_json(desk, error)
    return found


_NOTHING: Mapping[str, object] = {
    **dict.fromkeys(("situation", "link", "error", "outcome", "markdown")),
    **dict.fromkeys(("choices", "cards", "unread"), ()),
}


def _study(desk: Desk, written: Node, choices: Choices) -> dict[str, Any]:
    found: dict[str, Any] = dict(_NOTHING)
    situation = draft = None
    try:
        situation = read_situation(written, desk.games)
        found.update(_ruling(desk, situation, choices))
    except InputError as error:
        found["error"] = _error_json(desk, error)
    with suppress(InputError):  # the judge has given the better message
        game = situation.game if situation else desk.games[(written.get("game") or written).one_of(GAMES)]
        draft = game.normalize(written, situation.table if situation else None)
    if draft is not None:
        boards = [draft, *((found["outcome"] or {}).get(key) for key in ("start", "end"))]
        found.update(situation=draft, cards=faces(desk, draft["game"], cards_in(boards, game.card_keys)))
    if written.is_mapping:
        shared = {key: value for key, value in (draft or written.plain()).items() if key != "expect"}
        found["link"] = write_link(Shared(shared, found["choices"]))
    return found


def _ruling(desk: Desk, situation: Situation, choices: Choices) -> dict[str, Any]:
    """hololive's is stepped through, so it has a picture for each step. Magic's has only the last."""
    is_stepped = situation.game_name == "hololive"
    line = conclude(situation, played(situation, choices, len(situation.actions), pictures=is_stepped))
    ruling = Ruling(situation, Outcome(line, situation.table))
    data = ruling.to_json(desk.lang, detail=True)
    outcome = data["outcomes"][0]
    if is_stepped:
        outcome.update({key: slim(outcome[key]) for key in ("pictures", "start", "end")})
    else:
        outcome["end"] = worded(line.table.picture(), desk.lang)
    taken = [None if each.assumed else each.taken for each in line.decisions if each.fork.is_open]
    while taken and taken[-1] is None:
        taken.pop()
    markdown = ruling.to_markdown(desk.lang)
    return {"outcome": outcome, "unread": data["unread"], "markdown": markdown, "choices": taken}


def _error_json(desk: Desk, error: InputError) -> object:
    return {"line": error.line, "text": error.text.render(desk.lang)}
