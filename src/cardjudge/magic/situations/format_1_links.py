"""A format-1 share link counts the open decisions of its day. Those that came later must be passed over."""

from collections.abc import Sequence
from typing import Final

from cardjudge.judge.table import Question

_LATER_RULES: Final = ("401.4", "404.3", "508.", "509.1c", "608.2f", "615.7", "701.24a", "702.47a")
_LATER_TO_STOP: Final = ("601.2b", "701.59a", "702.122a")  # an optional cost, or paying more than enough


def former_choices(question: Question) -> Sequence[int] | None:
    """See `Question.former`."""
    if question.former is not None:
        return question.former
    rule, choices = question.rule, question.choices
    if rule.startswith(_LATER_RULES) or question.steps_only or question.ways not in (0, len(choices)):
        return ()
    if rule == "616.1" and ("life gained" in question.text.en or "exiles" in question.text.en):
        return ()
    if rule in _LATER_TO_STOP and any(choice.declines for choice in choices):
        return ()
    if rule == "601.2b" and (values := [choice.words for choice in choices])[0]:  # X, from 0 to 5
        return [values.index((str(x),)) if (str(x),) in values else -1 for x in range(6)]
    return None
