"""What a game's `ruleset.py` supplies, as `open_game(cards)`. It is imported by name, only when needed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Final, Protocol

from cardjudge.intake.node import Node
from cardjudge.judge.card_source import CardSource
from cardjudge.judge.keys import KeyTable
from cardjudge.judge.table import Table
from cardjudge.kernel.text import Text

GAMES: Final = ("hololive", "magic")


@dataclass(frozen=True, slots=True)
class About:
    """`ABOUT` in each game's `about.py`, which costs nothing to import."""

    other_names: Sequence[str]
    """What else a situation's `game` may call it."""
    layers: Mapping[str, Text | str]
    """Each layer as a step names it, and as a card's sheet does."""
    label_keys: Sequence[str]
    """The keys of its state that hold labels."""


@dataclass(frozen=True, slots=True)
class AbilitySheet:
    """One ability, described from its definition and classified."""

    text: Text
    kind: Text
    """Activated, automatic, continuous, support, Arts; triggered, static, spell."""
    rule: str
    """The rule that defines that kind."""
    name: Text | None = None
    effects: tuple[Text, ...] = ()
    """The kinds of effect that it makes: one-shot, continuous, replacement."""
    timing: Text | None = None
    """When it acts."""
    layers: tuple[str, ...] = ()
    """The layers in which its continuous effects apply, as a `layer` step names them."""


@dataclass(frozen=True, slots=True)
class CardSheet:
    """A card, for `cards show`, `cards search` and search as you type."""

    id: str
    """What a situation calls it without ambiguity: a hololive number or an English Magic name."""
    name: Text
    summary: Text
    """One line that tells it from its namesakes: "1st holomem, blue, 150 HP"."""
    stats: tuple[tuple[Text, Text], ...] = ()
    """(heading, value) pairs."""
    abilities: tuple[AbilitySheet, ...] = ()
    unread: tuple[str, ...] = ()
    """Its text that is not understood."""
    notes: tuple[Text, ...] = ()


class Ruleset(Protocol):
    """One game with its cards. It may be used for many situations, and reads card data only on demand."""

    @property
    def keys(self) -> KeyTable: ...

    def read(self, board: Node, actions: Sequence[Node]) -> Table:
        """Set the table, or raise `InputError`.

        `board` is the file's top-level mapping, and `actions` are the mappings in `do`, both without the keys
        that the judge reads.
        """

    @property
    def card_keys(self) -> Sequence[str]:
        """The keys under which a normalized situation or a picture names cards."""

    def normalize(self, written: Node, start: Table | None = None) -> dict[str, Any]:
        """A whole situation in the one spelling that board builders edit. `InputError` if it is misshapen.

        With `start`, the table read from it, labels that depend on the order of writing are spelt out.
        """

    def find(self, name: str) -> Sequence[CardSheet]:
        """The cards that have exactly this number or name, however it is typed."""

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        """Up to `most` cards whose number, name, type, tag or ability name has each word, best first."""

    def names(self) -> Sequence[str]:
        """Every card's number and names, from which to suggest the nearest."""


def about(name: str) -> About:
    found: About = import_module(f"cardjudge.{name}.about").ABOUT
    return found


def all_layers() -> dict[str, Text | str]:
    return dict(sorted(each for name in GAMES for each in about(name).layers.items()))


def open_game(name: str, cards: Sequence[Path | CardSource[Any]] = ()) -> Ruleset:
    """One of `GAMES`. `cards` are sources of its cards, and `--cards` paths, of which it takes its own."""
    game: Ruleset = import_module(f"cardjudge.{name}.ruleset").open_game(tuple(cards))
    return game
