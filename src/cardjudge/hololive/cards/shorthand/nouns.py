"""Phrases for holomem and cards."""

from functools import cache
from typing import Final, TypeAlias, overload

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

Where: TypeAlias = Filter | str
"""A string is a card's name, or a tag if it starts with #."""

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


def not_named(name: str) -> Filter:
    return Except(named(name))


def filters(where: Where | tuple[Where, ...]) -> tuple[Filter, ...]:
    given = where if isinstance(where, tuple) else (where,)
    return tuple([_name_or_tag(each) if isinstance(each, str) else each for each in given])


@cache
def _name_or_tag(word: str) -> Filter:
    return tagged(word[1:]) if word.startswith("#") else named(word)


def color(*colors: Color) -> Filter:
    return Colored(colors)


def level(*levels: BloomLevel) -> Filter:
    return Level(levels)


def kind(*kinds: CardType | Subtype) -> Filter:
    return Kind(kinds)


def holding(*where: Where, count: int = 1) -> Filter:
    return Holds(filters(where), count)


def bloomed_from(*where: Where) -> Filter:
    return BloomedFrom(filters(where))


def same_color(group: Who | What) -> Filter:
    return Shares("color", group)


def same_name(group: Who | What) -> Filter:
    return Shares("name", group)


def other_than(who: Who) -> Filter:
    """Not that very holomem. To rule out a name, use `not_named`."""
    return Except(Among(who))


def either(*options: Where | tuple[Where, ...]) -> Filter:
    return Either(tuple(map(filters, options)))


class _Side:
    """One player's things, or both players'."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.life = Count(Pile("life", side))

    def holomem(self, *where: Where, at: tuple[Position, ...] = ()) -> Who:
        return Stage(self.side, at, filters(where))

    def center(self, *where: Where) -> Who:
        return self.holomem(*where, at=("center",))

    def collab(self, *where: Where) -> Who:
        return self.holomem(*where, at=("collab",))

    def back(self, *where: Where) -> Who:
        return self.holomem(*where, at=("back",))

    def front(self, *where: Where) -> Who:
        """The centre and the collab."""
        return self.holomem(*where, at=FRONT)

    def one(self, *where: Where) -> PickHolomem:
        """One holomem of the player's choice, here and in the next two."""
        return PickHolomem(self.holomem(*where))

    def one_front(self, *where: Where) -> PickHolomem:
        return PickHolomem(self.front(*where))

    def one_back(self, *where: Where) -> PickHolomem:
        return PickHolomem(self.back(*where))

    def center_or_back(self) -> Who:
        return self.holomem(at=("center", "back"))

    def cheer(self, *where: Where) -> What:
        """The cheer on the stage."""
        return On("cheer", self.holomem(), filters(where))

    def attached(self, *where: Where) -> What:
        """The support cards on the stage."""
        return On("attached", self.holomem(), filters(where))

    def oshi(self, *where: Where) -> What:
        return Pile("oshi", self.side, filters(where))

    def hand(self, *where: Where) -> What:
        return Pile("hand", self.side, filters(where))

    def deck(self, *where: Where) -> What:
        return Pile("deck", self.side, filters(where))

    def archive(self, *where: Where) -> What:
        return Pile("archive", self.side, filters(where))

    def cheer_deck(self, *where: Where) -> What:
        return Pile("cheer_deck", self.side, filters(where))

    def holo_power(self, *where: Where) -> What:
        return Pile("holo_power", self.side, filters(where))

    def top(self, zone: Zone, count: Amount = 1, up_to: int | None = None) -> What:
        return Top(zone, count, up_to, self.side)


your: Final = _Side("you")
their: Final = _Side("opponent")
everyones: Final = _Side("both")


def cheer_on(holder: Who, *where: Where) -> What:
    return On("cheer", holder, filters(where))


def attached_to(holder: Who, *where: Where) -> What:
    return On("attached", holder, filters(where))


def under(holder: Who, *where: Where) -> What:
    return On("under", holder, filters(where))


def top_card(holder: Who) -> What:
    return On("top", holder)


def whole_stack(holder: Who) -> What:
    return On("stack", holder)


def seen(*where: Where) -> What:
    return Those("seen", filters(where))


def moved(*where: Where) -> What:
    return Those("moved", filters(where))


def event_cards(*where: Where) -> What:
    return Those("event", filters(where))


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


def all_holomem(*groups: Who) -> Who:
    return JoinedHolomem(groups)


def all_cards(*groups: What) -> What:
    return JoinedCards(groups)


def one_each(*groups: What) -> What:
    return JoinedCards(tuple(PickCards(group) for group in groups))
