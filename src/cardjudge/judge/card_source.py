"""Where a game's cards come from: built in, users' files, a store. A game stacks its sources."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Generic, Protocol, TypeVar

Card = TypeVar("Card")
Card_co = TypeVar("Card_co", covariant=True)


class CardSource(Protocol[Card_co]):
    """Some of one game's cards. A card need not be loaded until it is asked for."""

    def card(self, id_: str, /) -> Card_co | None:
        """The card with exactly this id: a hololive number or an English Magic name."""

    def matching(self, name: str, /) -> Sequence[Card_co]:
        """The cards that this id or name may mean, however it is typed."""

    def search(self, query: str, most: int, /) -> Sequence[Card_co]:
        """The cards that fit the query, or at least the best `most` of them. The game ranks them."""

    def names(self) -> Sequence[str]:
        """Every id and name, from which to suggest the nearest."""


class SourceStack(Generic[Card]):
    """Sources in order of precedence: a card replaces any of its id in a later source.

    `sources` is called for each question, so one can stay unopened until the earlier ones have no answer.
    With `inherits_names`, what found the replaced card finds its replacement.
    """

    def __init__(
        self,
        sources: Callable[[], Iterable[CardSource[Card]]],
        id_of: Callable[[Card], str],
        inherits_names: bool = False,
    ) -> None:
        self.sources, self.id_of, self.inherits_names = sources, id_of, inherits_names

    def card(self, id_: str) -> Card | None:
        return _first(self.sources(), id_)

    def matching_by_source(self, name: str) -> Iterator[list[Card]]:
        """The matches of each source that has any."""
        return filter(None, self._ask(lambda source: source.matching(name)))

    def search(self, query: str, most: int) -> list[Card]:
        """Each card once, those of the last source first."""
        found = list(self._ask(lambda source: source.search(query, most)))
        return list({self.id_of(card): card for cards in reversed(found) for card in cards}.values())

    def names(self) -> list[str]:
        return [name for source in self.sources() for name in source.names()]

    def _ask(self, question: Callable[[CardSource[Card]], Sequence[Card]]) -> Iterator[list[Card]]:
        for depth, source in enumerate(self.sources()):
            earlier = list(islice(self.sources(), depth))
            pairs = ((_first(earlier, self.id_of(card)), card) for card in question(source))
            yield [new or old for new, old in pairs if new is None or self.inherits_names]


def _first(sources: Iterable[CardSource[Card]], id_: str) -> Card | None:
    return next((card for source in sources if (card := source.card(id_)) is not None), None)


def card_files(paths: Iterable[Path], is_ours: Callable[[Path, bool], bool]) -> list[Path]:
    """One game's share of the `--cards` files, and of the files in the `--cards` folders.

    `is_ours` judges a file by its content, and is told whether the user named it or only its folder.
    """
    return [
        file
        for path in paths
        for file in (sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path])
        if is_ours(file, file == path)
    ]
