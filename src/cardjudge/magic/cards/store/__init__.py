"""Magic card data: users' files in, an indexed store of card text out."""

from cardjudge.magic.cards.store.source import StoredCards, open_cards

__all__ = ["StoredCards", "open_cards"]
