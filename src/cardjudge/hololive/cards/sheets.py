"""A hololive card as `cards show` and `cards search` present it."""

from collections.abc import Iterator

from cardjudge.hololive.text import ability_heading, ability_kind, card_stats, card_summary, classify, terms
from cardjudge.hololive.text.cards import card_colors, card_type
from cardjudge.hololive.text.classify import EFFECTS, KINDS
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.judge.ruleset import AbilitySheet, CardSheet
from cardjudge.kernel.text import Text

_ONLY_DAMAGE = Text("It deals its damage, and has no text.", "ダメージを与えるだけで、テキストはありません。")


def card_sheet(card: HololiveCard, note: Text | None = None) -> CardSheet:
    """It has an entry for each part of an ability, since the parts may be of different kinds."""
    abilities = tuple(
        AbilitySheet(
            text=part.text if part.text.ja else _ONLY_DAMAGE,
            kind=KINDS[part.kind][0],
            rule=KINDS[part.kind][1],
            name=None if ability.name is None else ability_heading(ability, with_kind=part.kind != "arts"),
            effects=tuple(EFFECTS[each] for each in part.effects),
            timing=part.timing,
            layers=part.layers,
        )
        for ability in card.abilities
        for part in classify(ability)
    )
    name = Text(card.name_en, card.name)
    return CardSheet(
        card.number, name, card_summary(card), card_stats(card), abilities, notes=(note,) if note else ()
    )


def search_words(card: HololiveCard) -> Iterator[str]:
    """What a card can be found by, other than its number and names."""
    texts = [
        card_type(card),
        terms.KINDS[card.type],
        *map(terms.tag, card.tags),
        *map(ability_kind, card.abilities),
    ]
    if card.type != "support":
        texts.append(card_colors(card))
    yield from (words for text in texts for words in (text.en, text.ja))
    yield from (ability.name for ability in card.abilities if ability.name)
