"""The seeds that follow from a game's or a simulation's."""

from hashlib import blake2b

from cardjudge.kernel.shuffle import Shuffler


def dice_for(seed: int) -> Shuffler:
    """A stream of its own, so that a game is the same whoever rolls its dice."""
    return Shuffler.seeded(~seed * 1_000_003)


def agent_seed(seed: int, player: int) -> int:
    """The game's own cannot be read from it."""
    return _hashed(f"agent {seed} {player}", 4)


def game_seed(seed: int, game: int) -> int:
    """It depends on nothing else, so that neither the workers nor the batches' sizes change a game."""
    return _hashed(f"game {seed} {game}", 6)


def _hashed(words: str, size: int) -> int:
    return int.from_bytes(blake2b(words.encode(), digest_size=size).digest(), "big")
