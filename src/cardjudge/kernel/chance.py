"""Cards that chance has yet to put in order.

A judge must find every way in which a shuffle can fall, and there are too many to try. So a shuffle only
records which cards it mixed, and chance says which is which when some of them are taken.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from cardjudge.kernel.decision import Flow

Mixed: TypeAlias = tuple[frozenset[int], ...]
"""Groups of cards. Those of one group may lie in any order in the places that they hold between them."""


class Draw(NamedTuple):
    """One card that chance takes."""

    cards: list[int]
    """One of each kind that it could be. The first is what a seeded shuffle gave."""
    taken: int
    """How many of the same set came before it."""
    ways: int
    """How many different sets there are."""


Ask: TypeAlias = Callable[[Draw], Flow[int]]
Kind: TypeAlias = Callable[[int], Hashable]
"""Equal for cards that cannot be told apart."""


def without(mixed: Mixed, cards: Iterable[int]) -> Mixed:
    """After `cards` have left their places."""
    gone = set(cards)
    return tuple(rest for group in mixed if len(rest := group - gone) > 1)


def at_random(cards: Sequence[int], count: int, kind: Kind, ask: Ask) -> Flow[list[int]]:
    """Any `count` of `cards`, as a set."""
    left = list(cards)
    ways = _count_sets(Counter(map(kind, left)).values(), count)
    taken: list[int] = []
    while left and len(taken) < count:
        kinds: dict[Hashable, int] = {}
        for card in left:
            kinds.setdefault(kind(card), card)
        is_open = ways > 1 and len(kinds) > 1
        taken.append((yield from ask(Draw([*kinds.values()], len(taken), ways))) if is_open else left[0])
        left.remove(taken[-1])
    return taken


def uncover(pile: list[int], mixed: Mixed, count: int, kind: Kind, ask: Ask) -> Flow[Mixed]:
    """Settle which cards are the first `count` of `pile`, by rearranging it. Their own order stays open."""
    groups: list[frozenset[int]] = []
    for group in mixed:
        places = [at for at, card in enumerate(pile) if card in group]
        wanted = sum(at < count for at in places)
        if wanted in (0, len(places)):
            groups.append(group)
            continue
        cards = [pile[at] for at in places]
        first = yield from at_random(cards, wanted, kind, ask)
        rest = [card for card in cards if card not in first]
        for at, card in zip(places, first + rest, strict=True):
            pile[at] = card
        groups += [frozenset(each) for each in (first, rest) if len(each) > 1]
    return tuple(groups)


def _count_sets(copies: Iterable[int], size: int) -> int:
    """How many different sets of `size` cards there are, given the copies of each kind."""
    sets = [1] + [0] * size
    for most in copies:
        sets = [sum(sets[max(0, total - most) : total + 1]) for total in range(size + 1)]
    return sets[size]
