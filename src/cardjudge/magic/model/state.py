"""The stored state of a game. Its values are immutable, so a copy is cheap and serves as a snapshot.

What has happened or is under way keeps such snapshots, so its records are here too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count
from typing import Final, NamedTuple

from cardjudge.kernel.chance import Mixed
from cardjudge.kernel.last_known import LastKnown
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import BLANK, PLAYERS, Obj
from cardjudge.magic.model.traits import Name, Traits, printed
from cardjudge.magic.vocabulary import Zone

PILES: Final = (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE)


class Phase(StrEnum):
    """The phases and steps of a turn, in order (500.1)."""

    UNTAP = "untap"
    UPKEEP = "upkeep"
    DRAW = "draw"
    MAIN = "main"
    COMBAT = "combat"
    ATTACKERS = "attackers"
    BLOCKERS = "blockers"
    DAMAGE = "damage"
    END_OF_COMBAT = "end_of_combat"
    SECOND_MAIN = "second_main"
    END = "end"
    CLEANUP = "cleanup"


_COMBAT: Final = (Phase.COMBAT, Phase.ATTACKERS, Phase.BLOCKERS, Phase.DAMAGE, Phase.END_OF_COMBAT)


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


Parts = tuple[tuple[int, v.Script], ...]
"""Instructions, each stretch with the number under which its targets are kept."""


class Pending(NamedTuple):
    """A triggered ability that waits, or a spell or ability on the stack."""

    context: Context
    parts: Parts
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
    home: Zone


class Known(NamedTuple):
    obj: Obj
    traits: Traits


class Objects(dict[int, Obj]):
    """The objects that exist. Indexing with the id of one that has gone gives it as it last was."""

    gone: LastKnown[Known]
    later: Objects | None = None
    """In a look at the past: where to find the objects that did not exist yet."""

    def __missing__(self, id_: int) -> Obj:
        known = self.gone.recall(id_)
        if known is not None:
            return known.obj
        if self.later is None:
            raise KeyError(id_)
        return self.later[id_]


class TraitsById(dict[int, Traits]):
    """Characteristics by id. It leaves out blank cards and objects that have gone, but answers for them."""

    __slots__ = ("bases", "objects")

    def __init__(self, objects: Objects, known: dict[int, Traits]) -> None:
        super().__init__(known)
        self.objects = objects
        self.bases: dict[int, Traits] = {}
        """As they were after layer 7b."""

    def __missing__(self, id_: int) -> Traits:
        known = self.objects.gone.recall(id_)
        return printed(self.objects[id_]) if known is None else known.traits

    def changed(self, changes: dict[int, Traits]) -> TraitsById:
        twin = TraitsById(self.objects, self)
        twin.update(changes)
        twin.bases = self.bases
        return twin


class State:
    def __init__(self) -> None:
        self.objects = Objects({each: Obj(each, BLANK, Zone.COMMAND, each, each) for each in PLAYERS})
        self.objects.gone = LastKnown()
        self.piles: dict[tuple[Zone, int], tuple[int, ...]] = {
            (zone, player): () for zone in PILES for player in PLAYERS
        }
        """Top first."""
        self.mixed: Mixed = ()
        self.seed: int | None = None
        """If there is one, it settles shuffles, random picks and coins."""
        self.entering: tuple[int, ...] = ()
        self.arriving: frozenset[int] = frozenset()
        """The cards that are about to become those, and that nothing else can move (614.13a)."""
        self.labels: dict[str, int] = {}
        self.successors: dict[int, int] = {}
        self.life: tuple[int, ...] = (20, 20)
        self.drew_from_nothing: frozenset[int] = frozenset()
        self.losers: frozenset[int] = frozenset()
        self.active = 0
        self.turn = 1
        self.phase = Phase.MAIN
        self.extra_turns: tuple[int, ...] = ()
        self.extra_combats = 0
        self.attempted = False
        """Whether any action has been taken."""
        self.last_copiable: dict[int, Traits] = {}
        self.clock = len(PLAYERS)
        """The next id or timestamp."""
        self.effects: tuple[Effect, ...] = ()
        self.waiting: tuple[Pending, ...] = ()
        self.stack: tuple[Pending, ...] = ()
        self.delayed: tuple[Delayed, ...] = ()
        self.loans: tuple[Loan, ...] = ()
        self.history: tuple[Occurrence, ...] = ()
        self.last_turn: tuple[Occurrence, ...] = ()
        self.used_this_turn: frozenset[Hashable] = frozenset()
        self.used_ever: frozenset[Hashable] = frozenset()
        self.doubts: tuple[tuple[Name, str], ...] = ()
        """Unread text that could have mattered."""
        self._zones: dict[Zone, list[int]] = {}

    def copy(self) -> State:
        twin = State.__new__(State)
        twin.__dict__.update(self.__dict__)
        twin.objects = Objects(self.objects)
        twin.objects.gone = self.objects.gone.copy()
        twin.piles = self.piles.copy()
        twin.labels = self.labels.copy()
        twin.successors = self.successors.copy()
        twin.last_copiable = self.last_copiable.copy()
        twin._zones = {}
        return twin

    def fingerprint(self) -> Hashable:
        """Equal for two states only if they are the same, ids and timestamps included."""
        # Only a duration or a rule can still look at what an effect's ability chose.
        effects = tuple(
            each if each.reads_context else (each.context.origin, each.context.controller, each[:1], each[2:])
            for each in self.effects
        )
        # What has happened is counted, and never read in order.
        history = [frozenset(Counter(map(_frozen, past)).items()) for past in (self.last_turn, self.history)]
        objects = [
            _frozen(obj)
            for obj in self.objects.values()
            if obj.card is not BLANK or obj.zone not in PILES or obj.label
        ]
        skipped = ("objects", "piles", "effects", "history", "last_turn", "last_copiable", "_zones")
        rest = [value for key, value in vars(self).items() if key not in skipped]
        return *objects, *history, *self.piles.values(), _frozen((effects, rest, self.objects.gone.records()))

    def times_used(self, key: Hashable) -> int:
        """How often `count_use` has been called for `key` this turn."""
        return next(number for number in count() if (key, number) not in self.used_this_turn)

    def count_use(self, key: Hashable) -> None:
        self.used_this_turn |= {(key, self.times_used(key))}

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def store(self, obj: Obj) -> None:
        self.objects[obj.id] = obj
        self._zones = {}

    def discard(self, id_: int, traits: Traits) -> None:
        """Take an object out of its zone, and remember it as it was."""
        obj = self.objects.pop(id_)
        self.objects.gone.remember(id_, Known(obj, traits))
        if obj.zone in PILES:
            pile = (obj.zone, obj.owner)
            self.piles[pile] = tuple(each for each in self.piles[pile] if each != id_)
        self._zones = {}

    def in_zone(self, zone: Zone) -> list[int]:
        """Everything in `zone`, less what is phased out or only about to enter. Do not change the list."""
        if zone not in self._zones:
            self._zones[zone] = [
                id_
                for id_, obj in self.objects.items()
                if in_reach(obj.zone, zone) and obj.phased_out_by is None and not obj.entering and id_ > 1
                if not (obj.token and obj.zone in PILES)  # 108.2b
            ]
        return self._zones[zone]

    @property
    def in_combat(self) -> bool:
        return self.phase in _COMBAT

    @property
    def under_way(self) -> list[Context]:
        return [each.context for each in (*self.waiting, *self.stack)]

    @property
    def turn_order(self) -> tuple[int, int]:
        return self.active, 1 - self.active


def _frozen(value: object) -> Hashable:
    """A part of the state as a key. Of the game as an occurrence saw it, the parties are what counts."""
    if isinstance(value, Obj):
        return tuple(each if each is not value.choices else (*each.items(),) for each in value)
    if isinstance(value, Occurrence) and value.view is not None:
        parties = (each for each in (value.subject, *value.others) if each is not None)
        return value[:-1], *map(value.view.traits.get, parties)
    if isinstance(value, Context):
        value = [getattr(value, name) for name in Context.__slots__]
    elif isinstance(value, dict):
        value = [*value.items()]
    if isinstance(value, Traits) or not isinstance(value, list | tuple):
        return value
    return tuple(map(_frozen, value))


def in_reach(actual: Zone, named: Zone) -> bool:
    """Whether the zone that a word names takes in the `actual` one."""
    if named is Zone.ELSEWHERE:
        return actual is not Zone.BATTLEFIELD
    return actual is named or named is Zone.ANYWHERE


class View(NamedTuple):
    """A snapshot of the game, with every object's characteristics."""

    state: State
    traits: TraitsById
