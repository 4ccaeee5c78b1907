"""What exists only while abilities are at work: an ability with its memory, an event, a question."""

from __future__ import annotations

from typing import Final, TypeAlias, TypeVar

from cardjudge.hololive.rules.printed import Power, PrintedArts
from cardjudge.hololive.rules.state import NO_CARD, GameState, Holomem, InForce
from cardjudge.hololive.vocabulary.abilities import Ability, Arts
from cardjudge.hololive.vocabulary.base import Condition, Effect, Part
from cardjudge.kernel.decision import Decision, Flow

P = TypeVar("P", bound=Part)
Bar: TypeAlias = str | Condition
"""What a `bar_to_` function finds in the way: a code, or the card's own condition that is not met."""

# Shared defaults, never changed in place.
NOBODY: Final[list[Holomem]] = []
NOTHING: Final[list[int]] = []
NO_ZONES: Final[list[str]] = []
NO_DICE: Final[list[list[int]]] = [NOTHING, NOTHING]
NO_VERDICTS: Final[dict[str, bool]] = {}
YES_OR_NO: Final = (True, False)


class Frame:
    """One ability, Arts or support card, as it waits, resolves or applies."""

    power: Power | None = None
    arts: PrintedArts | None = None
    lasting: InForce | None = None
    event: Occurrence | None = None
    is_holomems: bool = False  # whether it is the holomem's own, printed or granted (5.19, 10.13)
    is_support: bool = False  # whether it is a support card being played
    doing: Effect | None = None
    rivals: list[Occurrence] | None = None  # simultaneous events, of which it can replace only one

    # What "that holomem" and "those cards" mean at this point of the text.
    target: Holomem | None = None
    chosen: list[Holomem] = NOBODY
    affected: list[Holomem] = NOBODY
    event_cards: list[int] = NOTHING
    seen: list[int] = NOTHING
    seen_by_all: bool = False
    moved: list[int] = NOTHING
    moved_from: list[str] = NO_ZONES
    dice: list[list[int]] = NO_DICE  # by player
    number: int = 0
    x: int = 0
    healed: int = 0
    boost: int = 0

    searched: str | None = None  # the pile to shuffle after this instruction
    acted: bool = False  # whether the player has taken up any of it
    paying: bool = False  # whether the instruction is a cost
    pays_from: list[int] = NOTHING  # if any, the only cards that may pay that cost
    needed: bool = False  # whether this instruction is what makes the support card playable (10.7.2.3.7)
    committed: Effect | None = None  # the optional cost that the Arts' target obliges the player to pay

    def __init__(self, game: GameState, player: int, card: int, this: Holomem | None) -> None:
        self.game = game
        self.player = player
        self.card = card
        self.this = this

    @property
    def ability(self) -> Ability | Arts:
        """The printed ability that this belongs to."""
        if self.power is not None:
            return self.power.ability
        return self.game.cards[self.card].card.abilities[0] if self.arts is None else self.arts.arts

    @property
    def part(self) -> Part | None:
        """The clause, unless this is the text of an Arts or support card being played."""
        return None if self.power is None else self.power.part

    def part_as(self, kind: type[P]) -> P:
        assert self.power is not None and isinstance(self.power.part, kind)
        return self.power.part

    @property
    def name(self) -> str | None:
        return self.ability.name

    @property
    def key(self) -> str:
        """Which copy of which clause this is."""
        if self.lasting is not None:
            return f"lasting {self.lasting.serial}"
        return f"{self.card}/{0 if self.power is None else self.power.index}"

    def looks(self) -> tuple[object, ...]:
        """Equal for abilities that a player could not tell apart."""
        event = self.event
        about = () if event is None else (event.holomem, event.amount, len(event.cards))
        return self.game.cards[self.card].key, self.power, self.this, self.lasting, about


