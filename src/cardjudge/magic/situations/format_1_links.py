"""A format-1 share link counts the open decisions of its day. Those that came later must be passed over."""

from collections.abc import Sequence
from typing import Final

from cardjudge.magic.rules.asking import Ask

_LATER_RULES: Final = ("401.4", "404.3", "508.", "509.1c", "608.2f", "615.7", "701.24a", "702.47a")
_LATER_TO_STOP: Final = ("601.2b", "701.59a", "702.122a")  # an optional cost, or paying more than enough


def former_choices(ask: Ask) -> Sequence[int] | None:
    """See `Question.former`."""
    if ask.former is not None:
        return ask.former
    if ask.rule.startswith(_LATER_RULES) or ask.steps_only or ask.ways not in (0, len(ask.options)):
        return ()
    if ask.rule == "616.1" and ("life gained" in ask.text.en or "exiles" in ask.text.en):
        return ()
    if ask.rule in _LATER_TO_STOP and any(option.declines for option in ask.options):
        return ()
    if ask.rule == "601.2b" and (values := [option.words for option in ask.options])[0]:  # X, from 0 to 5
        return [values.index((str(x),)) if (str(x),) in values else -1 for x in range(6)]
    return None
