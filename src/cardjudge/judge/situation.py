"""Reading a situation: the keys that both games share. The game reads the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from cardjudge.intake import limits
from cardjudge.intake.files import unreadable
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.answers import ANSWER_KEYS, Answers, read_answers
from cardjudge.judge.card_source import CardSource
from cardjudge.judge.keys import ANY, WORD, Keys, KeyTable, Kind, ListOf, Number, Spell
from cardjudge.judge.ruleset import GAMES, Ruleset, about, open_game
from cardjudge.judge.table import Table
from cardjudge.kernel.text import Text, joined

FORMAT: Final = 1
SHARED_KEYS: Final = {
    "game": ANY,
    "format": Number(1, FORMAT).as_written(),
    "title": WORD.as_written(),
    "title_ja": WORD.described("Shown in place of the title in Japanese.").as_written(),
    "source": Kind(type=["string", "number"], description="The rule or ruling behind the question."),
    "do": ListOf(ANY, limits.ACTIONS),
    "expect": ANY,
}


@dataclass(frozen=True, slots=True)
class Action:
    """One entry of `do`."""

    written: Node
    answers: Answers


@dataclass(frozen=True, slots=True)
class Situation:
    """A rules question, read and ready to play. Playing it never changes it."""

    game_name: str
    game: Ruleset
    title: Text | None
    source: str | None
    table: Table
    actions: tuple[Action, ...]
    expect: Node | None
    written: Node


class Games:
    """The games with the `--cards` data, each opened once, when a situation first needs it."""

    def __init__(self, cards: Sequence[Path] = (), **sources: Sequence[CardSource[Any]]) -> None:
        """`sources` are more cards, under the name of their game."""
        for path in cards:
            try:
                path.stat()
            except (OSError, ValueError) as error:
                raise unreadable(path, error) from None
        self._cards = tuple(cards)
        self._sources = sources
        self._opened: dict[str, Ruleset] = {}

    def __getitem__(self, name: str) -> Ruleset:
        if name not in self._opened:
            self._opened[name] = open_game(name, (*self._cards, *self._sources.get(name, ())))
        return self._opened[name]


def read_situation(document: Node, cards: Sequence[Path] | Games = ()) -> Situation:
    """The situation in `document`, or `InputError`. To read many, pass the same `Games` each time."""
    if not document.is_mapping:
        starts = (Text('"game: {name}"', "「game: {name}」", name=name) for name in GAMES)
        cause = Text(
            "This is not a situation. One starts with {starts}.",
            "状況ファイルではありません。{starts}から書き始めてください。",
        )
        document.fail(cause(starts=joined(starts, last_en=" or ", ja="か")))
    _check_format(document.get("format"))
    games, written = cards if isinstance(cards, Games) else Games(cards), document.get("game")
    names = GAMES if written is None else [game_named(written)]  # if it is missing, it may be misspelt
    boards = {key: kind for name in names for key, kind in games[name].keys.board.kinds.items()}
    fields = Keys({**SHARED_KEYS, **boards}, required=["game"]).read(document)
    game, actions = games[names[0]], fields.each("do")
    table = game.read(document.without(SHARED_KEYS), [each.without(ANSWER_KEYS) for each in actions])
    return Situation(
        game_name=names[0],
        game=game,
        title=title_of(document),
        source=_free_text(fields.get("source")),
        table=table,
        actions=tuple(Action(each, read_answers(each, table)) for each in actions),
        expect=fields.get("expect"),
        written=document,
    )


def game_named(node: Node) -> str:
    """The one of `GAMES` that it means."""
    word = fold(node.text())
    named = (name for name in GAMES if word not in GAMES and word in map(fold, about(name).other_names))
    return next(named, None) or node.one_of(GAMES)


def normal_situation(game: str, keys: KeyTable, written: Node, spell: Spell) -> dict[str, Any]:
    """For `Ruleset.normalize`. What an action's words mean is settled in play, so they stay as written."""
    action = {
        key: ANY for kinds in (ANSWER_KEYS, *(each.kinds for each in keys.actions.values())) for key in kinds
    }
    whole = Keys({**SHARED_KEYS, **keys.board.kinds, "do": ListOf(Keys(action), limits.ACTIONS)})
    return {"game": game} | whole.read_among_others(written).normal(spell) | {"game": game}


def title_of(document: Node) -> Text | None:
    """`title` and `title_ja`. Each stands in for the other."""
    english, japanese = _free_text(document.get("title")), _free_text(document.get("title_ja"))
    either = english or japanese
    return None if either is None else Text(either, japanese or either)


def _check_format(version: Node | None) -> None:
    """Asked before all else, since a newer format's keys would otherwise be called typing errors."""
    if version is not None and version.integer(1) > FORMAT:
        newer = Text(
            "This file is in format {found}, but this cardjudge reads up to {known}. Update cardjudge.",
            "このファイルの形式は {found} ですが、対応は {known} までです。cardjudge を更新してください。",
        )
        version.fail(newer(found=version.integer(1), known=FORMAT))


def _free_text(node: Node | None) -> str | None:
    return None if node is None else ", ".join(each.text() for each in node.items()) or None
