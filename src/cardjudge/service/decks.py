"""The decks that a game on the page can start from."""

from cardjudge.intake import files, limits
from cardjudge.service.card_json import cards_json
from cardjudge.service.context import Context


def starters(context: Context) -> object:
    decks, cards = zip(
        *(context.play.deck(name, context.lang) for name in context.play.starters), strict=True
    )
    return {"decks": decks, "cards": cards_json(context, context.played, cards)}


def check(context: Context, text: str = "", content: bytes | None = None) -> object:
    text = text if content is None else files.decode(content, limit=limits.DECK_BYTES)
    deck, card = context.play.deck(text, context.lang)
    return {"deck": deck, "cards": cards_json(context, context.played, [card])}
