"""What two cards meld into. Data files give it as a card of its own, with no mana cost."""

import re
from functools import lru_cache
from typing import Final

from cardjudge.magic.cards.store.database import CardStore
from cardjudge.magic.cards.store.record import CardRecord
from cardjudge.magic.model.mana import mana_value

_NO_PAIR: Final = "The card data lacks the cards that meld into this one and give it its mana value."
"""The reader reports it as unread."""


@lru_cache(maxsize=64)
def pair(store: CardStore, result: CardRecord) -> tuple[CardRecord | None, ...]:
    """The two cards that meld into `result`, if it is melded. One of them names the other (712.4a)."""
    if _may_be_melded(result):
        for card in store.mentioning(f"meld them into {result.name}."):
            if other := re.search(r" named (.+?)(?:, exile| are |, you may)", card.faces[0].oracle_text):
                return store.find(card.name), store.find(other[1])
    return ()


def with_mana_value(store: CardStore, record: CardRecord) -> CardRecord:
    """202.3c: the sum of the two front faces', or failing those the figure in the data."""
    if not _may_be_melded(record):
        return record
    fronts = pair(store, record)
    if fronts and all(fronts):
        return record._replace(
            melded_value=sum(mana_value(each.faces[0].mana_cost) for each in fronts if each)
        )
    if record.melded_value or not (fronts or record.layout == "meld"):
        return record
    return record.with_line(_NO_PAIR)


def _may_be_melded(record: CardRecord) -> bool:
    face, *others = record.faces
    is_being = re.search("Creature|Planeswalker", face.type_line)
    return bool(is_being) and not (face.mana_cost or others or record.is_token)
