"""What a creature attacks, where no action says (508.1b, 508.4)."""

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic.model.state import Context
from cardjudge.magic.rules.asking import choose_one
from cardjudge.magic.rules.game import MagicGame


def defenders(game: MagicGame) -> list[int]:
    """All that can be attacked, the player first."""
    active = game.state.active
    return [1 - active] + [
        each
        for each in game.permanents
        if game.is_a(each, "Battle") or (game.is_a(each, "Planeswalker") and game.controller(each) != active)
    ]


def choose_defender(game: MagicGame, attacker: int, rule: str, by: Context | None = None) -> Flow[int]:
    if by is not None and getattr(by.ability, "name", None) == "ninjutsu":  # 702.49c
        for returned in (each for picked in by.picks.values() for each in picked):
            if (attacked := game.obj(returned).attacking) is not None:
                return attacked
    able = defenders(game)
    if len(able) == 1:
        return able[0]
    text = Text("What does {name} attack?", "{name}はどれを攻撃しますか？", name=game.name(attacker))
    return (yield from choose_one(game, game.state.active, text, rule, able))
