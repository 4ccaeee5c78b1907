"""The requests that rule on a question."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from cardjudge.intake import document, files
from cardjudge.intake.errors import InputError
from cardjudge.intake.node import Node
from cardjudge.judge.examples import examples, official_rulings
from cardjudge.judge.line import conclude
from cardjudge.judge.outcome import Outcome, worded
from cardjudge.judge.ruleset import GAMES, about
from cardjudge.judge.ruling import Ruling, rule
from cardjudge.judge.situation import Situation, read_situation
from cardjudge.kernel.text import Text
from cardjudge.service.branches import following, played
from cardjudge.service.card_json import cards_in, cards_json
from cardjudge.service.context import Context
from cardjudge.service.links import Shared, read_link, write_link
from cardjudge.service.to_yaml import to_yaml

Choices = Sequence[int | None]


def rule_on(
    context: Context, text: str = "", content: bytes | None = None, all_outcomes: bool = False
) -> object:
    """What `cardjudge rule - --json` prints."""
    text = text if content is None else files.decode(content)

    def ruled(written: Node) -> object:
        return rule(read_situation(written, context.games), all_outcomes=all_outcomes).to_json(context.lang)

    with suppress(InputError):  # only the slower reader gives the line of a fault
        return ruled(document.parse_json(text))
    return ruled(document.parse(text))


def study(
    context: Context,
    situation: Mapping[str, Any] | None = None,
    choices: Choices = (),
    text: str | None = None,
    link: str | None = None,
    example: str | None = None,
) -> object:
    """All that the page shows of a question, which is given in one of four ways."""
    if text is not None:
        return _study_text(context, text)
    if link is not None:
        return _study_data(context, *read_link(link, context.games))
    if example is None:
        return _study_data(context, situation or {}, choices)
    path = examples().get(example) or official_rulings().get(example)  # it never becomes a path itself
    if path is None:
        raise InputError(Text("There is no such example.", "その例はありません。"))
    return _study_data(context, document.load(path).plain(), ())


def _study_text(context: Context, text: str) -> object:
    """With the lines of the text as it was typed."""
    try:
        written = document.parse(text)
    except InputError as error:
        return {**_NOTHING, "text": text, "error": _error_json(context, error)}
    return {**_study(context, written, ()), "text": text}


def _study_data(context: Context, situation: Mapping[str, Any], choices: Choices) -> object:
    """A situation that cannot be ruled on can still be edited."""
    found = _study(context, document.from_data(situation), choices)
    shown = found["situation"] or situation
    game = next((name for name in GAMES if name == shown.get("game")), None)
    numbered = found["cards"] if game and context.page(game).card_number else ()
    names = {card["id"]: card["name"] for card in numbered}
    found["text"] = to_yaml(shown, names, about(game).label_keys if game else ())
    if found["error"] is not None:  # find its line in that text
        try:
            rule(read_situation(document.parse(found["text"]), context.games), ask=following(choices))
        except InputError as error:
            found["error"] = _error_json(context, error)
    return found


_NOTHING: Mapping[str, object] = {
    **dict.fromkeys(("situation", "link", "error", "outcome", "markdown")),
    **dict.fromkeys(("choices", "cards", "unread"), ()),
}


def _study(context: Context, written: Node, choices: Choices) -> dict[str, Any]:
    found: dict[str, Any] = dict(_NOTHING)
    situation = normal = None
    try:
        situation = read_situation(written, context.games)
        found.update(_ruling(context, situation, choices))
    except InputError as error:
        found["error"] = _error_json(context, error)
    with suppress(InputError):  # the judge has given the better message
        game = situation.game if situation else context.games[(written.get("game") or written).one_of(GAMES)]
        normal = game.normalize(written, situation.table if situation else None)
    if normal is not None:
        boards = [normal, *((found["outcome"] or {}).get(key) for key in ("start", "end"))]
        found.update(
            situation=normal, cards=cards_json(context, normal["game"], cards_in(boards, game.card_keys))
        )
    if written.is_mapping:
        shared = {key: value for key, value in (normal or written.plain()).items() if key != "expect"}
        found["link"] = write_link(Shared(shared, found["choices"]))
    return found


def _ruling(context: Context, situation: Situation, choices: Choices) -> dict[str, Any]:
    page = context.page(situation.game_name)
    line = conclude(situation, played(situation, choices, len(situation.actions), pictures=page.is_stepped))
    ruling = Ruling(situation, Outcome(line, situation.table))
    data = ruling.to_json(context.lang, detail=True)
    outcome = data["outcomes"][0]
    if page.is_stepped:
        outcome.update({key: page.slim(outcome[key]) for key in ("pictures", "start", "end")})
    else:
        outcome["end"] = worded(line.table.picture(), context.lang)
    taken = [None if each.assumed else each.taken for each in line.decisions if each.fork.is_open]
    while taken and taken[-1] is None:
        taken.pop()
    markdown = ruling.to_markdown(context.lang)
    return {"outcome": outcome, "unread": data["unread"], "markdown": markdown, "choices": taken}


def _error_json(context: Context, error: InputError) -> object:
    return {"line": error.line, "text": error.text.render(context.lang)}
