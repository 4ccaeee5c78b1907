"""One way in which a situation can end."""

import copy
import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any, Final

from cardjudge.judge.line import Chooser, Decided, IllegalAction, Line, Picture, advance, conclude
from cardjudge.judge.situation import Situation
from cardjudge.judge.table import Grid, Table, Unread
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Lang, Text

FORMAT_KINDS: Final = (
    *("arts", "cast", "bloom", "standby", "ability", "replace", "roll", "damage", "heal"),
    *("down", "dies", "life", "lose", "layer", "skip"),
)
"""The kinds of step that the situation format defines. Only these make two outcomes distinct."""
STEP_FACTS: Final = ("kind", "rule", "player", "card", "ability", "target", "amount", "layer", "reason")
_NESTED: Final = (dict, list)


class Outcome:
    """The steps of one line of play, and the board that they leave."""

    def __init__(self, line: Line, start: Table) -> None:
        self._line = line
        self._start = start
        self.steps: Sequence[Step] = line.table.log.steps
        self.state: dict[str, Any] = line.table.state()
        """`winner`, `A`, `B` and every label, as the situation format gives them."""
        self.illegal: IllegalAction | None = line.illegal
        self.decisions: Sequence[Decided] = line.decisions
        self.remarks: Sequence[Text] = line.remarks
        """What the file gave in vain: a pick or die that was not used, actions after the game's end."""
        self.pictures: Sequence[Picture] | None = line.pictures

    @cached_property
    def answer(self) -> Sequence[Text]:
        """What has come of the board, most important first."""
        return self._line.table.answer(self._start, self.steps)

    @cached_property
    def grids(self) -> Sequence[Grid]:
        return self._line.table.grids()

    @cached_property
    def unread(self) -> Sequence[Unread]:
        return (*self._line.table.unread(), *self._line.unread)

    @cached_property
    def board(self) -> Hashable:
        """Equal for two outcomes that end alike, by whatever steps."""
        illegal = self.illegal and (self.illegal.action, self.illegal.rule)
        return illegal, json.dumps(unordered(self.state), sort_keys=True)

    @cached_property
    def identity(self) -> bytes:
        """Equal for two outcomes that the format does not count as distinct."""
        return digest((self.board, history(self.steps)))

    def reached_by(self, steps: list[Step], decisions: list[Decided], remarks: list[Text]) -> "Outcome":
        """The same final board, after another line of play."""
        twin = copy.copy(self)
        twin.steps, twin.decisions, twin.remarks = steps, (*decisions,), (*remarks,)
        if history(steps) != history(self.steps):
            del twin.identity
        return twin

    def turns_on(self, decided: Decided) -> bool:
        """False of the order in which cards went into a hidden pile, if they never came out."""
        question = decided.fork.question
        if decided.taken == question.covers:
            return False
        return not question.hides_order or question.batch is not None or shows_order(self.steps)

    def to_json(
        self, lang: Lang = "en", *, detail: bool = False, worded_steps: dict[int, Any] | None = None
    ) -> dict[str, Any]:
        """As the situation format gives it. `detail` adds what a front needs to draw it and to branch.

        Outcomes share many steps. With the same `worded_steps`, they share those steps' JSON too.
        """
        known = {} if worded_steps is None or detail else worded_steps
        known.update(
            (id(step), step_json(step, lang, detail)) for step in self.steps if id(step) not in known
        )
        data: dict[str, Any] = {
            "illegal": self.illegal and _present(worded(self.illegal, lang)),
            "steps": [known[id(step)] for step in self.steps],
            "state": self.state,
        }
        if detail:
            for number, each in enumerate(self.decisions):
                at = each.fork.step  # an illegal action's steps are undone, and its decisions are not
                if at < len(self.steps) and self.steps[at].kind == "choice":
                    data["steps"][at]["details"]["decision"] = number
            data["answer"] = worded(self.answer, lang)
            data["grids"] = worded(self.grids, lang)
            data["decisions"] = [_decision_json(each, lang) for each in self.decisions]
            if self.pictures is not None:
                data["pictures"] = worded(self.pictures, lang)
                data["start"] = worded(self._start.picture(), lang)
                data["end"] = worded(self._line.table.picture(), lang)
        if self.remarks or detail:
            data["remarks"] = [{"text": remark.render(lang)} for remark in self.remarks]
        return data


def follow(situation: Situation, choose: Chooser, *, pictures: bool = False) -> Outcome:
    """The one line that `choose` takes."""
    line = Line(situation.table, pictures=() if pictures else None)
    while not line.is_finished(situation):
        line = advance(situation, line, choose)
    return Outcome(conclude(situation, line), situation.table)


def digest(plain: object) -> bytes:
    return blake2b(repr(plain).encode(errors="surrogatepass"), digest_size=16).digest()


def history(steps: Iterable[Step]) -> tuple[Hashable, ...]:
    """Equal for two lines whose steps of the format's kinds are the same."""
    return tuple(
        (s.kind, s.rule, s.player, s.card, s.ability, s.target, s.amount, s.layer, s.reason)
        for s in steps
        if s.kind in FORMAT_KINDS
    )


def shows_order(steps: Iterable[Step]) -> bool:
    """Whether cards that a player put in order in a hidden pile came out of it again."""
    return any(step.details.get("shows_order") for step in steps)


def unordered(value: Any) -> Any:
    """A part of a state with its lists sorted: the format compares them in any order."""
    if isinstance(value, dict):
        return {key: unordered(each) if isinstance(each, _NESTED) else each for key, each in value.items()}
    return sorted(value, key=str) if isinstance(value, list) else value


def worded(value: object, lang: Lang) -> Any:
    """JSON data from dataclasses, mappings and sequences, with each `Text` in `lang`."""
    if isinstance(value, Text):
        return value.render(lang)
    if isinstance(value, Mapping):
        return {key: worded(each, lang) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [worded(each, lang) for each in value]
    if is_dataclass(value):
        return {each.name: worded(getattr(value, each.name), lang) for each in fields(value)}
    return value


def step_json(step: Step, lang: Lang, detail: bool) -> dict[str, Any]:
    data = {key: getattr(step, key) for key in STEP_FACTS}
    data.update(text=step.text.render(lang), note=worded(step.note, lang), depth=step.depth)
    if step.details.get("assumed"):
        data["assumed"] = True
    if detail:
        data["details"] = worded(step.details, lang)
    return _present(data)


def _decision_json(decided: Decided, lang: Lang) -> dict[str, Any]:
    fork = decided.fork
    return {
        "text": fork.question.text.render(lang),
        "rule": fork.question.rule,
        "player": fork.player,
        "action": fork.action,
        "step": fork.step,
        "choices": [choice.text.render(lang) for choice in fork.question.choices],
        "allowed": list(fork.allowed),
        "open": fork.is_open,
        "taken": decided.taken,
        "assumed": decided.assumed,
    }


def _present(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None}
