"""One-shot effects. Costs are written with the same words, and must be payable in full."""

from __future__ import annotations

from typing import Literal, TypeAlias

from cardjudge.magic.vocabulary.cards import Face
from cardjudge.magic.vocabulary.events import Event
from cardjudge.magic.vocabulary.modifications import Duration
from cardjudge.magic.vocabulary.refs import Amount, This, Top, You
from cardjudge.magic.vocabulary.terms import Aspect, Topic, Until, Zone
from cardjudge.magic.vocabulary.word import Ability, Instruction, Modification, Predicate, Ref

Script: TypeAlias = tuple[Instruction, ...]


class Apply(Instruction):
    """Start one continuous effect on what `to` stands for now (611.2c)."""

    to: Ref
    modifications: tuple[Modification, ...]
    duration: Duration = Until.FOREVER


class ExchangeControl(Instruction):
    """The two permanents in `what` swap controllers. Nothing happens unless there are two (701.12)."""

    what: Ref
    duration: Duration = Until.FOREVER


class ExchangeText(Instruction):
    """The two permanents in `what` swap their rules text, as it is now (612.5)."""

    what: Ref
    duration: Duration = Until.FOREVER


class DealDamage(Instruction):
    """Each `source` deals `amount` to each of `to` or, if `divided`, among them as its controller chooses."""

    amount: Amount
    to: Ref
    source: Ref = This()
    divided: bool = False


class Fight(Instruction):
    """The two creatures damage each other. With no `second`, they are the two in `first`."""

    first: Ref
    second: Ref | None = None


class PreventNext(Instruction):
    """A shield against the next `amount` damage to each of `to` this turn (615.7)."""

    amount: Amount
    to: Ref


class Destroy(Instruction):
    """Destroy `what`."""

    what: Ref
    can_regenerate: bool = True


class Regenerate(Instruction):
    """Give `what` a regeneration shield for this turn."""

    what: Ref = This()


class Sacrifice(Instruction):
    """`by` sacrifices `what`, as far as they control it (701.21a).

    A `Pick` or an `Each` says itself whose permanents it means, and `by` is then ignored.
    """

    what: Ref = This()
    by: Ref = You()


class Discard(Instruction):
    """Its owner discards `what`, usually a `Pick` from the hand."""

    what: Ref


class Move(Instruction):
    """Put `what` into a zone: exile, return, put onto the battlefield, put on a library.

    In a library it goes on top, or on the `bottom`. It enters the battlefield under `controller` (None: its
    owner), with `counters` (also in exile), and with `modifications` that apply as it enters (611.2e). With
    `until_this_leaves`, an exiled card comes back when this object leaves the battlefield (610.3).
    """

    what: Ref
    to: Zone
    controller: Ref | None = None
    tapped: bool = False
    attacking: bool = False
    transformed: bool = False
    face_down: bool = False
    attached_to: Ref | None = None
    counters: tuple[tuple[str, Amount], ...] = ()
    modifications: tuple[Modification, ...] = ()
    bottom: bool = False
    until_this_leaves: bool = False
    becomes: Face | None = None
    """The values of one that enters `face_down`, if the effect lists them (708.2)."""


class Manifest(Instruction):
    """Put `what` onto the battlefield face down, under `player`. With `cloak` it has ward {2}."""

    what: Ref = Top()
    cloak: bool = False
    player: Ref = You()


class Draw(Instruction):
    """Each of `player` draws."""

    count: Amount = 1
    player: Ref = You()


class Mill(Instruction):
    """Each of `player` mills."""

    count: Amount = 1
    player: Ref = You()


class Shuffle(Instruction):
    """Each of `player` shuffles their library."""

    player: Ref = You()


class Reveal(Instruction):
    """Show, look at, or just choose `what`. It changes nothing, and makes `Result("revealed")`."""

    what: Ref
    manner: Literal["reveal", "look at", "choose"] = "reveal"


class GainLife(Instruction):
    """Each of `player` gains life."""

    amount: Amount
    player: Ref = You()


class LoseLife(Instruction):
    """Each of `player` loses life. As a cost, pays it."""

    amount: Amount
    player: Ref = You()


class SetLife(Instruction):
    """Each of `player` gains or loses the life that it takes to have `amount`."""

    amount: Amount
    player: Ref = You()


class EndGame(Instruction):
    """`player` wins, or loses."""

    player: Ref = You()
    wins: bool = True


class Tap(Instruction):
    """Tap `what`. With `symbol` it is the {T} cost, which summoning sickness forbids."""

    what: Ref = This()
    symbol: bool = False


class Untap(Instruction):
    """Untap `what`. With `symbol` it is the {Q} cost."""

    what: Ref = This()
    symbol: bool = False


class TapForPower(Instruction):
    """The cost of crew and saddle: tap other untapped creatures of yours with this much power in all."""

    power: Amount


class PutCounters(Instruction):
    """Put counters ("+1/+1", "flying", "energy") on each of `on`, or `divided` among them. Players too."""

    kind: str
    count: Amount = 1
    on: Ref = This()
    divided: bool = False


class RemoveCounters(Instruction):
    """Remove `count` (None: all) counters of `kind` (None: any) from each of `on`."""

    kind: str | None
    count: Amount | None = 1
    on: Ref = This()


class CopyCounters(Instruction):
    """Put on `to` as many counters of each kind as `of` has, or last had."""

    of: Ref
    to: Ref


class Loyalty(Instruction):
    """The cost of a loyalty ability: add this many loyalty counters, or remove them if it is negative."""

    change: Amount


class PayMana(Instruction):
    """A mana cost, such as "{1}{G}". Mana is not checked, so it can always be paid."""

    mana: str


