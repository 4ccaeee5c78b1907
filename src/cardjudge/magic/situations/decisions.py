"""Decisions as the judge needs them."""

from cardjudge.judge.table import Choice, Question
from cardjudge.kernel.decision import Decision
from cardjudge.magic.rules.asking import Ask
from cardjudge.magic.situations.format_1_links import former_choices


def question(decision: Decision) -> Question:
    ask: Ask = decision.about
    choices = tuple(Choice(*option) for option in ask.options)
    return Question(
        ask.text,
        ask.rule,
        choices,
        ask.default,
        ask.about,
        beyond=ask.beyond,
        is_die=decision.kind == "die",
        ways=ask.ways,
        batch=ask.batch,
        covers=ask.covers,
        steps_only=ask.steps_only,
        quiet=ask.quiet,
        former=former_choices(ask),
        hides_order=ask.hides_order,
        moot=ask.moot,
    )
