"""How long rule 613 takes on a crowded board: `python benchmarks/layers.py`."""

import random

from calibration import in_loops

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.built_in import BUILT_IN
from cardjudge.magic.layers.order import work_out
from cardjudge.magic.model.objects import Obj
from cardjudge.magic.model.state import State
from cardjudge.magic.rules.game import MagicGame

# Thirty static effects in layers 4 to 7, with chains and a loop of dependency among them.
SOURCES = """
Urborg, Tomb of Yawgmoth; Kormus Bell; Life and Limb; Opalescence; Glorious Anthem; Blood Moon;
March of the Machines; Honor of the Pure; Prismatic Omen; Levitation; Gravity Sphere; Fervor; Bad Moon;
Crusade; Darkest Hour; Yavimaya, Cradle of Growth; Living Lands; Lord of Atlantis; Goblin King;
Muscle Sliver; Hunter Sliver; Predatory Sliver; Chromatic Lantern; Ambush Commander; Enchanted Evening;
Humility; Night of Souls' Betrayal; Nature's Revolt; Glorious Anthem; Conversion
"""


def board(permanents: int) -> State:
    sources = [BUILT_IN[name.strip()] for name in SOURCES.split(";")]
    plain = [
        card
        for card in BUILT_IN.values()
        if {"Creature", "Land", "Artifact"} & set(card.faces[0].types)
        and not any(
            isinstance(each, v.Static | v.Defines) or each == v.Keyword("changeling")
            for each in card.faces[0].abilities
        )
    ]
    chance = random.Random(613)
    cards = sources + chance.choices(plain, k=permanents - len(sources))
    game = MagicGame()
    for number, card in enumerate(cards):
        game.add(Obj(0, card, v.Zone.BATTLEFIELD, number % 2, number % 2))
    return game.state


def main() -> None:
    small, large = board(200), board(2000)
    work_out(small.copy())
    first = in_loops(lambda: work_out(small.copy()))
    second = in_loops(lambda: work_out(large.copy()), rounds=5)
    print(f"200 permanents, 30 static effects: {first:.3f} loops")
    print(f"2,000 permanents: {second:.3f} loops, {second / first:.1f} times as long")


if __name__ == "__main__":
    main()
