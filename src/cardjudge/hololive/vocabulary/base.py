"""The parts of speech, and the plain values that words take."""

from typing import Final, Literal, TypeAlias

from cardjudge.kernel.word import Word as Word

Color: TypeAlias = Literal["white", "green", "red", "blue", "purple", "yellow"]
CostColor: TypeAlias = Color | Literal["any"]
Side: TypeAlias = Literal["you", "opponent", "both"]
Position: TypeAlias = Literal["center", "collab", "back"]
Zone: TypeAlias = Literal["hand", "deck", "archive", "cheer_deck", "holo_power", "life", "oshi", "stage"]
BloomLevel: TypeAlias = Literal["debut", "1st", "2nd", "spot"]
CardType: TypeAlias = Literal["oshi", "holomem", "support", "cheer"]
Subtype: TypeAlias = Literal["event", "item", "staff", "tool", "mascot", "fan"]
TurnStep: TypeAlias = Literal["reset", "draw", "cheer", "main", "performance", "end"]
Trait: TypeAlias = Literal["name", "color", "tag", "level"]
Stat: TypeAlias = Literal["damage", "hp_left", "baton_cost"]
Comparison: TypeAlias = Literal["<", "<=", "==", ">=", ">"]

COLORS: Final[tuple[Color, ...]] = ("white", "green", "red", "blue", "purple", "yellow")
ANY_NUMBER: Final = 99
"""As `up_to`: as many as the player likes. No zone holds more."""


class Filter(Word):
    """A test of one holomem or one card."""


class Who(Word):
    """Some holomem on the stage."""


class What(Word):
    """Some cards."""


class Number(Word):
    """A number that is worked out when it is needed."""


class Condition(Word):
    """Something that is true or false of the game."""


class Effect(Word):
    """An instruction, carried out once."""


class Part(Word):
    """One clause of an ability: what it does, and when."""


class Modifier(Part):
    """A continuous effect (10.2.1.2)."""


Amount: TypeAlias = int | Number
Filters: TypeAlias = tuple[Filter, ...]
"""All of them must hold."""
Effects: TypeAlias = tuple[Effect, ...]
"""Carried out in order, each as far as it can be (1.3.2)."""
