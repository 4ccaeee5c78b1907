"""Words for objects and players. The game has two players, so "an opponent" is "each opponent"."""

from __future__ import annotations

from typing import Literal, TypeAlias

from cardjudge.magic.vocabulary.terms import Aspect, Zone
from cardjudge.magic.vocabulary.word import Predicate, Quantity, Ref

Amount: TypeAlias = int | Quantity


class This(Ref):
    """The object that has the ability. A trigger or cost that moved it finds it in its new zone (400.7)."""


class Host(Ref):
    """What `of` is attached to: the enchanted or equipped permanent, or the enchanted player."""

    of: Ref = This()


class Granter(Ref):
    """The object whose effect granted this ability: a card's own name inside quotes (201.5a)."""


class Partner(Ref):
    """The creature that this one is paired with (soulbond)."""


class Linked(Ref):
    """The cards that this object's abilities exiled and that are still in exile (607.2a).

    With the battlefield for `zone`, the permanents that they put there (607.2c).
    """

    zone: Zone = Zone.EXILE


class You(Ref):
    """The controller of the ability; the owner, for a card that has no controller."""


class Opponent(Ref):
    """The other player."""


class EachPlayer(Ref):
    """Both players, the active one first."""


class ActivePlayer(Ref):
    """The player whose turn it is."""


class DefendingPlayer(Ref):
    """The player whose turn it is not."""


class ControllerOf(Ref):
    """Who controls `of`, or last did."""

    of: Ref


class OwnerOf(Ref):
    """Who owns `of`."""

    of: Ref


class Each(Ref):
    """Every object in `zone` that fits `filter`. "Your graveyard" is `OwnedBy(You())` in the filter."""

    filter: Predicate | None = None
    zone: Zone = Zone.BATTLEFIELD


class Target(Ref):
    """From `least` to `most` targets (None: any number): objects in `zone` that fit `filter`, or `players`.

    With no `filter` only players can be chosen. Targets are chosen in the order in which they first appear,
    and equal `Target` words in one ability (or one mode) are the same target: so "it" or "that creature"
    just repeats the word, and a second target of the same kind has another `slot`. With `another` it must
    differ from the earlier targets. `by` chooses, if not the controller.
    """

    filter: Predicate | None = None
    players: Ref | None = None
    zone: Zone = Zone.BATTLEFIELD
    least: Amount = 1
    most: Amount | None = 1
    slot: int = 0
    another: bool = False
    by: Ref | None = None


class Pick(Ref):
    """Objects that are chosen, not targeted, when the word is first needed. Equal words are the same choice.

    Each player in `by` chooses from `least` to `most` (None: any number), or as many as there are. With
    `own` they choose only among what they control, or in other zones own. With `among` the candidates are
    those objects and `zone` is ignored. A search is a `Pick` from the library with `least=0`.
    """

    filter: Predicate | None = None
    zone: Zone = Zone.BATTLEFIELD
    least: Amount = 1
    most: Amount | None = 1
    by: Ref = You()
    own: bool = True
    at_random: bool = False
    among: Ref | None = None
    slot: int = 0


class Top(Ref):
    """The top `count` cards of each of `of`'s library or graveyard."""

    count: Amount = 1
    of: Ref = You()
    zone: Zone = Zone.LIBRARY


class That(Ref):
    """A party to the event that triggered the ability (see `On`). With `batch`, all of them."""

    role: Literal["subject", "other", "player"] = "subject"


Outcome: TypeAlias = Literal[
    "created",
    "sacrificed",
    "discarded",
    "destroyed",
    "moved",
    "milled",
    "drawn",
    "tapped",
    "revealed",
    "damaged",
]


class Result(Ref):
    """What the latest cost or instruction of that kind, in this spell or ability, acted on.

    "moved" covers `Move` and `Manifest`, and finds the cards where they now are. Amounts read from something
    that was sacrificed or destroyed use its last known information.
    """

    outcome: Outcome


class Affected(Ref):
    """The one object or player now being dealt with.

    In a modification, a `While` or a `Static`'s condition: the one that the effect is applying to ("its").
    In `ForEach`: the current one.
    """


class Candidate(Ref):
    """Inside a filter, the object that is being tested."""


class Both(Ref):
    """Everything that any of `refs` stands for."""

    refs: tuple[Ref, ...]


class Only(Ref):
    """Those of `of` that fit `filter`."""

    of: Ref
    filter: Predicate


class Newest(Ref):
    """The one of `of` that came to its zone last."""

    of: Ref


class Same(Ref):
    """What `of` stood for when this word was first needed.

    Any that have since left their zone are read as last known, and are not moved or picked again.
    """

    of: Ref


class Chosen(Ref, Quantity):
    """What `Choose` chose, earlier in this spell or ability or else for this permanent (607.2d).

    It may stand for a colour, a type word, a name, a number or a player. `slot` tells two of a kind apart.
    """

    aspect: Aspect
    slot: int = 0


class ValuesOf(Ref):
    """The colours, or the types of one kind, that `of` has. It may stand in a list of colours or type
    words.
    """

    aspect: Aspect
    of: Ref
