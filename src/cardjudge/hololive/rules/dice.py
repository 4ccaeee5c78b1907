"""5.24: the one path of a die roll."""

from typing import Final

from cardjudge.hololive.rules import evaluate, replacements, triggers
from cardjudge.hololive.rules.frame import Asking, Dice, Frame, ask_one_of
from cardjudge.hololive.vocabulary.effects import MultiplyDice, Reroll, SetDice
from cardjudge.kernel.decision import CHANCE, Decision, Flow

FACES: Final = (1, 2, 3, 4, 5, 6)


class Throwing(Asking):
    """What a die's decision is about."""

    def __init__(self, source: Frame, dice: Dice, index: int) -> None:
        super().__init__(source, taken=[value for indexes, value in dice.declared if index in indexes])
        self.is_first = index == dice.to_throw[0]
        self.replaces_all = dice.values[-1] != 0 and len(dice.to_throw) == dice.amount


def roll(source: Frame, count: int) -> Flow[list[int]]:
    game = source.game
    dice = Dice(source, count)
    while dice.to_throw:
        if "replace before_roll" in game.words:  # 5.24.3: a reroll starts from the beginning
            yield from replacements.replace_before_roll(source, dice)
        for index in dice.to_throw:
            dice.values[index] = yield Decision(CHANCE, "die", FACES, Throwing(source, dice, index))  # 5.24.1
        dice.to_throw = []
        if game.tell:
            game.tell.dice_thrown(source, dice.values.copy())
        if "replace roll" in game.words:
            yield from replacements.replace_roll(source, dice, rerolls=True)  # 5.24.3
    # 5.24.4: numbers are set only after all rerolls.
    for indexes, value in dice.declared:
        for index in indexes:
            dice.values[index] = value
    if "replace roll" in game.words:
        yield from replacements.replace_roll(source, dice, rerolls=False)
    if game.tell:
        game.tell.dice_settled(source, dice.values)
    if "roll" in game.words:
        triggers.announce(game, dice)  # Q394: results that were discarded do not count
    return dice.values


def change(frame: Frame, effect: Reroll | SetDice | MultiplyDice) -> Flow[None]:
    dice = frame.event
    assert isinstance(dice, Dice)
    if isinstance(effect, MultiplyDice):
        dice.values = [value * effect.factor for value in dice.values]
        return
    which = ("one" if effect.one else "all") if isinstance(effect, Reroll) else effect.which
    first = dice.to_throw[0] if dice.to_throw else 0
    indexes = range(dice.amount) if which == "all" else range(first, first + 1)
    if which == "one" and not dice.to_throw:
        shown = yield from ask_one_of(
            frame.game, frame.player, "which_die", sorted(set(dice.values)), Asking(frame)
        )
        indexes = range(dice.values.index(shown), dice.values.index(shown) + 1)
    if isinstance(effect, Reroll):
        dice.to_throw = list(indexes)
    elif dice.to_throw:
        dice.declared.append((indexes, evaluate.value_of(frame, effect.value)))
    else:
        for index in indexes:
            dice.values[index] = evaluate.value_of(frame, effect.value)
