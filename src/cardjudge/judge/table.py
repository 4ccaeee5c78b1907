"""What a game supplies to the judge.

The judge knows the keys that both games share (`game`, `format`, `title`, `source`, `expect`, and an
action's `use`, `decline`, `dice` and `pick`). It answers decisions, explores, and undoes an illegal action.
A game's `situations` package reads the rest of the file into a `Table`.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

from cardjudge.intake.node import Node
from cardjudge.kernel.decision import Decision, Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.steps import Log, Step
from cardjudge.kernel.text import Text


@dataclass(frozen=True, slots=True)
class Choice:
    """One option of a decision, as a player would see it."""

    text: Text
    words: tuple[str, ...] = ()
    """Everything that a `pick` entry may call it: labels, card numbers, names, colours, numbers."""
    declines: bool = False
    """It refuses something optional: "no", "find nothing", "stop"."""


@dataclass(frozen=True, slots=True)
class Question:
    """A decision in words. `choices` line up with the decision's options."""

    text: Text
    rule: str
    choices: tuple[Choice, ...]
    default: int = 0
    """What a sensible player would take. Under `use`, the first choice that does not decline if this does."""
    about: tuple[str, ...] = ()
    """Everything that `use` and `decline` may call the thing that asks: ability name, card number, names."""
    binding: Illegal | None = None
    """Set where an earlier choice rules out declining: `decline` then makes the action illegal."""
    batch: int | None = None
    """The same for the picks of one set, whose order cannot matter. Each set is then explored once."""
    hides_order: bool = False
    """It puts cards in order in a hidden pile. Orders are explored only if a step has `shows_order`."""
    asks_how_many: bool = False
    """Stopping here settles an amount, as in "1 to 3 cards", so `use` leaves it open."""
    counts: range | None = None
    """In a pick of several that may stop here: how many are taken, up to the most. `pick` may name one."""
    throw: int | None = None
    """The same for dice that are thrown together."""
    voids: int | None = None
    """The `throw` that a reroll discards whole. What follows is explored for only one of its results."""
    is_die: bool = False
    """`dice` answers it, with options 1 to 6. `pick` answers all else, be it a player's or chance's."""
    ways: int = 0
    """If it is one of several cards that chance takes: how many different sets there are."""
    covers: int | None = None
    """A choice that leaves the matter open until later, and so stands for all the others."""
    steps_only: bool = False
    """Whatever is chosen, the board is the same, and only the steps differ."""
    quiet: int | None = None
    """Set where the table's fingerprint is all that matters. The same within one stretch of an action."""
    beyond: Text | None = None
    """The legal choices that are too many to list, such as "X above 5". A search then is not complete."""
    former: Sequence[int] | None = None
    """Its choices as a format-1 share link numbers them, if that differs. Empty if it was not asked then."""
    moot: bool = False
    """Never open: the first choice that the file allows is taken, as for a die whose number is set."""


@dataclass(frozen=True, slots=True)
class Grid:
    """A small table that belongs to a ruling, such as one object's way through the layers."""

    title: Text
    columns: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    subject: str | None = None
    """The label of the object that it is about."""


@dataclass(frozen=True, slots=True)
class Unread:
    """Card text that was not understood and could have changed the result."""

    card: str
    text: str


class Table(Protocol):
    """A situation's board and actions, at one point of one line of play. Copied only between flows."""

    @property
    def log(self) -> Log: ...

    @property
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    def work(self) -> int:
        """What its line has cost beyond its steps, in about microseconds, counted alike on every machine."""

    def copy(self) -> Self: ...

    def settle(self) -> Flow[None]:
        """Do the rule processing that the starting board is due."""

    def act(self, index: int) -> Flow[None]:
        """Play out `do[index]` with all that it triggers. May raise `Illegal` or `InputError` midway."""

    def conclude(self) -> None:
        """Log the `layer` and `skip` steps of the final board."""

    def question(self, decision: Decision) -> Question:
        """Word the pending decision."""

    def knows(self, word: str) -> bool:
        """Whether `word` could mean anything in `use`, `decline` or `pick`. If not, it is a typing error."""

    def vocabulary(self) -> Sequence[str]:
        """The labels, cards and abilities in this situation, from which to suggest the nearest."""

    def why_not_offered(self, word: str, since: int) -> tuple[str, Text] | None:
        """The rule and the reason why `word`, named in `use`, was not offered from step `since` on.

        None if it did happen and there was nothing optional about it.
        """

    def state(self) -> dict[str, Any]:
        """The format's `state`: `winner`, `A`, `B`, and every label."""

    def expected(self, key: str, word: Node) -> str:
        """How `state` or a step spells a word that `expect` gives under `key`. Fails if it can mean nothing.

        `key` is a state key (`hand`, `cheer`, `zone`, `keywords`...) or a step's `card` or `ability`. So `青`
        becomes `blue`, and a card's name its number. The judge itself reads labels, players and numbers.
        """

    def fingerprint(self) -> Hashable:
        """Equal for two tables only if all further play is the same, hidden order included. Not the log."""

    def answer(self, start: Self, steps: Sequence[Step]) -> Sequence[Text]:
        """The ruling's headline: what has come of the board since `start`, most important first."""

    def grids(self) -> Sequence[Grid]: ...

    def unread(self) -> Sequence[Unread]: ...

    def picture(self) -> Mapping[str, object]:
        """The board as a front draws it: JSON values, in which a `Text` may stand for a string."""
