"""Which moves the rules allow: onto the stage (4.6.2.1), attaching (5.17), Blooming (8.3), moving (5.29)."""

from typing import Final

from cardjudge.hololive.rules import evaluate, layers
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.state import STAGE_LIMIT, GameState, Holomem
from cardjudge.hololive.vocabulary.modifiers import MayBloom

_BLOOMS_ONTO: Final = {"1st": ("debut", "1st"), "2nd": ("1st", "2nd")}  # 8.3.3


def room_on_stage(game: GameState, player: int) -> int:
    return STAGE_LIMIT - len(game.players[player].stage)  # 4.6.2.1


def suits(game: GameState, card: int, holomem: Holomem) -> bool:
    """Whether the card's own text lets it be attached to this holomem (11.4.3)."""
    only_on = game.cards[card].only_on
    return not only_on or evaluate.passes(
        Frame(game, holomem.owner, card, holomem), only_on, holomem.top, holomem
    )


def can_attach(game: GameState, card: int, holomem: Holomem) -> bool:
    printed = game.cards[card]
    if holomem.gone or holomem.owner != game.owners[card]:
        return False
    if printed.type == "cheer":
        return card not in holomem.cheer  # 5.17.4.1
    return (
        printed.attachable
        and card not in holomem.attached
        and suits(game, card, holomem)
        and layers.has_room_for(game, holomem, printed, holomem.attached)  # 5.17.3.4, Q447
    )


def bar_to_bloom(game: GameState, holomem: Holomem, card: int, waives: str | None = None) -> str | None:
    """Which condition of 8.3 stands in the way, if any. Effects that Bloom obey them too (Q281)."""
    old, new = holomem.printed, game.cards[card]
    if game.players[holomem.owner].turns <= 1 and waives != "first_turn":
        return "first_turn"  # 8.3.1
    if old.level == "spot" or old.card.cannot_bloom:
        return "spot" if old.level == "spot" else "cannot_bloom"  # 8.3.2, 2.11.2.4
    if holomem.placed_on == game.turn and waives != "new":
        return "placed_this_turn"  # 8.3.2
    if holomem.bloomed_on == game.turn and waives != "once" and not _may_bloom(game, holomem, card, "once"):
        return "bloomed_this_turn"  # 8.3.2
    if new.level not in _BLOOMS_ONTO:
        return "level"  # 8.3.3
    if old.names.isdisjoint(new.names):
        return "name"  # 8.3.3
    if old.level not in _BLOOMS_ONTO[new.level] and not _may_bloom(game, holomem, card, "level"):
        return "level"  # 8.3.3
    if new.hp <= holomem.damage:
        return "hp"  # 8.3.3, Q465
    return None


def _may_bloom(game: GameState, holomem: Holomem, card: int, waives: str) -> bool:
    for frame in layers.applying(game, "MayBloom", holomem):
        part = frame.part_as(MayBloom)
        is_in_hand = card in game.players[holomem.owner].hand
        if part.waives == waives and is_in_hand and evaluate.passes(frame, part.into, card, None):
            return True
    return False


def can_move(game: GameState, holomem: Holomem) -> bool:
    return not holomem.gone and not layers.has_state(game, holomem, "immobile")  # 5.29
