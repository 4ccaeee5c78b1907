"""Finds cards. A set's module is imported only when one of its cards is asked for."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple, cast

if TYPE_CHECKING:
    from cardjudge.hololive.vocabulary.abilities import HololiveCard
    from cardjudge.hololive.vocabulary.base import CardType

INDEX_FILE: Final = Path(__file__).with_name("index.tsv")


class Entry(NamedTuple):
    """Enough of a card to find it by name. `abilities` are the names of its abilities and Arts, in order."""

    number: str
    name: str
    name_en: str
    type: "CardType"
    abilities: tuple[str, ...]


def card(number: str) -> "HololiveCard | None":
    """The card with exactly this number."""
    module = number.partition("-")[0].lower()
    return _cards_of(module).get(number) if module in _set_modules() else None


def all_cards() -> "list[HololiveCard]":
    """In order of number."""
    return [each for module in _set_modules() for each in _cards_of(module).values()]


@cache
def index() -> tuple[Entry, ...]:
    """An entry for every card, in order of number, without importing any set."""
    rows = (line.split("\t") for line in INDEX_FILE.read_text(encoding="utf-8").splitlines())
    return tuple(
        Entry(number, name, name_en, cast("CardType", card_type), tuple(abilities))
        for number, name, name_en, card_type, *abilities in rows
    )


def index_text() -> str:
    """What the index file should hold. tools/index_cards.py writes it."""
    lines = []
    for each in all_cards():
        abilities = (ability.name for ability in each.abilities if ability.name)
        lines.append("\t".join((each.number, each.name, each.name_en, each.type, *abilities)) + "\n")
    return "".join(lines)


@cache
def _set_modules() -> tuple[str, ...]:
    """Every card number begins with an h, and no other module here does."""
    return tuple(sorted(path.stem for path in INDEX_FILE.parent.glob("sets/h*.py")))


@cache
def _cards_of(module: str) -> "dict[str, HololiveCard]":
    cards: tuple[HololiveCard, ...] = import_module(f"cardjudge.hololive.cards.sets.{module}").CARDS
    return {each.number: each for each in cards}
