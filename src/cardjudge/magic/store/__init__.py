"""Magic card data: users' files in, an indexed store of card text out."""

from cardjudge.magic.store.source import CardSource, open_cards

__all__ = ["CardSource", "open_cards"]
