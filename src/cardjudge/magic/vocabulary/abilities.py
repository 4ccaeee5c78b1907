"""The kinds of ability."""

from __future__ import annotations

from typing import Literal

from cardjudge.magic.vocabulary.events import Event
from cardjudge.magic.vocabulary.refs import Amount, Chosen
from cardjudge.magic.vocabulary.terms import Topic, Zone
from cardjudge.magic.vocabulary.word import Ability, Instruction, Modification, Predicate, Ref


class Keyword(Ability):
    """A keyword ability by its lower-case name. `keywords.py` says what each one does.

    `cost` is for equip, ward, morph, kicker, cycling and the like; `amount` for crew, toxic, bushido.
    `filter` is the quality of "protection" (None: everything), "hexproof", "landwalk", "enchant", "splice",
    "equip" and "typecycling". "Enchant player" has `IsPlayer()`, and an Aura for a graveyard card has
    `InZone` in it. A keyword that the engine does not know is treated as `Unread`.
    """

    name: str
    cost: tuple[Instruction, ...] = ()
    amount: Amount | None = None
    filter: Predicate | None = None


class Static(Ability):
    """One continuous effect on whatever `affects` stands for at each moment (611.3).

    It works while the object is in `zone` and `condition` holds. A condition that mentions `Affected()` is
    asked for each object.
    """

    affects: Ref
    modifications: tuple[Modification, ...]
    condition: Predicate | None = None
    zone: Zone = Zone.BATTLEFIELD


class Defines(Ability):
    """A characteristic-defining ability (604.3): its own colours, subtypes or size, in every zone."""

    modifications: tuple[Modification, ...]


class AsEnters(Ability):
    """A replacement effect on entering (614.12): `do` is done to the permanent as it enters.

    With no `affects` it is about this permanent. Otherwise it is about each other one that fits, which is
    `Affected()`. So `Tap()` is "enters tapped", `PutCounters` is "enters with", `Choose` is "as this enters,
    choose", and `Apply` with `BecomeCopy` or `SetPT` changes its copiable values (613.2a). `when` can make it
    work as the permanent is turned face up.
    """

    do: tuple[Instruction, ...]
    affects: Predicate | None = None
    when: Literal["enters", "face up", "either"] = "enters"


class Activated(Ability):
    """An activated ability, but not a mana ability. A loyalty ability has `Loyalty` in its cost.

    It works from `zone`, only if `condition` holds, and at most once a turn or once ever if `limit` says so.
    Timing is not checked, so "only as a sorcery" is just recorded.
    """

    cost: tuple[Instruction, ...]
    do: tuple[Instruction, ...]
    zone: Zone = Zone.BATTLEFIELD
    condition: Predicate | None = None
    limit: Literal["turn", "game"] | int | None = None
    """A number is that many times a turn."""
    timing: Literal["sorcery", "other"] | None = None
    by: Ref | None = None
    """Who may activate it, if not just its controller."""


class ManaAbility(Ability):
    """An activated mana ability. `produces` has a letter of "WUBRGC" for each type that it can add."""

    produces: str | Chosen
    cost: tuple[Instruction, ...] = ()
    also: tuple[Instruction, ...] = ()
    """What else it does. Mana abilities are never activated, so this is only described."""
    condition: Predicate | None = None


class Triggered(Ability):
    """It triggers on each of `events`; with none, when `condition` becomes true (603.8).

    Otherwise `condition` is an intervening "if" (603.4), or with `recheck=False` a "while" that is asked
    only on triggering. With `batch` ("one or more") it triggers once for events that happen together. It
    works from `zone`, except that an event which moves or casts this very object is seen wherever that
    happens.
    """

    events: tuple[Event, ...]
    do: tuple[Instruction, ...]
    condition: Predicate | None = None
    zone: Zone = Zone.BATTLEFIELD
    batch: bool = False
    once_per_turn: bool = False
    recheck: bool = True
    resolves_anyway: bool = False
    """Even if its targets have become illegal."""


class Spell(Ability):
    """What an instant or sorcery does, and any spell's additional `cost`.

    Several on one face are followed in order, as one script with shared targets.
    """

    do: tuple[Instruction, ...] = ()
    cost: tuple[Instruction, ...] = ()
    condition: Predicate | None = None
    """It can be cast only if this holds."""


class Several(Ability):
    """One paragraph that takes several words to say. It counts as one ability."""

    abilities: tuple[Ability, ...]


class OutOfScope(Ability):
    """An ability that is understood, and concerns only what a situation does not check."""

    topic: Topic


class Unread(Ability):
    """Text that was not understood. It is carried, counted, copied and removed like any ability.

    It is reported when it could have mattered, judging by its `kind`. If the trigger alone was understood,
    `events` makes that exact.
    """

    text: str
    kind: Literal["static", "activated", "triggered", "spell"] = "static"
    events: tuple[Event, ...] = ()