class Occurrence:
    """Something that happens, or is about to. It happens to `player`, and to `holomem` if there is one."""

    cards: list[int] = NOTHING
    origin: str | None = None
    amount: int = 0  # damage, dice, or the life that a down will cost
    verdicts: dict[str, bool] = NO_VERDICTS  # by key: whether a replacement was promised to it or to another

    # Its source (10.13).
    by_player: int | None = None
    by_card: int = NO_CARD
    by_holomem: Holomem | None = None
    by_arts: PrintedArts | None = None
    ability: str | None = None
    dice: list[list[int]] = NO_DICE

    # Damage, and the down that it causes.
    special: bool = False
    no_life: bool = False
    excess: int = 0

    def __init__(
        self,
        game: GameState,
        kind: str,
        player: int,
        holomem: Holomem | None = None,
        source: Frame | None = None,
    ) -> None:
        self.kind = kind
        self.player = player
        self.holomem = holomem
        self.turn = game.turn
        self.turn_player = game.turn_player
        self.step = game.step
        if source is not None:
            self.by_player = source.player
            self.by_card = source.card
            self.by_holomem = source.this if source.is_holomems else None
            self.by_arts = source.arts
            self.ability = source.name
            self.dice = source.dice

    def take_source(self, other: Occurrence) -> None:
        self.by_player = other.by_player
        self.by_card = other.by_card
        self.by_holomem = other.by_holomem
        self.by_arts = other.by_arts
        self.ability = other.ability


class Hit(Occurrence):
    """Damage on its way to one holomem."""

    def __init__(self, source: Frame, holomem: Holomem, amount: int, batch: list[Hit]) -> None:
        super().__init__(source.game, "damage", holomem.owner, holomem, source)
        self.amount = amount
        self.original = amount
        self.batch = batch  # all that is dealt at the same time
        self.unreducible = False


class Dice(Occurrence):
    """Dice that are rolled together."""

    def __init__(self, source: Frame, count: int) -> None:
        super().__init__(source.game, "roll", source.player, None, source)
        self.amount = count
        self.values = [0] * count
        self.to_throw = list(range(count))
        self.declared: list[tuple[range, int]] = []  # dice whose number was set before they were thrown


class Asking:
    """What a decision is about. See `decisions` for what each kind fills in."""

    __slots__ = ("cards", "doing", "frame", "frames", "taken")

    def __init__(
        self,
        frame: Frame | None = None,
        cards: list[int] = NOTHING,
        taken: list[int] = NOTHING,
        frames: list[Frame] | None = None,
    ) -> None:
        self.frame = frame
        self.doing = None if frame is None else frame.doing
        self.cards = cards
        self.taken = taken
        self.frames = frames


def ask_one_of(game: GameState, player: int, kind: str, options: list[int], about: Asking) -> Flow[int]:
    if len(options) == 1 and not game.asks_all:
        return options[0]
    answer: int = yield Decision(player, kind, options, about)
    return answer


def ask_holomem(
    game: GameState, player: int, kind: str, among: list[Holomem], about: Asking
) -> Flow[Holomem]:
    if len(among) == 1 and not game.asks_all:
        return among[0]
    ids = [each.id for each in among]
    answer = yield Decision(player, kind, ids, about)
    return among[ids.index(answer)]


def ask_whether(frame: Frame, kind: str, bound: bool = False) -> Flow[bool]:
    """A yes or no. If `bound`, an earlier choice has left only yes."""
    if bound and not frame.game.asks_all:
        return True
    answer: bool = yield Decision(frame.player, kind, (True,) if bound else YES_OR_NO, Asking(frame))
    return answer


def ask_ability(game: GameState, player: int, kind: str, frames: list[Frame]) -> Flow[Frame]:
    if len(frames) == 1:
        return frames[0]
    looks = [each.looks() for each in frames]
    options = [index for index, look in enumerate(looks) if looks.index(look) == index]
    return frames[(yield from ask_one_of(game, player, kind, options, Asking(frames=frames)))]
