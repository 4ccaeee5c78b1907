"""The built-in cards, as index.tsv lists them. A set's module is imported only when it is needed."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from cardjudge.hololive.cards.index import index

if TYPE_CHECKING:
    from cardjudge.hololive.vocabulary.abilities import HololiveCard


def card(number: str) -> "HololiveCard | None":
    """The card with exactly this number."""
    module = _modules().get(number)
    return None if module is None else cards_of(module).get(number)


def all_cards() -> "list[HololiveCard]":
    """In order of number."""
    return [each for number in _modules() if (each := card(number))]


@cache
def _modules() -> dict[str, str]:
    return {entry.number: entry.number.partition("-")[0].lower() for entry in index()}


@cache
def cards_of(module: str) -> "dict[str, HololiveCard]":
    cards: tuple[HololiveCard, ...] = import_module(f"cardjudge.hololive.cards.sets.{module}").CARDS
    return {each.number: each for each in cards}
