"""What is under way: a spell or ability's own memory, what has happened, and what lasts or waits."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.traits import Name

if TYPE_CHECKING:
    from cardjudge.magic.model.state import View


class Occurrence(NamedTuple):
    """Something that happened. `vocabulary.On` says who the parties are."""

    on: v.On
    subject: int | None = None
    player: int | None = None
    others: tuple[int, ...] = ()
    amount: int = 0
    detail: str | None = None
    became: int | None = None
    """The subject's id in the zone that it went to."""
    view: View | None = None
    """The game as triggers saw it: just after, or just before for those that look back (603.10a)."""


@dataclass(slots=True)
class Context:
    """Whose ability this is, and all that it has chosen and done. One that the state holds is never
    changed.
    """

    source: int
    controller: int
    origin: Name
    ability: v.Ability | None = None
    granter: int | None = None
    x: int | None = None
    paid: tuple[str, ...] | None = None
    part: int = 0
    """The mode, or the spliced text, that is being followed: each has its own targets."""
    targets: dict[tuple[int, v.Target], tuple[int, ...]] = field(default_factory=dict)
    shares: dict[int, int] = field(default_factory=dict)
    """How damage or counters were divided among targets (601.2d)."""
    picks: dict[v.Pick | v.Same, tuple[int, ...]] = field(default_factory=dict)
    results: dict[str, tuple[int, ...]] = field(default_factory=dict)
    choices: dict[tuple[str, int], str | int] = field(default_factory=dict)
    follow: dict[int, int] = field(default_factory=dict)
    """The moves that this ability can trace an object through (400.7)."""
    occurrences: tuple[Occurrence, ...] = ()
    that_much: int = 0
    affected: int | None = None
    copiable: bool = False
    """It is an "as it enters" ability, whose effects can be copiable values (613.2a)."""
    shuffles_next: bool = False
    """The instruction after this one shuffles, so the order of what goes into a library is no choice."""
    picked_in_order: bool = False
    """The cards that this instruction puts on a library were chosen from the top down."""
    paying: bool = False
    """Its instructions are being followed as a cost."""

    def copy(self) -> Context:
        return replace(
            self,
            targets=self.targets.copy(),
            shares=self.shares.copy(),
            picks=self.picks.copy(),
            results=self.results.copy(),
            choices=self.choices.copy(),
            follow=self.follow.copy(),
        )

    def traced(self, id_: int) -> int:
        while id_ in self.follow:
            id_ = self.follow[id_]
        return id_


class Values(v.Modification):
    """Layer 1a: these are its copiable values. A resolved copy effect comes to this (707.2b)."""

    face: v.Face
    copied: bool = True


class Merge(v.Modification):
    """Layer 1a: a card has mutated over or under it (702.140e)."""

    face: v.Face
    over: bool


class Flipped(v.Modification):
    """Last in layer 1a: it uses the other half of whatever flip card it is by then (707.3, 710.2)."""


class FaceDown(v.Modification):
    """Layer 1b: it has only these values (708.2)."""

    face: v.Face


class TextBox(v.Modification):
    """Layer 3: this rules text, which was on `name`, replaces its own (612.5)."""

    name: Name
    abilities: tuple[v.Ability, ...]


class Player(v.Ref):
    """One player, once a resolved effect has settled which."""

    number: int


class Effect(NamedTuple):
    """A continuous effect of a resolved spell or ability, with its objects and values fixed (611.2c)."""

    timestamp: int
    context: Context
    objects: tuple[int, ...]
    modifications: tuple[v.Modification, ...]
    duration: v.Duration = v.Until.FOREVER
    turn: int = 0
    """The turn in which it began."""
    reach: v.Ref | None = None
    """What its changes to the rules apply to, if that is not fixed."""

    @property
    def reads_context(self) -> bool:
        return isinstance(self.duration, v.While) or any(
            isinstance(each, v.Rule) for each in self.modifications
        )


class Pending(NamedTuple):
    """A triggered ability that waits, or a spell or ability on the stack."""

    context: Context
    parts: tuple[tuple[int, v.Script], ...]
    """Its instructions, each stretch with the number under which its targets are kept."""
    condition: v.Predicate | None = None
    spell: bool = False
    mutate_over: bool | None = None
    own_targets: frozenset[tuple[int, v.Target]] | None = None
    """For a delayed or reflexive trigger, the targets that are not just remembered from its maker."""
    instead: tuple[Context, ...] = ()
    """For a delayed trigger, the other events that its controller may say it triggered on (603.7b)."""
    unordered: int = 0
    """The same for abilities that went on the stack together, if their order was left open."""


class Delayed(NamedTuple):
    later: v.Later
    context: Context


class Loan(NamedTuple):
    """A card that is exiled until `keeper` leaves the battlefield (610.3)."""

    card: int
    keeper: int
    home: v.Zone
