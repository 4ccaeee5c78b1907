"""Instructions."""

from typing import Literal, TypeAlias

from cardjudge.hololive.vocabulary.base import (
    Amount,
    Condition,
    Effect,
    Effects,
    Part,
    Position,
    Side,
    What,
    Who,
    Zone,
)

Duration: TypeAlias = Literal["arts", "turn", "through_opponents_turn", "in_opponents_turn", "game"]


# Deciding what is done


class If(Effect):
    """The condition is tested when the text reaches it."""

    condition: Condition
    then: Effects
    otherwise: Effects = ()


class May(Effect):
    """The player may do this, as far as it can be done."""

    does: Effects


class Pay(Effect):
    """A cost, paid in full or not at all (10.4.2.2), and what follows if it is paid."""

    cost: Effects
    then: Effects
    optional: bool = True


class OneOf(Effect):
    """The player chooses one of these to do."""

    options: tuple[Effects, ...]


class Alternative(Effect):
    """If the condition holds, the player may do `instead`, once per game for cards of this name (5.20)."""

    condition: Condition
    instead: Effects
    otherwise: Effects


class Repeat(Effect):
    """Do this several times, as separate instructions."""

    times: Amount
    does: Effects


class ForEach(Effect):
    """Do this once for each holomem, which is then `chosen`."""

    who: Who
    does: Effects


class They(Effect):
    """The opponent does this, or both players do, turn player first. Inside, "you" is whoever does it."""

    side: Side
    does: Effects


class Choose(Effect):
    """Make these holomem the `chosen` ones."""

    who: Who


class ChooseNumber(Effect):
    """Declare one of these numbers."""

    options: tuple[int, ...]


class Roll(Effect):
    """Roll this many dice at once (5.24)."""

    count: Amount = 1


class RockPaperScissors(Effect):
    """Play until somebody wins. `then` is done if you do."""

    then: Effects


# Cards


class Draw(Effect):
    """Draw from the deck (5.7)."""

    count: Amount = 1
    from_bottom: bool = False


class DrawUntil(Effect):
    """Draw until the hand has `size` cards, but no more than `at_most` cards."""

    size: Amount
    at_most: int | None = None


class Look(Effect):
    """Look at the cards, or reveal them. They stay where they are, and become `seen`."""

    cards: What
    reveal: bool = False


class Move(Effect):
    """Move the cards to their owner's zone. To the `stage`, they arrive as back holomem (4.6.3).

    Several cards go to the top or bottom of a deck in the order that the player likes.
    """

    cards: What
    to: Zone
    end: Literal["top", "bottom", "shuffled"] = "top"
    reveal: bool = False


class Attach(Effect):
    """Send cheer, attach support cards, or move either from one holomem to another (5.17, 5.21).

    `one`: all the cards go to one of `to`, which the player picks. `spread`: each card goes to any of `to`,
    at most `at_most` to a holomem. `each`: every holomem in `to` gets one of the cards. A card is never
    offered a holomem that it cannot be attached to.
    """

    cards: What
    to: Who
    share: Literal["one", "spread", "each"] = "one"
    at_most: int | None = None
    reveal: bool = False


class Shuffle(Effect):
    """Shuffle your pile. A search shuffles by itself."""

    zone: Zone


# Holomem


class Damage(Effect):
    """Special damage to each of them at once. With `no_life`, a down that it causes costs no life."""

    who: Who
    amount: Amount
    no_life: bool = False


class SpreadDamage(Effect):
    """Special damage, which the player divides among them in units."""

    who: Who
    amount: int
    unit: int = 10
    no_life: bool = False


class Heal(Effect):
    """Restore HP, or all of it if no amount is given (5.23)."""

    who: Who
    amount: Amount | None = None


class SetHp(Effect):
    """Make the remaining HP this. It is neither damage nor healing."""

    who: Who
    hp_left: int


class Down(Effect):
    """Down them, whatever their HP (5.4)."""

    who: Who
    no_life: bool = False


class Rest(Effect):
    """Rest them, or with `resting` false make them active (5.2)."""

    who: Who
    resting: bool = True


class Swap(Effect):
    """Two holomem trade positions, if both are there and both can move (5.10, 5.18)."""

    who: Who
    other: Who


class Reposition(Effect):
    """Move them to a position, if it has room. This is not a collab."""

    who: Who
    to: Position


class Bloom(Effect):
    """Bloom one of `who` with one of `using`, both of the player's choice, under the conditions of 8.3.

    `waives` lifts one of those: that it has not Bloomed this turn (`once`), that it was not placed this turn
    (`new`), or that this is not the player's `first_turn`.
    """

    who: Who
    using: What
    waives: Literal["once", "new", "first_turn"] | None = None


class RevertToDebut(Effect):
    """Return them to Debut holomem (5.15)."""

    who: Who


# Arts, life and turns


class Boost(Effect):
    """This Arts deals more (12.3.4.2)."""

    amount: Amount


class Reach(Effect):
    """In what an Arts' cost pays for: it may target these too, which commits the player to that cost."""

    who: Who


class ArtsAgain(Effect):
    """Use this Arts, or the one that triggered this, again once nothing else waits (5.25)."""

    same_target: bool = False


class LoseLife(Effect):
    """That side takes life damage."""

    side: Side = "opponent"
    amount: int = 1


class SaveLife(Effect):
    """In down processing: this down costs less life."""

    amount: int = 1


class ExtraTurn(Effect):
    """Take another turn after this one (5.26)."""


class Lasting(Effect):
    """Put a continuous effect, delayed trigger or replacement effect in force.

    It lasts for this `arts`, this `turn`, from now `through_opponents_turn` (their next), only
    `in_opponents_turn` (their next), or the `game`. A modifier's amount and any pick in its `who` are settled
    now, and `chosen` keeps its meaning. Any other `who` is read afresh each time; except for a whole game,
    it leaves out holomem that come on stage later (10.10.2).
    """

    part: Part
    until: Duration = "turn"


# Inside a replacement: changes to the event


class ChangeDamage(Effect):
    """Add to the damage, or reduce it. With `everyone`, also that dealt to any of them at the same time."""

    amount: int
    everyone: Who | None = None


class PreventDamage(Effect):
    """The damage is not taken (5.22.4)."""


class RedirectDamage(Effect):
    """This holomem takes the damage instead."""

    to: Who


class Reroll(Effect):
    """Discard the results and roll again: all the dice, or one of the player's choice (5.24.3)."""

    one: bool = False


class SetDice(Effect):
    """Treat `all` the dice, the `next` one, or `one` of the player's choice as this number (5.24.4)."""

    value: Amount
    which: Literal["all", "next", "one"] = "all"


class MultiplyDice(Effect):
    """Treat every die as a multiple of its number."""

    factor: int
