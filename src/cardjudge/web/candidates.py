"""What could be done next on a question's final board, and why the rest cannot."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Final

from cardjudge.hololive.situations.next_actions import NextAction
from cardjudge.hololive.situations.table import HololiveTable
from cardjudge.intake import document, limits
from cardjudge.intake.errors import InputError
from cardjudge.judge.line import advance
from cardjudge.judge.outcome import worded
from cardjudge.judge.situation import Situation, read_situation
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.magic.rules.casting import activated_abilities
from cardjudge.magic.situations.table import MagicTable
from cardjudge.magic.text import describe
from cardjudge.web.branches import following, played
from cardjudge.web.faces import cards_in, faces
from cardjudge.web.worker import Desk

_NO_WORDS: Final = Text("", "")
_GOALS: Final = ("combat", "second_main", "end", "main")
_TOO_LATE: Final = Text(
    "Nothing can follow an illegal action or the end of the game.",
    "できない行動やゲームの終了のあとには、行動を追加できません。",
)

Proposal = tuple[dict[str, Any], Text]


def next_actions(
    desk: Desk, written: dict[str, Any], choices: Sequence[int | None], proposed: dict[str, Any] | None
) -> object:
    """The game's own candidates, or only the `proposed` action."""
    situation = read_situation(document.from_data(written), desk.games)
    line = played(situation, choices, len(situation.actions))
    table = line.table
    if line.illegal is not None or table.over:
        raise InputError(_TOO_LATE)
    if proposed is not None:
        found = _tried(desk, situation, choices, [(proposed, _NO_WORDS)])
    elif isinstance(table, HololiveTable):
        found = list(table.next_actions())
    else:
        assert isinstance(table, MagicTable)
        room = limits.ACTIONS - len(situation.actions)
        found = _tried(desk, situation, choices, list(_magic_proposals(table))[:room])
    candidates = [
        {
            "action": each.action,
            "text": each.text,
            "illegal": each.illegal and {"rule": each.illegal.rule, "text": each.illegal.text},
        }
        for each in found
    ]
    cards = faces(
        desk, situation.game_name, cards_in([each.action for each in found], situation.game.card_keys)
    )
    return {"candidates": worded(candidates, desk.lang), "cards": cards}


def _tried(
    desk: Desk, before: Situation, choices: Sequence[int | None], proposals: Sequence[Proposal]
) -> list[NextAction]:
    """Each is read as one more action of the situation, and played straight after the real ones."""
    listed = [*(each.written.plain() for each in before.actions), *(action for action, _ in proposals)]
    written = {**before.written.without(["do"]).plain(), "do": listed}
    situation = read_situation(document.from_data(written), desk.games)
    line = played(situation, choices, len(before.actions))
    found = []
    for stage, (action, text) in enumerate(proposals, line.stage):
        illegal = advance(situation, replace(line, stage=stage), following(())).illegal
        found.append(NextAction(action, text, Illegal(illegal.rule, illegal.text) if illegal else None))
    return found


def _magic_proposals(table: MagicTable) -> Iterator[Proposal]:
    """Spells and combat are too many to list: the page proposes those one at a time."""
    game = table.game
    for id_ in game.permanents:
        for number, each in enumerate(activated_abilities(game.traits(id_)), 1):
            action: dict[str, Any] = {"activate": game.label(id_)}
            yield action | ({"ability": number} if number > 1 else {}), describe(each.held.ability)
    yield from (({"go_to": goal}, _NO_WORDS) for goal in _GOALS)
