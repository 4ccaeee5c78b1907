"""A pattern of things that happen: what an ability waits for, replaces, or looks back on."""

from typing import Literal, TypeAlias

from cardjudge.hololive.vocabulary.base import Filters, Position, Side, TurnStep, What, Who, Word, Zone

EventKind: TypeAlias = Literal[
    "enter",  # `who` is put on the stage
    "bloom",  # `who` Blooms
    "level_up",  # `who` Blooms to a higher level
    "collab",  # `who` collabs
    "move",  # `who` changes position, however that comes about; `at` is where it arrives
    "baton_pass",  # `who` goes to the back by a baton pass
    "wake",  # `who` stops resting
    "return_to_deck",  # `who` goes from the stage into the deck
    "arts",  # `who` has used an Arts
    "deal",  # for replacements only: damage to `who`, as the dealer changes it (10.11.2.4)
    "damage",  # `who` takes damage
    "heal",  # `who` is healed
    "down",  # `who` is downed; `by` is what downed it
    "attach",  # `cards` are attached to `who`, out of `origin`
    "archive",  # `cards` are archived, out of `origin`; on the stage, `who` held them
    "reveal",  # `cards` are revealed by `Look`
    "play",  # the support card in `cards` is played from the hand
    "skill",  # the normal oshi skill `ability` is used
    "sp_skill",  # the SP oshi skill `ability` is used
    "before_roll",  # for replacements only: dice are about to be rolled
    "roll",  # dice have been rolled; a replacement can still change them
    "life",  # a life card is lost
    "step_start",  # `step` begins
    "step_end",  # the performance step ends
    "turn_end",
]


class Event(Word):
    """Matches an event of this kind of which everything given here is true.

    `who` and `at` test the holomem that it happens to, and `side` the player that it happens to (who owns
    the holomem or cards, rolls the dice, or uses the skill). `by`, `by_side` and `ability` test its source:
    one of the holomem or cards in `by`, an ability of that player's, an ability or Arts of that name. A
    holomem's abilities include those that an attached card grants it (5.19). `turn` and `step` say when.
    `least` and `most` bound the damage, or the number of dice rolled at once.
    """

    kind: EventKind
    who: Who | None = None
    at: tuple[Position, ...] = ()
    side: Side | None = None
    by: tuple[Who | What, ...] = ()
    by_side: Side | None = None
    ability: str | None = None
    cards: Filters = ()
    origin: tuple[Zone, ...] = ()
    damage: Literal["arts", "special"] | None = None
    least: int | None = None
    most: int | None = None
    turn: Side | None = None
    step: TurnStep | None = None
