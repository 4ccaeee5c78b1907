"""A situation in, a ruling out."""

from collections.abc import Sequence
from typing import Any

from cardjudge.intake import limits
from cardjudge.judge.explore import Findings, explore
from cardjudge.judge.garbage import seldom_collecting
from cardjudge.judge.line import Chooser, Fork
from cardjudge.judge.outcome import Outcome, follow, worded
from cardjudge.judge.situation import FORMAT, Situation
from cardjudge.judge.table import Unread
from cardjudge.judge.unexplored import Unexplored
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Lang, Text


class Ruling:
    """The answer to a situation: one line of play, or every distinct outcome."""

    def __init__(self, situation: Situation, found: Outcome | Findings) -> None:
        self.all_outcomes = isinstance(found, Findings)
        found = found if isinstance(found, Findings) else Findings([found], [], [*found.unread])
        self.game: str = situation.game_name
        self.title: Text | None = situation.title
        self.source: str | None = situation.source
        self.outcomes: Sequence[Outcome] = found.outcomes
        self.unread: Sequence[Unread] = tuple(dict.fromkeys(found.unread))
        """Card text that was not understood. If there is any, the ruling may be wrong."""
        self.unexplored: Sequence[Unexplored] = found.unexplored
        """The branches that a search for all outcomes could not walk."""

    @property
    def complete(self) -> bool:
        return not self.unexplored

    @seldom_collecting()
    def to_json(self, lang: Lang = "en", *, detail: bool = False) -> dict[str, Any]:
        """The ruling as the situation format gives it. `detail` is for cardjudge's own fronts."""
        steps: dict[int, Any] = {}
        return {
            "format": FORMAT,
            "game": self.game,
            **({"title": worded(self.title, lang), "source": self.source} if detail else {}),
            "unread": [{"card": each.card, "text": each.text} for each in self.unread],
            "outcomes": [each.to_json(lang, detail=detail, worded_steps=steps) for each in self.outcomes],
            "complete": self.complete,
            "unexplored": worded(self.unexplored, lang),
        }

    def to_markdown(self, lang: Lang = "en") -> str:
        """The ruling as a page to share."""
        from cardjudge.judge.markdown import markdown
        from cardjudge.judge.wording import word_ruling

        return markdown(word_ruling(self), lang)


def rule(
    situation: Situation,
    *,
    all_outcomes: bool = False,
    choices: Sequence[int] = (),
    ask: Chooser | None = None,
    pictures: bool = False,
) -> Ruling:
    """Every outcome, or one line of play.

    In one line the open decisions take `choices` in turn, then what `ask` says, and otherwise their
    defaults. `pictures` records the board at each of its steps.
    """
    if all_outcomes:
        found = explore(situation)
        most = limits.OUTCOMES_OF_A_PART if found.unexplored else None
        return Ruling(situation, found._replace(outcomes=found.outcomes[:most]))
    given = iter(choices)

    def choose(fork: Fork, steps: Sequence[Step]) -> int | None:
        index = next(given, None)
        if index is None:
            return ask(fork, steps) if ask else None
        if index not in fork.allowed:
            cause = Text("There is no choice {n} here: {question}", "選択肢 {n} はありません：{question}")
            situation.written.fail(cause(n=index, question=fork.question.text))
        return index

    return Ruling(situation, follow(situation, choose, pictures=pictures))
