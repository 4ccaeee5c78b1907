"""Shuffling from a seed. The generator is ours so that saved games replay on every Python version."""

from hashlib import blake2b
from typing import Final, TypeVar

T = TypeVar("T")

_MODULUS_1: Final = 2147483563
_MODULUS_2: Final = 2147483399


class Shuffler:
    """L'Ecuyer's combined generator (1988). Its whole state is two small integers."""

    __slots__ = ("first", "second")

    def __init__(self, first: int, second: int) -> None:
        self.first = first
        self.second = second

    @staticmethod
    def seeded(seed: int) -> "Shuffler":
        # Hashed, because neighbouring seeds would otherwise give related streams.
        mixed = int.from_bytes(blake2b(str(seed).encode(), digest_size=16).digest(), "big")
        return Shuffler(1 + (mixed >> 64) % (_MODULUS_1 - 1), 1 + mixed % (_MODULUS_2 - 1))

    def below(self, bound: int) -> int:
        self.first = self.first * 40014 % _MODULUS_1
        self.second = self.second * 40692 % _MODULUS_2
        return (self.first - self.second) % (_MODULUS_1 - 1) % bound

    def shuffle(self, pile: list[T]) -> None:
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]

    def copy(self) -> "Shuffler":
        return Shuffler(self.first, self.second)
