"""The built-in cards: enough for the classic layer questions with no card data."""

from collections.abc import Mapping
from typing import Final

from cardjudge.magic.cards.built_in import attachments, creatures, global_effects, lands, spells
from cardjudge.magic.vocabulary import MagicCard

BUILT_IN: Final[Mapping[str, MagicCard]] = {
    card.name: card
    for module in (lands, creatures, attachments, global_effects, spells)
    for card in module.CARDS
}