class CreateToken(Instruction):
    """Each of `player` creates `count` tokens: a `Face`, a predefined one by name, or a copy of each of a
    `Ref`.

    `exceptions` change a copy (707.9). A face with no name is named after its subtypes (111.4).
    """

    token: Face | str | Ref
    count: Amount = 1
    player: Ref = You()
    tapped: bool = False
    attacking: bool = False
    attached_to: Ref | None = None
    exceptions: tuple[Modification, ...] = ()
    at_player: bool = False
    """If it enters attacking, it attacks the player and no planeswalker."""


class CreateEmblem(Instruction):
    """`player` gets an emblem."""

    abilities: tuple[Ability, ...]
    player: Ref = You()


class Attach(Instruction):
    """Attach `what` to `to` if it can be (701.3). With `to=None`, unattach it."""

    what: Ref
    to: Ref | None


class Turn(Instruction):
    """Transform `what`, flip it, or turn it face up or down. `becomes` lists a face-down one's values
    (708.2).
    """

    what: Ref
    how: Literal["transform", "flip", "face up", "face down"]
    becomes: Face | None = None


class PhaseOut(Instruction):
    """`what` phases out, with all that is attached to it (702.26)."""

    what: Ref


class RemoveFromCombat(Instruction):
    """`what` stops attacking or blocking."""

    what: Ref


class Mark(Instruction):
    """Give objects or players a designation that `Marked` tests, for good or for `this_turn`."""

    mark: str
    what: Ref = This()
    this_turn: bool = False


class Act(Instruction):
    """A keyword action (701) by its lower-case name: `Act("scry", 2)`, `Act("amass", 2, detail="Orc")`.

    `subject` is the permanent that does it or has it done to it (explore, connive, goad, earthbend).
    `cardjudge.magic.vocabulary.keyword_actions.ACTIONS` lists those that the engine knows.
    """

    name: str
    amount: Amount = 1
    subject: Ref | None = None
    detail: str | None = None


class ExtraTurn(Instruction):
    """`player` takes another turn after this one."""

    player: Ref = You()


class ExtraCombat(Instruction):
    """There is one more combat phase this turn, after the current phase."""


class Counter(Instruction):
    """Counter a spell; or, for the other party of `On.TARGETED`, the spell or ability that targeted."""

    what: Ref


class Let(Instruction):
    """From here on in this spell or ability, `X()` is what `amount` is now."""

    amount: Amount


class Choose(Instruction):
    """`by` chooses a value for `Chosen(aspect, slot)`: one of `options` if given, and none of `excluding`.

    A choice in `AsEnters`, or with `lasting`, stays with the permanent. With `differs`, it may not be what
    was chosen for slot 0.
    """

    aspect: Aspect
    options: tuple[str | int, ...] = ()
    excluding: tuple[str, ...] = ()
    slot: int = 0
    by: Ref = You()
    differs: bool = False
    lasting: bool = False
    several: bool = False
    """One or more colours."""
    filter: Predicate | None = None
    """For a name: it must be that of a card that fits."""
    most: Amount | None = None
    """For a number: the greatest that may be chosen."""


class ChangeText(Instruction):
    """Choose one word of one of `aspects` and another to replace it, then apply `ChangeWord` to `what`."""

    what: Ref
    aspects: tuple[Aspect, ...]
    duration: Duration = Until.FOREVER
    excluding: tuple[str, ...] = ()


class If(Instruction):
    """Do `then` if `condition` holds now, else `otherwise`. "Instead" is written this way too."""

    condition: Predicate
    then: Script
    otherwise: Script = ()


class May(Instruction):
    """`player` may do `do`, if it can be done. Then `then` ("if you do"), or else `otherwise`.

    "X unless you pay" is `May(cost, otherwise=X)`. With `must`, there is no choice: it is done if it can be.
    """

    do: Script
    then: Script = ()
    otherwise: Script = ()
    player: Ref = You()
    must: bool = False


class Modal(Instruction):
    """Modes, chosen as the spell or ability goes on the stack (700.2). Each has its own targets."""

    modes: tuple[Script, ...]
    least: Amount = 1
    most: Amount = 1
    repeats: bool = False


class Either(Instruction):
    """`player` chooses one of `options` on resolution: "your choice of", "tap or untap"."""

    options: tuple[Script, ...]
    player: Ref = You()


class ForEach(Instruction):
    """Do `do` once for each of `of`, which is `Affected()` inside. Each round makes its own `Pick`s."""

    of: Ref
    do: Script


class Repeat(Instruction):
    """Do `do` this many times."""

    times: Amount
    do: Script


class RollDie(Instruction):
    """Roll a die, whose result is `ThatMuch()`, and do the row (least, most, script) that it falls in."""

    sides: int
    table: tuple[tuple[int, int, Script], ...] = ()


class FlipCoin(Instruction):
    """Flip a coin."""

    win: Script = ()
    lose: Script = ()
    called: bool = True
    """If not, nobody wins or loses it: `win` is for heads, and `lose` for tails (705.2)."""


class Later(Instruction):
    """A delayed trigger (603.7). It keeps this ability's targets, results and choices.

    It triggers once, on the next of `events`; with `repeats`, each time. With `this_turn` it ends with the
    turn. Inside, `That` is a party to the new event if that has a subject, and otherwise to the old one.
    """

    events: tuple[Event, ...]
    do: Script
    this_turn: bool = False
    repeats: bool = False


class Reflexive(Instruction):
    """ "When you do": `do` triggers at once, and has its own targets (603.12).

    `condition` is an intervening "if" (603.4).
    """

    do: Script
    condition: Predicate | None = None


class Unchecked(Instruction):
    """A sentence that is understood and concerns only `topic`, such as "add {G}". It does nothing."""

    topic: Topic
