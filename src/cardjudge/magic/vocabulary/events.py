"""Words for what happens: triggers, and the history of the turn."""

from __future__ import annotations

from cardjudge.magic.vocabulary.terms import On
from cardjudge.magic.vocabulary.word import Predicate, Quantity, Ref, Word


class Event(Word):
    """An occurrence of `on` whose parties fit. None fits anything. `On` says who the parties are.

    "When this enters" is `Event(On.ENTERS, Among(This()))`; "your upkeep" is `Event(On.UPKEEP,
    player=You())`. With `nth`, only the nth such occurrence of the turn counts.
    """

    on: On
    subject: Predicate | None = None
    player: Ref | None = None
    other: Predicate | None = None
    detail: str | None = None
    nth: int | None = None


class Happened(Quantity):
    """How often `event` has happened this turn or, with `total`, the sum of its amounts.

    Only what the situation plays out is known: the turn has no history before the first action. For "that
    attacked this turn", use it in a filter with `Among(Candidate())` as the subject.
    """

    event: Event
    total: bool = False
    last_turn: bool = False
