"""What the rules tell whoever listens. With no listener, none of this costs anything.

Each call comes just after what it reports, unless it says otherwise. A `begins` call is followed by `ends`
once all that belongs to it is over, except when the game ends first.
"""

from cardjudge.hololive.rules.frame import Bar, Frame, Occurrence
from cardjudge.hololive.rules.state import Holomem, InForce
from cardjudge.hololive.vocabulary.base import Condition, Effect


class Listener:
    def ends(self) -> None:
        """What began last is over."""

    # Chapters 6 and 7

    def first_player_chosen(self, player: int) -> None: ...

    def redrew(self, player: int, revealed: list[int]) -> None:
        """`revealed` is the hand with no Debut (6.2.1.9), or empty for the free redraw (6.2.1.7)."""

    def turn_started(self) -> None: ...

    def step_started(self) -> None: ...

    def step_skipped(self, step: str) -> None:
        """7.2.1 or 7.6.1."""

    def center_stays_empty(self, rule: str) -> None:
        """No back holomem can fill the turn player's center."""

    def expired(self, effects: list[InForce]) -> None:
        """7.7.4."""

    def lost(self, player: int, why: str) -> None:
        """`why` is redraws (6.2.1.9.1), deck (7.3.2.1), life (11.2.1) or stage (11.2.2)."""

    # Chapters 8 and 9

    def action_begins(self, action: tuple[object, ...]) -> None:
        """Before a main-step action is taken. Its check timing comes after it ends."""

    def arts_begins(self, frame: Frame, again: bool) -> None:
        """With no `frame.target`, it has no legal target, and ends at once."""

    def arts_summed(self, frame: Frame, tokkou: int, bonuses: list[tuple[Frame, int]]) -> None:
        """Before the Arts damage, whose sum is base + `frame.boost` + tokkou + bonuses (12.3.4)."""

    def boosted(self, frame: Frame, amount: int) -> None: ...

    def repeat_promised(self, frame: Frame) -> None:
        """5.25.1."""

    def repeat_dropped(self, frame: Frame, why: Bar) -> None:
        """`why` is a bar of `performance`, or `no_target`."""

    # Chapter 10

    def check_begins(self, rule: str) -> None:
        """Every check timing is told, with the rule that calls for it, even if it finds nothing."""

    def standby(self, frame: Frame) -> None: ...

    def ability_begins(self, frame: Frame) -> None:
        """An ability, on-down ability or support card starts to resolve. Its costs are told inside."""

    def replacement_begins(self, frame: Frame) -> None: ...

    def unusable(self, frame: Frame, why: str) -> None:
        """Its moment came, but it is not offered: `why` is limit, holo_power, cost or unreducible."""

    def dormant(self, frame: Frame, why: Bar) -> None:
        """Its event has happened, or is about to, but the conditions around it do not hold (10.3.3)."""

    def declined(self, frame: Frame, effect: Effect | None) -> None:
        """The player refused an optional instruction or cost, or with None the whole ability."""

    def impossible(self, frame: Frame, effect: Effect, why: Bar | None) -> None:
        """A cost cannot be paid, or an instruction does nothing (1.3.2, 10.4.2.2): with None, by choice."""

    def tested(self, frame: Frame, condition: Condition, holds: bool) -> None: ...

    def chose(self, frame: Frame, holomem: list[Holomem]) -> None: ...

    def declared(self, frame: Frame, number: int) -> None: ...

    def put_in_force(self, frame: Frame, effect: InForce) -> None: ...

    # Chapter 5. A `source` of None is the rules themselves.

    def drew(self, source: Frame | None, player: int, cards: list[int], wanted: int) -> None: ...

    def looked(self, frame: Frame, cards: list[int], reveal: bool) -> None: ...

    def moved(
        self, source: Frame | None, cards: list[int], origin: str, to: str, end: str, rule: str
    ) -> None:
        """Cards of one player changed zone, or their place in a deck. `rule` may be empty."""

    def shuffled(self, player: int, zone: str) -> None: ...

    def entered(self, source: Frame | None, holomem: Holomem, origin: str) -> None: ...

    def left(self, holomem: Holomem) -> None:
        """Its top card has left the stage. `moved` follows."""

    def attached(
        self, source: Frame | None, card: int, holomem: Holomem, origin: str, before: Holomem | None
    ) -> None:
        """From `life` this is life damage processing (11.5.1)."""

    def bloomed(self, source: Frame | None, holomem: Holomem, origin: str) -> None: ...

    def reverted(self, frame: Frame, holomem: Holomem, hp_was_fixed: bool) -> None: ...

    def repositioned(self, source: Frame | None, holomem: Holomem, before: str, rule: str) -> None: ...

    def rested(self, source: Frame | None, holomem: Holomem) -> None:
        """It was rested or made active: see `holomem.resting`."""

    def held_back(self, holomem: Holomem, state: str) -> None:
        """A state (immobile, hp_fixed, stays_active, stays_resting) kept something from happening to it."""

    def damaged(self, source: Frame, hit: Occurrence, original: int) -> None:
        """`hit.amount` was dealt, of `original` before replacements. If it is not above 0, nothing was."""

    def damage_changed(self, frame: Frame, hit: Occurrence, by: int) -> None:
        """With `by` 0 it was redirected, to `hit.holomem`."""

    def healed(self, frame: Frame, holomem: Holomem, amount: int) -> None:
        """With 0 it had no damage, and does not count as healed."""

    def hp_set(self, frame: Frame, holomem: Holomem) -> None: ...

    def struck_down(self, frame: Frame, holomem: Holomem) -> None:
        """5.4.1."""

    def dice_thrown(self, frame: Frame, values: list[int]) -> None:
        """What the dice show, before any replacement."""

    def dice_settled(self, frame: Frame, values: list[int]) -> None: ...

    def hand_game_played(self, frame: Frame, won: bool) -> None: ...

    def life_damaged(self, frame: Frame, player: int, amount: int) -> None:
        """With 0, an effect shielded the life."""

    def life_saved(self, frame: Frame, amount: int) -> None: ...

    def extra_turn_promised(self, frame: Frame) -> None: ...

    # Chapter 11

    def down_begins(self, down: Occurrence, abilities: list[Frame]) -> None:
        """Down processing starts on `down.holomem`, whose `cause` is the damage or effect, if any."""

    def downed(self, down: Occurrence) -> None:
        """After the on-down abilities its cards were archived, at the cost of `down.amount` life."""
