"""A Magic situation as the judge's `Table`."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple

from cardjudge.intake import limits
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.table import Grid, Question, Unread
from cardjudge.kernel.decision import Decision, Flow
from cardjudge.kernel.steps import Log, Step
from cardjudge.kernel.text import Text
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.layers.effort import TooMuchWork
from cardjudge.magic.narration.continuous import log_layers
from cardjudge.magic.narration.headline import grids_of, headline
from cardjudge.magic.narration.picture import picture_of, state_of
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.stack import settle
from cardjudge.magic.rules.unread_text import look_over
from cardjudge.magic.situations.actions import WrittenAction, with_suspect
from cardjudge.magic.situations.as_entered import choose_on_entering
from cardjudge.magic.situations.board import BoardReader
from cardjudge.magic.situations.format_1_links import former_choices
from cardjudge.magic.situations.verbs import VERBS
from cardjudge.magic.situations.why_not_offered import why_not_offered
from cardjudge.magic.situations.words import Words


@contextmanager
def _within_reach(node: Node, game: MagicGame | None = None) -> Iterator[None]:
    try:
        yield
    except TooMuchWork:
        text = Text(
            "This is too much to work out. Leave out the permanents and actions that do not matter.",
            "計算量が多すぎます。質問に関係のないパーマネントや行動を減らしてください。",
        )
        node.fail(text if game is None else with_suspect(text, game))


class _Situation(NamedTuple):
    """What all the copies of a table share."""

    board: Node
    actions: Sequence[WrittenAction]
    reserved: frozenset[str]
    undecided: Sequence[int]
    words: Words


class MagicTable:
    def __init__(self, situation: _Situation, game: MagicGame) -> None:
        self.situation = situation
        self.game = game

    @property
    def log(self) -> Log:
        return self.game.log

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def work(self) -> int:
        return self.game.effort.spent

    def copy(self) -> MagicTable:
        return MagicTable(self.situation, self.game.copy())

    def settle(self) -> Flow[None]:
        self.game.given.reserved = self.situation.reserved
        with _within_reach(self.situation.board):
            for id_ in self.situation.undecided:
                yield from choose_on_entering(self.game, id_)
            yield from settle(self.game)

    def act(self, index: int) -> Flow[None]:
        action = self.situation.actions[index]
        with _within_reach(action.node, self.game):
            yield from action.play(self.game, self.situation.reserved, VERBS[action.verb])

    def conclude(self) -> None:
        with _within_reach(self.situation.board):
            look_over(self.game, at_end=True)
            log_layers(self.game)

    def question(self, decision: Decision) -> Question:
        question: Question = decision.about
        former = former_choices(question)
        return question if former is question.former else replace(question, former=former)

    def knows(self, word: str) -> bool:
        return self.situation.words.knows(word)

    def vocabulary(self) -> Sequence[str]:
        return self.situation.words.names

    def why_not_offered(self, word: str, since: int) -> tuple[str, Text] | None:
        return why_not_offered(self.game, self.situation.words.cards, word, since)

    def state(self) -> dict[str, Any]:
        return state_of(self.game)

    def expected(self, key: str, word: Node) -> str:
        return self.situation.words.expected(key, word)

    def fingerprint(self) -> Hashable:
        return self.game.state.fingerprint(), repr(self.game.given)

    def answer(self, start: MagicTable, steps: Sequence[Step]) -> Sequence[Text]:
        return headline(self.game, start.game)

    def grids(self) -> Sequence[Grid]:
        return grids_of(self.game)

    def unread(self) -> Sequence[Unread]:
        return [Unread(card.en, text) for card, text in self.game.state.doubts]

    def picture(self) -> Mapping[str, object]:
        return picture_of(self.game)


def read_table(catalogue: Catalogue, board: Node, nodes: Sequence[Node]) -> MagicTable:
    taken: set[str] = set()
    later = frozenset(label.text() for node in nodes if (label := node.get("as")) is not None)
    reader = BoardReader(catalogue, taken, later)
    with _within_reach(board):
        game = reader.read(board)
    actions = [WrittenAction(catalogue, node, taken) for node in nodes]
    for action, plays in zip(actions, accumulate(each.times for each in actions), strict=True):
        if plays > limits.PLAYS:
            cause = Text(
                "With `times`, there are more than {n} actions.",
                "times を含めると、行動が上限の{n}回を超えます。",
            )
            action.node.fail(cause(n=limits.PLAYS))
    for action in actions:
        action.finish_reading(game)
    cards = [obj.card for obj in game.state.objects.values()]
    for action in actions:
        cards += filter(None, (action.card, *(action.how.splice or () if action.how else ())))
    game.cards = [card for card in cards if card.name]
    words = Words(catalogue, list(dict.fromkeys(cards)), [*game.state.labels, *later])
    for name in (name for action in actions for name in action.names):
        if fold(name.text()) not in ("a", "b") and not words.knows(name.text()):
            name.unknown(Text("label", "ラベル"), words.names)
    return MagicTable(_Situation(board, actions, later, reader.undecided, words), game)
