"""The built-in cards, as index.tsv lists them. A set's module is imported only when it is needed."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Final, cast

from cardjudge.hololive.cards.source import Entry

if TYPE_CHECKING:
    from cardjudge.hololive.vocabulary.abilities import HololiveCard
    from cardjudge.hololive.vocabulary.base import CardType

INDEX_FILE: Final = Path(__file__).with_name("index.tsv")


def card(number: str) -> "HololiveCard | None":
    """The card with exactly this number."""
    module = _modules().get(number)
    return None if module is None else cards_of(module).get(number)


def all_cards() -> "list[HololiveCard]":
    """In order of number."""
    return [each for number in _modules() if (each := card(number))]


@cache
def index() -> tuple[Entry, ...]:
    """An entry for every card, in order of number, without importing any set."""
    rows = (line.split("\t") for line in INDEX_FILE.read_text(encoding="utf-8").splitlines())
    return tuple(
        Entry(number, name, name_en, cast("CardType", card_type), tuple(abilities))
        for number, name, name_en, card_type, *abilities in rows
    )


@cache
def _modules() -> dict[str, str]:
    return {entry.number: entry.number.partition("-")[0].lower() for entry in index()}


@cache
def cards_of(module: str) -> "dict[str, HololiveCard]":
    cards: tuple[HololiveCard, ...] = import_module(f"cardjudge.hololive.cards.sets.{module}").CARDS
    return {each.number: each for each in cards}
