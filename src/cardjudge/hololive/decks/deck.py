"""A deck list. It need not be legal: `legality` says whether it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal, TypeAlias

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.kernel.text import Text

Section: TypeAlias = Literal["oshi", "main", "cheer"]
SECTIONS: Final[tuple[Section, ...]] = ("oshi", "main", "cheer")

_printed: dict[str, Printed] = {}


@dataclass(frozen=True)
class Slot:
    """Some copies of one printing of a card."""

    card: HololiveCard
    count: int = 1
    art: int = 0
    """holoDelta's index of the illustration."""
    printing: str = ""
    """The suffix of `hBP08-003_OSR`."""
    deck_log_id: str = ""
    """Deck Log's `manage_id`."""
    alias: str = ""
    """The number of a reprinted cheer that the card list lacks, for which `card` stands in."""
    line: int | None = field(default=None, compare=False)

    @property
    def number(self) -> str:
        return self.alias or self.card.number


@dataclass(frozen=True)
class Deck:
    """The three parts of 6.1.1.1. `remarks` tell what was assumed in reading it."""

    name: str
    oshi: tuple[Slot, ...]
    main: tuple[Slot, ...]
    cheer: tuple[Slot, ...]
    code: str = ""
    """Its code on Deck Log."""
    deck_log_site: int = 9
    """Deck Log's `game_title_id`. Each site has codes and printing ids of its own."""
    unread: tuple[str, ...] = field(default=(), compare=False)
    """What else its file held, such as the keys for sleeves."""
    source: str | None = field(default=None, compare=False)
    """The file or starter number that it came from."""
    remarks: tuple[Text, ...] = field(default=(), compare=False)

    def section(self, section: Section) -> tuple[Slot, ...]:
        return self.oshi if section == "oshi" else self.main if section == "main" else self.cheer

    def slots(self) -> Iterator[Slot]:
        return iter((*self.oshi, *self.main, *self.cheer))

    def counts(self, section: Section) -> dict[str, int]:
        """The copies of each number, whatever their printing."""
        counts: dict[str, int] = {}
        for slot in self.section(section):
            counts[slot.number] = counts.get(slot.number, 0) + slot.count
        return counts

    def printed(self) -> list[Printed]:
        """Its cards for `setup.new_game`, by number, so that the order of a list never changes a game."""
        return list(self._printed)

    @cached_property
    def _printed(self) -> tuple[Printed, ...]:
        slots = sorted(self.slots(), key=lambda slot: slot.card.number)
        return tuple(each for slot in slots for each in [printed(slot.card)] * slot.count)

    def __getstate__(self) -> dict[str, object]:
        """Each process builds its own `Printed` cards."""
        return {key: value for key, value in vars(self).items() if key != "_printed"}

    def __repr__(self) -> str:
        return f"<Deck {self.name or self.source or ''!r}: {sum(slot.count for slot in self.slots())} cards>"


def section_of(card: HololiveCard) -> Section:
    """Where it belongs (6.1.2, 6.1.3.1, 6.1.4.1)."""
    return "oshi" if card.type == "oshi" else "cheer" if card.type == "cheer" else "main"


def printed(card: HololiveCard) -> Printed:
    """A built-in card is laid out once per process. A user's is not kept, so that a server does not grow."""
    known = built_in.card(card.number)
    if known is None or (known is not card and known != card):
        return Printed(card)
    if card.number not in _printed:
        _printed[card.number] = Printed(known)
    return _printed[card.number]
