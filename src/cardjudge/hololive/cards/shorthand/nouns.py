"""Phrases for holomem and cards."""

from dataclasses import replace
from typing import Final, overload

from cardjudge.hololive.vocabulary.base import (
    ANY_NUMBER,
    Amount,
    BloomLevel,
    CardType,
    Color,
    Filter,
    Position,
    Side,
    Subtype,
    What,
    Who,
    Zone,
)
from cardjudge.hololive.vocabulary.filters import (
    Among,
    BloomedFrom,
    Colored,
    Either,
    Except,
    Holds,
    Is,
    Kind,
    Level,
    Named,
    OtherColor,
    Shares,
    Tagged,
)
from cardjudge.hololive.vocabulary.groups import (
    JoinedCards,
    JoinedHolomem,
    On,
    PickCards,
    PickHolomem,
    Pile,
    Stage,
    That,
    Those,
    Top,
)
from cardjudge.hololive.vocabulary.numbers import Count

this: Final = That("this")
target: Final = That("target")
subject: Final = That("subject")
chosen: Final = That("chosen")
affected: Final = That("affected")
this_card: Final = Those("this_card")

DEBUT: Final = Level(("debut",))
FIRST: Final = Level(("1st",))
SECOND: Final = Level(("2nd",))
SPOT: Final = Level(("spot",))
FIRST_OR_HIGHER: Final = Level(("1st", "2nd"))
HOLOMEM: Final = Kind(("holomem",))
SUPPORT: Final = Kind(("support",))
CHEER: Final = Kind(("cheer",))
EVENT: Final = Kind(("event",))
ITEM: Final = Kind(("item",))
STAFF: Final = Kind(("staff",))
TOOL: Final = Kind(("tool",))
MASCOT: Final = Kind(("mascot",))
FAN: Final = Kind(("fan",))
BUZZ: Final = Is("buzz")
NOT_BUZZ: Final = Except(BUZZ)
LIMITED: Final = Is("limited")
RESTING: Final = Is("resting")
DAMAGED: Final = Is("damaged")
ACTIVE: Final = Except(RESTING)
BLOOMED: Final = Is("bloomed_this_turn")
UNLIMITED: Final = Is("unlimited")
NOT_DEBUT: Final = Except(DEBUT)
BUZZ_OR_SECOND: Final = Either(((BUZZ,), (SECOND,)))
OTHER: Final = Except(Among(this))
UNLIKE_THEIR_OSHI: Final = OtherColor(Pile("oshi", "opponent"))
WHITE: Final = Colored(("white",))
GREEN: Final = Colored(("green",))
RED: Final = Colored(("red",))
BLUE: Final = Colored(("blue",))
PURPLE: Final = Colored(("purple",))
YELLOW: Final = Colored(("yellow",))
FRONT: Final[tuple[Position, ...]] = ("center", "collab")


def named(*names: str) -> Filter:
    return Named(names)


def tagged(*tags: str) -> Filter:
    return Tagged(tags)


def color(*colors: Color) -> Filter:
    return Colored(colors)


def level(*levels: BloomLevel) -> Filter:
    return Level(levels)


def kind(*kinds: CardType | Subtype) -> Filter:
    return Kind(kinds)


def holding(*where: Filter, count: int = 1) -> Filter:
    return Holds(where, count)


def bloomed_from(*where: Filter) -> Filter:
    return BloomedFrom(where)


def same_color(group: Who | What) -> Filter:
    return Shares("color", group)


def same_name(group: Who | What) -> Filter:
    return Shares("name", group)


def other_than(who: Who) -> Filter:
    """Not that very holomem. To rule out a name, use `Except(named(...))`."""
    return Except(Among(who))


def either(*options: Filter | tuple[Filter, ...]) -> Filter:
    return Either(tuple(each if isinstance(each, tuple) else (each,) for each in options))


class _Side:
    """One player's things, or both players'."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.life = Count(Pile("life", side))

    def holomem(self, *where: Filter, at: tuple[Position, ...] = ()) -> Who:
        return Stage(self.side, at, where)

    def center(self, *where: Filter) -> Who:
        return self.holomem(*where, at=("center",))

    def collab(self, *where: Filter) -> Who:
        return self.holomem(*where, at=("collab",))

    def back(self, *where: Filter) -> Who:
        return self.holomem(*where, at=("back",))

    def front(self, *where: Filter) -> Who:
        """The centre and the collab."""
        return self.holomem(*where, at=FRONT)

    def center_or_back(self) -> Who:
        return self.holomem(at=("center", "back"))

    def cheer(self, *where: Filter) -> What:
        """The cheer on the stage."""
        return On("cheer", self.holomem(), where)

    def attached(self, *where: Filter) -> What:
        """The support cards on the stage."""
        return On("attached", self.holomem(), where)

    def oshi(self, *where: Filter) -> What:
        return Pile("oshi", self.side, where)

    def hand(self, *where: Filter) -> What:
        return Pile("hand", self.side, where)

    def deck(self, *where: Filter) -> What:
        return Pile("deck", self.side, where)

    def archive(self, *where: Filter) -> What:
        return Pile("archive", self.side, where)

    def cheer_deck(self, *where: Filter) -> What:
        return Pile("cheer_deck", self.side, where)

    def holo_power(self, *where: Filter) -> What:
        return Pile("holo_power", self.side, where)

    def top(self, zone: Zone, count: Amount = 1, up_to: int | None = None) -> What:
        return Top(zone, count, up_to, self.side)


your: Final = _Side("you")
their: Final = _Side("opponent")
everyones: Final = _Side("both")


def cheer_on(holder: Who, *where: Filter) -> What:
    return On("cheer", holder, where)


def attached_to(holder: Who, *where: Filter) -> What:
    return On("attached", holder, where)


def under(holder: Who, *where: Filter) -> What:
    return On("under", holder, where)


def top_card(holder: Who) -> What:
    return On("top", holder)


def whole_stack(holder: Who) -> What:
    return On("stack", holder)


def seen(*where: Filter) -> What:
    return Those("seen", where)


def moved(*where: Filter) -> What:
    return Those("moved", where)


def event_cards(*where: Filter) -> What:
    return Those("event", where)


@overload
def pick(among: Who, count: Amount = 1, up_to: int | None = None) -> PickHolomem: ...
@overload
def pick(among: What, count: Amount = 1, up_to: int | None = None) -> PickCards: ...
def pick(among: Who | What, count: Amount = 1, up_to: int | None = None) -> PickHolomem | PickCards:
    if isinstance(among, Who):
        return PickHolomem(among, count, up_to)
    return PickCards(among, count, up_to)


def any_number(among: What) -> PickCards:
    return PickCards(among, 0, ANY_NUMBER)


def differently_named(cards: PickCards) -> PickCards:
    return replace(cards, unlike="name")


def all_holomem(*groups: Who) -> Who:
    return JoinedHolomem(groups)


def all_cards(*groups: What) -> What:
    return JoinedCards(groups)


def one_each(*groups: What) -> What:
    return JoinedCards(tuple(PickCards(group) for group in groups))
