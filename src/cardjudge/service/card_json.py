"""Cards as the page draws them, and card search."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Final

from cardjudge.intake.names import fold
from cardjudge.judge.outcome import worded
from cardjudge.kernel.text import Text
from cardjudge.service.context import Context

_LONGEST_NAME: Final = 200
_NONE: Final = Text("No card matches.", "該当するカードはありません。")
_MORE: Final = Text(
    "There are more. Add a word to narrow them down.", "ほかにもあります。語句を足して絞り込めます。"
)


def cards_json(context: Context, game: str, words: Iterable[str]) -> list[dict[str, Any]]:
    """Those of `words` that are cards. Each one's `id` is the word."""
    short = (word for word in dict.fromkeys(words) if len(word) <= _LONGEST_NAME)
    return [card for word in short if (card := _card_json(context, game, word))]


@lru_cache(4096)
def _card_json(context: Context, game: str, word: str) -> dict[str, Any] | None:
    return context.page(game).card_json(word, context.lang)


def cards_in(data: object, keys: Sequence[str], is_card: bool = False) -> Iterator[str]:
    """The words that stand under any of `keys`, at any depth."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from cards_in(value, keys, key in keys)
    elif isinstance(data, list):
        for each in data:
            yield from cards_in(each, keys, is_card)
    elif is_card and isinstance(data, str):
        yield data


def search(context: Context, game: str, query: str, kinds: Sequence[str] = ()) -> object:
    """With no query it gives `names` to search for, so that a card can be found without typing."""
    page = context.page(game)
    names, hint = page.search(query.strip(), kinds)
    if not query.strip():
        listed = sorted({name.render(context.lang) for name in names.values()}, key=fold)
        return {"cards": [], "names": listed, "hint": worded(hint, context.lang)}
    hint = _MORE if len(names) > page.most_found else hint or (None if names else _NONE)
    cards = cards_json(context, game, list(names)[: page.most_found])
    return {"cards": cards, "names": [], "hint": worded(hint, context.lang)}
