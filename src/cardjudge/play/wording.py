"""The pending decision in words."""

from cardjudge.judge.table import Choice, Question
from cardjudge.kernel.text import Text
from cardjudge.play import options
from cardjudge.play.hidden import Position


def question(position: Position) -> Question:
    pending = position.pending
    assert pending is not None
    choices = tuple(Choice(Text(key, key)) for key in options.keys(position.state, pending))
    return Question(Text(pending.kind, pending.kind), "", choices)
