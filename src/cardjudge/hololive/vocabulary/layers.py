"""The layer of 10.10.1 to which each word with a continuous effect belongs."""

from typing import Final, Literal, TypeAlias

from cardjudge.hololive.vocabulary import modifiers
from cardjudge.hololive.vocabulary.abilities import Granted
from cardjudge.hololive.vocabulary.base import Modifier
from cardjudge.hololive.vocabulary.effects import Boost, Reach

Layer: TypeAlias = Literal["abilities", "other", "numbers"]

LAYERS: Final[tuple[Layer, ...]] = ("abilities", "other", "numbers")
_GIVE_ABILITIES: Final = (Granted, modifiers.BorrowArts, modifiers.Tokkou)
_CHANGE_NUMBERS: Final = (
    modifiers.ArtsBonus,
    modifiers.HpBonus,
    modifiers.ArtsCost,
    modifiers.BatonCost,
    modifiers.SkillCost,
    Boost,
)


def layer_of(word: object) -> Layer | None:
    if isinstance(word, _GIVE_ABILITIES):
        return "abilities"  # 10.10.1.2
    if isinstance(word, _CHANGE_NUMBERS):
        return "numbers"  # 10.10.1.4
    return "other" if isinstance(word, Modifier | Reach) else None  # 10.10.1.3
