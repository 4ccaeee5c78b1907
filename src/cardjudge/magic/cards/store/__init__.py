"""Magic card data: users' files in, an indexed store of card text out."""

from cardjudge.magic.cards.store.source import CardSource, open_cards

__all__ = ["CardSource", "open_cards"]
