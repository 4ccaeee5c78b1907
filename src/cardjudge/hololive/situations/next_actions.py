"""What the turn player could do next, as entries of `do`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.narration.actions import frame_of, word_action
from cardjudge.hololive.narration.names import spelling
from cardjudge.hololive.rules import layers, main_step, performance, picking
from cardjudge.hololive.rules.main_step import Action
from cardjudge.hololive.rules.state import GameState
from cardjudge.hololive.situations.actions import WrittenAction, read_actions
from cardjudge.hololive.situations.labels import Labels
from cardjudge.hololive.situations.legality import NO_FIRST_PERFORMANCE, ActionFinder
from cardjudge.intake.document import from_data
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text


@dataclass(frozen=True, slots=True)
class NextAction:
    action: dict[str, Any]
    text: Text
    illegal: Illegal | None


def next_actions(labels: Labels, catalogue: Catalogue) -> list[NextAction]:
    """The legal actions, then those that a player might try in vain, each with its reason.

    In the main step an Arts is judged on the board as it is, without what the step's end would set off.
    """
    game = labels.game
    if game.winner is not None:
        return []
    actions = list(_candidates(game))
    entries = [_entry(labels, action) for action in actions]
    written_actions = read_actions([from_data(entry) for entry in entries], labels, catalogue)
    found = [
        NextAction(entry, word_action(labels, action), _refusal(ActionFinder(labels, catalogue), written))
        for action, entry, written in zip(actions, entries, written_actions, strict=True)
    ]
    if game.step == "main" and game.turn > 1:
        found.append(NextAction({"go_to": "performance"}, word_action(labels, main_step.PASS), None))
    found.append(NextAction({"go_to": "main"}, Text("End the turn", "ターンを終了する"), None))
    return sorted(found, key=lambda each: each.illegal is not None)


def _candidates(game: GameState) -> Iterator[Action]:
    player = game.players[game.turn_player]
    for holomem in filter(None, (player.center, player.collab)):
        for index, (arts, card) in enumerate(layers.arts_of(game, holomem)):
            if not performance.targets(performance.arts_frame(game, holomem, arts, card)):
                yield "arts", holomem.id, index, None
            yield from (("arts", holomem.id, index, h.id) for h in game.players[1 - game.turn_player].stage)
    if game.step != "main":
        return
    for card in picking.distinct(game, player.hand, []):
        printed = game.cards[card]
        if printed.placeable:
            yield "place", card
        elif printed.type == "holomem":
            yield from (("bloom", card, h.id) for h in player.stage if h.printed.names & printed.names)
        elif printed.type == "support":
            holders = [h.id for h in player.stage] if printed.attachable else [None]
            yield from (("support", card, holder) for holder in holders)
    for kind in ("collab", "baton_pass"):
        yield from ((kind, holomem.id) for holomem in player.stage if holomem.at == "back")
    yield from (("activate", f.card, f.power.index) for f in main_step.activated_abilities(game) if f.power)


def _entry(labels: Labels, action: Action) -> dict[str, Any]:
    game, kind = labels.game, action[0]

    def label(holomem: int | None) -> str | None:
        return None if holomem is None else labels.label(game.holomem(holomem))

    def card(card: int) -> str:
        return next(iter(labels.labels_of(card)), None) or spelling(game.cards[card].card)

    if kind == "arts":
        entry = {kind: frame_of(game, action).name, "by": label(action[1]), "target": label(action[3])}
    elif kind in ("collab", "baton_pass"):
        entry = {kind: label(action[1])}
    elif kind != "activate":
        entry = {kind: card(action[1]), "onto": label(action[2]) if kind != "place" else None}
    elif (frame := frame_of(game, action)).card == game.players[game.turn_player].oshi:
        entry = {"skill": frame.name}
    else:
        entry = {kind: frame.name or card(frame.card), "by": label(frame.this.id if frame.this else None)}
    return {key: value for key, value in entry.items() if value is not None}


def _refusal(finder: ActionFinder, written: WrittenAction) -> Illegal | None:
    """Asked of the finder, so that the reason is the one that a ruling would give."""
    if written.verb == "arts" and finder.game.turn == 1:
        return NO_FIRST_PERFORMANCE
    try:
        next(finder.action(written), None)
    except Illegal as refusal:
        return refusal
    return None
