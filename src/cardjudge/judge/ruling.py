"""A situation in, a ruling out."""

from collections.abc import Sequence
from typing import Any

from cardjudge.judge.explore import explore, follow
from cardjudge.judge.garbage import seldom_collecting
from cardjudge.judge.line import Chooser, Fork
from cardjudge.judge.outcome import Outcome, worded
from cardjudge.judge.situation import FORMAT, Situation
from cardjudge.judge.table import Unread
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Lang, Text


class Ruling:
    """The answer to a situation: one line of play, or every distinct outcome."""

    def __init__(self, situation: Situation, outcomes: Sequence[Outcome], *, all_outcomes: bool) -> None:
        self.game: str = situation.game_name
        self.title: Text | None = situation.title
        self.source: str | None = situation.source
        self.outcomes: Sequence[Outcome] = outcomes
        self.all_outcomes = all_outcomes
        self.unread: Sequence[Unread] = tuple(dict.fromkeys(u for each in outcomes for u in each.unread))
        """Card text that was not understood. If there is any, the ruling may be wrong."""

    @seldom_collecting()
    def to_json(self, lang: Lang = "en", *, detail: bool = False) -> dict[str, Any]:
        """The ruling as the situation format gives it. `detail` is for cardjudge's own fronts."""
        return {
            "format": FORMAT,
            "game": self.game,
            **({"title": worded(self.title, lang), "source": self.source} if detail else {}),
            "unread": [{"card": each.card, "text": each.text} for each in self.unread],
            "outcomes": [each.to_json(lang, detail=detail) for each in self.outcomes],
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
        return Ruling(situation, explore(situation), all_outcomes=True)
    given = iter(choices)

    def choose(fork: Fork, steps: Sequence[Step]) -> int | None:
        index = next(given, None)
        if index is None:
            return ask(fork, steps) if ask else None
        if index not in fork.allowed:
            cause = Text("There is no choice {n} here: {question}", "選択肢 {n} はありません：{question}")
            situation.written.fail(cause(n=index, question=fork.question.text))
        return index

    return Ruling(situation, [follow(situation, choose, pictures=pictures)], all_outcomes=False)
