"""Objects as they are stored. What they are now is worked out by the layers, never kept here."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Final, NamedTuple, TypeAlias

from cardjudge.magic.vocabulary import Face, Keyword, MagicCard, PayMana, Zone

PLAYERS: Final = (0, 1)
"""The players are stored as the first two objects, so that they can hold counters and be targeted."""
BLANK: Final = MagicCard((Face(""),))
FACE_DOWN: Final = Face("", types=("Creature",), power=2, toughness=2)  # 708.2a
WARDED: Final = replace(FACE_DOWN, abilities=(Keyword("ward", (PayMana("{2}"),)),))  # 701.58a, 702.168a

Choices: TypeAlias = Mapping[tuple[str, int], str | int]
"""What was chosen, by aspect and slot."""


class Counters(NamedTuple):
    kind: str
    number: int
    timestamp: int


class Component(NamedTuple):
    """A card that has merged with a permanent (730.2)."""

    card: MagicCard
    label: str | None
    over: bool


class Obj(NamedTuple):
    """One object in one zone. It gets a new id whenever it moves (400.7)."""

    id: int
    card: MagicCard
    zone: Zone
    owner: int
    controller: int
    """Under whose control it came, before layer 2."""
    timestamp: int = 0
    label: str | None = None
    token: bool = False
    face: int | None = None
    """The face that is up, or was cast. None is the card as it is in a hand."""
    face_down: Face | None = None
    manifested: bool = False
    flipped: bool = False
    merged: tuple[Component, ...] = ()
    left_with: int | None = None
    """The other card that this one was merged with until they came to this zone (730.3)."""
    tapped: bool = False
    phased_out_by: int | None = None
    """The player in whose untap step it phases in."""
    entering: bool = False
    """It is only being looked at as it would be on the battlefield (614.12)."""
    damage: int = 0
    deathtouched: bool = False
    regenerations: int = 0
    shield: int = 0
    counters: tuple[Counters, ...] = ()
    attached_to: int | None = None
    partner: int | None = None
    marks: frozenset[str] = frozenset()
    suspected_at: int = 0
    """The timestamp of that mark, whose abilities are an effect."""
    turn_marks: frozenset[str] = frozenset()
    choices: Choices = MappingProxyType({})
    chosen_values: Face | None = None
    """The copiable values of the object that was chosen as it entered."""
    chose_at: int = 0
    """The timestamp of the latest of `choices`."""
    cast: bool = False
    bestowed: bool = False
    x: int = 0
    paid: tuple[str, ...] = ()
    targets: tuple[int, ...] = ()
    moved_by: int | None = None
    attacking: int | None = None
    blocking: tuple[int, ...] = ()
    is_blocking: bool = False
    blocked: bool | None = None
    """None until blockers are declared."""
    held_by: int | None = None
    """Who controlled it when last looked at, to notice a change."""
    summoning_sick: bool = False

    @property
    def on_battlefield(self) -> bool:
        return self.zone is Zone.BATTLEFIELD and self.phased_out_by is None

    @property
    def is_token(self) -> bool:
        """730.2d: a merged permanent is a token only if its topmost component is."""
        return self.token and not any(each.over for each in self.merged)

    def counted(self, kind: str | None) -> int:
        """How many counters of `kind`, or of any kind, it has."""
        return sum(each.number for each in self.counters if kind is None or each.kind == kind)

    def with_counters(self, kind: str, change: int, timestamp: int = 0) -> "Obj":
        """613.7c: new counters renew the timestamp of all of their kind."""
        old = next((each for each in self.counters if each.kind == kind), Counters(kind, 0, 0))
        new = Counters(kind, old.number + change, max(old.timestamp, timestamp))
        rest = tuple(each for each in self.counters if each.kind != kind)
        return self._replace(counters=(*rest, new) if new.number > 0 else rest)


def is_player(id_: int) -> bool:
    return id_ in PLAYERS
