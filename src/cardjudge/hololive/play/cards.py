"""Cards and decks as whole games use them."""

import os
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from cardjudge.hololive.decks import starters
from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.decks.legality import require_playable
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import GameState

DeckSource: TypeAlias = Deck | str | os.PathLike[str]


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A card's printed facts."""

    number: str
    name: str
    name_en: str
    type: str
    """oshi, holomem, support or cheer."""
    subtype: str | None
    level: str | None
    """debut, 1st, 2nd or spot."""
    colors: tuple[str, ...]
    hp: int | None
    arts: tuple[tuple[tuple[str, ...], int], ...]
    """Each Arts as its cost (a colour or `any` for each cheer) and its base damage."""

    def __repr__(self) -> str:
        return f"<Card {self.number} {self.name_en}>"


@lru_cache(maxsize=4096)
def card_of(printed: Printed) -> Card:
    card = printed.card
    arts = tuple((each.arts.cost, each.damage) for each in printed.arts)
    return Card(
        card.number, card.name, card.name_en, card.type, card.subtype, card.level, card.colors, card.hp, arts
    )


def cards_of(state: GameState, cards: list[int]) -> tuple[Card, ...]:
    return tuple([card_of(state.cards[card]) for card in cards])


_playable: dict[int, Deck] = {}  # by id, since hashing a deck costs as much as checking it


def playable_deck(source: DeckSource) -> Deck:
    """Raises `InputError` for a deck that breaks 6.1. The restricted list does not stop a game."""
    deck = _as_deck(source)
    if id(deck) not in _playable:
        require_playable(deck)
        if len(_playable) > 256:
            _playable.clear()
        _playable[id(deck)] = deck
    return deck


def _as_deck(source: DeckSource) -> Deck:
    if isinstance(source, Deck):
        return source
    if isinstance(source, str) and source in starters.STARTERS:
        return starters.starter(source)
    from cardjudge.hololive.cards.catalogue import Catalogue
    from cardjudge.hololive.decks.loading import load_deck  # the readers are slow to import

    return load_deck(source, Catalogue(()))


def printed_deck(deck: Deck) -> list[Printed]:
    """One printing stands for all cheer of a colour, so that no number tells of a pile's order."""
    firsts: dict[str, Printed] = {}
    return [firsts.setdefault(each.key, each) for each in deck.printed()]
