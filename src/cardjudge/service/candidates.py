"""What could be done next on a question's final board, and why the rest cannot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final

from cardjudge.intake import limits
from cardjudge.intake.errors import InputError
from cardjudge.judge.line import advance
from cardjudge.judge.outcome import worded
from cardjudge.judge.page import Candidate
from cardjudge.judge.situation import Situation
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.service.branches import following, played, read_data
from cardjudge.service.card_json import cards_in, cards_json
from cardjudge.service.context import Context

_TOO_LATE: Final = Text(
    "Nothing can follow an illegal action or the end of the game.",
    "できない行動やゲームの終了のあとには、行動を追加できません。",
)


def next_actions(
    context: Context,
    situation: dict[str, Any],
    choices: Sequence[int | None] = (),
    proposed: dict[str, Any] | None = None,
) -> object:
    """The game's own candidates, or only the `proposed` action."""
    read = read_data(context, situation)
    line = played(read, choices, len(read.actions))
    if line.illegal is not None or line.table.over:
        raise InputError(_TOO_LATE)
    tried, room = partial(_tried, context, read, choices), limits.ACTIONS - len(read.actions)
    if proposed is None:
        found = context.page(read.game_name).next_actions(line.table, lambda listed: tried(listed[:room]))
    else:
        found = tried([Candidate(proposed)])
    named = cards_in([each.action for each in found], read.game.card_keys)
    listed = [
        {
            "action": each.action,
            "text": each.text,
            "illegal": (no := each.illegal) and {"rule": no.rule, "text": no.text},
        }
        for each in found
    ]
    return {"candidates": worded(listed, context.lang), "cards": cards_json(context, read.game_name, named)}


def _tried(
    context: Context, before: Situation, choices: Sequence[int | None], proposals: Sequence[Candidate]
) -> list[Candidate]:
    """Each is read as one more action of the situation, and played straight after the real ones."""
    listed = [*(each.written.plain() for each in before.actions), *(each.action for each in proposals)]
    situation = read_data(context, {**before.written.without(["do"]).plain(), "do": listed})
    line = played(situation, choices, len(before.actions))
    found = []
    for stage, each in enumerate(proposals, line.stage):
        illegal = advance(situation, replace(line, stage=stage), following(())).illegal
        found.append(replace(each, illegal=Illegal(illegal.rule, illegal.text) if illegal else None))
    return found
