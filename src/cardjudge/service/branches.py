"""Taking the other branch of a decision, and the tree of all branches."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, Final

from cardjudge.intake import document
from cardjudge.intake.errors import InputError
from cardjudge.judge.answers import ANSWER_KEYS
from cardjudge.judge.line import Chooser, Decided, Fork, Line, advance
from cardjudge.judge.outcome import Outcome, worded
from cardjudge.judge.ruling import rule
from cardjudge.judge.situation import Situation, read_situation
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Lang, Text
from cardjudge.service.context import Context

_MOST_LEAVES: Final = 300
_NO_SUCH_BRANCH: Final = Text(
    "That choice is not open at this point.", "この場面では、その選択はできません。"
)


def following(choices: Sequence[int | None]) -> Chooser:
    """Answers the open decisions in turn. A choice that no longer fits is assumed, and shows as such."""
    given = iter(choices)

    def choose(fork: Fork, steps: Sequence[Step]) -> int | None:
        index = next(given, None)
        return index if index in fork.allowed else None

    return choose


def played(
    situation: Situation, choices: Sequence[int | None], actions: int, *, pictures: bool = False
) -> Line:
    """The line after that many actions, or as far as it gets. Unlike a ruling, it gives the table."""
    line, choose = Line(situation.table, pictures=() if pictures else None), following(choices)
    while line.stage <= actions and not line.is_finished(situation):
        line = advance(situation, line, choose)
    return line


def branch(
    context: Context,
    situation: dict[str, Any],
    decision: int,
    choice: int,
    choices: Sequence[int | None] = (),
) -> object:
    """The question in which `decision` goes another way, and all else goes as before where it can.

    If the situation itself fixed that decision, its action's answers become choices.
    """
    before = rule(read_data(context, situation), ask=following(choices)).outcomes[0].decisions
    if decision >= len(before):
        raise InputError(_NO_SUCH_BRANCH)
    if choice not in before[decision].fork.allowed:
        situation = _loosened(situation, [before[decision].fork.action])
    past, future = list(before[:decision]), list(before[decision + 1 :])
    turned = False

    def choose(fork: Fork, steps: Sequence[Step]) -> int | None:
        nonlocal turned
        if turned:
            return _as_before(fork, future)
        if any(_is_same(fork, each.fork) for each in past) or not _is_same(fork, before[decision].fork):
            return _as_before(fork, past)
        turned = choice in fork.allowed
        return choice if turned else None

    after = rule(read_data(context, situation), ask=choose).outcomes[0].decisions
    if not turned:
        raise InputError(_NO_SUCH_BRANCH)
    taken = [None if each.assumed else each.taken for each in after if each.fork.is_open]
    return {"situation": situation, "choices": taken}


def _as_before(fork: Fork, earlier: list[Decided]) -> int | None:
    """What was chosen when the same was asked before. That answer, and those before it, are then spent."""
    for position, each in enumerate(earlier):
        if _is_same(fork, each.fork):
            del earlier[: position + 1]
            return None if each.assumed or each.taken not in fork.allowed else each.taken
    return None


def _is_same(one: Fork, other: Fork) -> bool:
    return one.action == other.action and _words(one) == _words(other)


def _words(fork: Fork) -> list[str]:
    return [str(fork.question.text), *(str(choice.text) for choice in fork.question.choices)]


def tree(context: Context, situation: dict[str, Any], loosen: bool = False) -> object:
    """Every distinct outcome, under the decisions that lead to it."""
    written = _loosened(situation, None) if loosen else situation
    ruling = rule(read_data(context, written), all_outcomes=True)
    boards = {
        board: number for number, board in enumerate(dict.fromkeys(o.board for o in ruling.outcomes), 1)
    }
    shown = ruling.outcomes[:_MOST_LEAVES]
    disputed = {
        step.note.render(context.lang): step.rule
        for each in ruling.outcomes
        for step in each.steps
        if step.note
    }
    return {
        "situation": written,
        "outcomes": len(ruling.outcomes),
        "shown": len(shown),
        "boards": len(boards),
        "unread": worded(ruling.unread, context.lang),
        "unexplored": worded(ruling.unexplored, context.lang),
        "disputed": [{"note": note, "rule": number} for note, number in disputed.items()],
        "root": _Tree(boards, context.lang).grow(shown, 0),
    }


class _Tree:
    def __init__(self, boards: dict[Any, int], lang: Lang) -> None:
        self._boards = boards
        self._lang = lang

    def grow(self, outcomes: Sequence[Outcome], depth: int) -> dict[str, Any]:
        """`outcomes` agree on their first `depth` open decisions."""
        path = list(_open(outcomes[0]))
        if depth == len(path):
            return self._leaf(outcomes[0])
        fork = path[depth].fork
        if path[depth].taken == fork.question.covers:  # the search's way to put it off, and no branch
            return self.grow(outcomes, depth + 1)
        groups: dict[int, list[Outcome]] = {}
        for outcome in outcomes:
            groups.setdefault(list(_open(outcome))[depth].taken, []).append(outcome)
        choices = worded([choice.text for choice in fork.question.choices], self._lang)
        return {
            "question": fork.question.text.render(self._lang),
            "rule": fork.question.rule,
            "player": fork.player,
            "branches": [
                {"choice": choices[index], "next": self.grow(groups[index], depth + 1)}
                for index in sorted(groups)
            ],
            "others": [choices[index] for index in fork.allowed if index not in groups],
        }

    def _leaf(self, outcome: Outcome) -> dict[str, Any]:
        return {
            "board": self._boards[outcome.board],
            "answer": worded(outcome.answer, self._lang),
            "illegal": worded(outcome.illegal, self._lang),
            "disputed": any(step.note for step in outcome.steps),
            "choices": [each.taken for each in _open(outcome)],
        }


def _open(outcome: Outcome) -> Iterator[Decided]:
    return (each for each in outcome.decisions if each.fork.is_open)


def read_data(context: Context, written: object) -> Situation:
    return read_situation(document.from_data(written), context.games)


def _loosened(written: dict[str, Any], actions: Collection[int] | None) -> dict[str, Any]:
    """Without the answers that `actions` (from 1), or all, carry."""
    listed = document.from_data(written).get("do")
    if listed is None:
        return written
    loose = [
        (action.without(ANSWER_KEYS) if actions is None or number in actions else action).plain()
        for number, action in enumerate(listed.items(), 1)
    ]
    return {**written, "do": loose}
