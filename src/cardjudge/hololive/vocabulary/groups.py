"""Words for holomem and for cards. A group means all of its members, unless a pick narrows it."""

from typing import Literal

from cardjudge.hololive.vocabulary.base import Amount, Filters, Position, Side, Trait, What, Who, Zone


class Stage(Who):
    """The holomem on a side's stage, in these positions (none given: all), that pass the filters."""

    side: Side = "you"
    at: tuple[Position, ...] = ()
    where: Filters = ()


class That(Who):
    """Holomem that the text has already named.

    `this` has the ability, or has the card attached. `target` is the target of the Arts being used.
    `subject` is the one that the event happened to. `chosen` is set by `Choose` and `ForEach`. `affected`
    is whoever the latest instruction acted on: received the cards, came on stage, was healed or damaged,
    got the lasting effect, or was the first half of a swap.
    """

    role: Literal["this", "target", "subject", "chosen", "affected"]


class PickHolomem(Who):
    """The player picks `count` of them, or from `count` to `up_to`. With too few, all that there are.

    With `unlike`, no two of the picked may share that trait.
    """

    among: Who
    count: Amount = 1
    up_to: int | None = None
    unlike: Trait | None = None


class JoinedHolomem(Who):
    """All of these groups. No holomem is counted or picked twice."""

    groups: tuple[Who, ...]


class Pile(What):
    """The cards in a side's zone that pass the filters. A support card being played is not in the hand.

    Picking from a deck or cheer deck is a search: the pile is shuffled afterwards. Picking by a filter
    from cards that are not public may always find nothing (10.7.2.3.5).
    """

    zone: Zone
    side: Side = "you"
    where: Filters = ()


class Top(What):
    """The top `count` cards of a pile. With `up_to`, the player first announces how many."""

    zone: Zone
    count: Amount = 1
    up_to: int | None = None
    side: Side = "you"


class On(What):
    """Cards that make up `holder`.

    Its `cheer`, its `attached` support cards, the holomem cards `under` the top one, the `top` one, or the
    whole `stack` of holomem cards. When the top card leaves the stage, so does the holomem (4.4.7).
    """

    part: Literal["cheer", "attached", "under", "top", "stack"]
    holder: Who
    where: Filters = ()


class Those(What):
    """Cards that the text has already named.

    `this_card` has the ability printed on it. `seen` were looked at or revealed and have not been moved
    since. `moved` were moved by the latest `Move` or `Attach`, out of `origin` if that is given. `event`
    are the cards that the event concerns.
    """

    role: Literal["this_card", "seen", "moved", "event"]
    where: Filters = ()
    origin: Zone | None = None


class PickCards(What):
    """The player picks `count` of them, or from `count` to `up_to`. With too few, all that there are.

    The picked must all share the trait `alike`, and no two may share `unlike`.
    """

    among: What
    count: Amount = 1
    up_to: int | None = None
    alike: Trait | None = None
    unlike: Trait | None = None


class JoinedCards(What):
    """All of these groups. No card is counted or picked twice, and the picked must share `alike`."""

    groups: tuple[What, ...]
    alike: Trait | None = None
