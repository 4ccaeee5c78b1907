"""Cards as the page draws them, and card search."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Final

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.ruleset import Hololive
from cardjudge.hololive.vocabulary.abilities import Arts, HololiveCard
from cardjudge.intake.names import fold
from cardjudge.judge.catalogue import card_json
from cardjudge.judge.outcome import worded
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.built_in import BUILT_IN
from cardjudge.magic.cards.catalogue import Catalogue as MagicCatalogue
from cardjudge.magic.ruleset import Magic
from cardjudge.magic.text import type_line
from cardjudge.web.worker import Desk

_MOST_FOUND: Final = {"hololive": 60, "magic": 15}
"""Fewer for Magic, since each card that is found has its Oracle text read."""
_LONGEST_NAME: Final = 200
_NONE: Final = Text("No card matches.", "該当するカードはありません。")
_MORE: Final = Text(
    "There are more. Add a word to narrow them down.", "ほかにもあります。語句を足して絞り込めます。"
)
_BUILT_IN_ONLY: Final = Text(
    "Only {n} cards are built in. For the rest, run “cardjudge cards fetch” and restart the server.",
    "内蔵カードは{n}枚だけです。"
    "すべてのカードを使うには「cardjudge cards fetch」を実行し、サーバーを起動し直してください。",
    n=len(BUILT_IN),
)


def catalogue(desk: Desk) -> Catalogue:
    game = desk.games["hololive"]
    assert isinstance(game, Hololive)
    return game.catalogue


def lookup(desk: Desk) -> MagicCatalogue:
    game = desk.games["magic"]
    assert isinstance(game, Magic)
    return game.lookup


def faces(desk: Desk, game: str, words: Iterable[str]) -> list[dict[str, Any]]:
    """Those of `words` that are cards: hololive numbers or Magic names. Each face's `id` is the word."""
    return [
        face
        for word in dict.fromkeys(words)
        if len(word) <= _LONGEST_NAME and (face := _face(desk, game, word))
    ]


@lru_cache(4096)
def _face(desk: Desk, game: str, word: str) -> dict[str, Any] | None:
    if game == "hololive":
        card = catalogue(desk).card(word)
        return None if card is None else _hololive_face(desk, card)
    found = lookup(desk).find(word)
    return None if found is None else {**_magic_face(desk, found), "id": word}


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


def search(desk: Desk, game: str, query: str, kinds: Sequence[str]) -> object:
    """`kinds` narrow it: hololive's card types and subtypes, or Magic's `permanent`.

    With no query it gives `names` to search for, so that a card can be found without typing.
    """
    hint, most = None, _MOST_FOUND[game]
    if game == "hololive":
        cards = catalogue(desk).ranked(query.strip() or "h")  # every number starts so
        names = {
            card.number: Text(card.name_en, card.name)
            for card in cards
            if not kinds or {card.type, card.subtype} & {*kinds}
        }
    else:
        named = lookup(desk).search(query, 2 * most) if query.strip() else BUILT_IN.values()
        names = {
            card.name: Text(card.name, card.name_ja or card.name)
            for card in named
            if not kinds or _is_permanent(card)
        }
        hint = None if lookup(desk).data.has_data else _BUILT_IN_ONLY
    if not query.strip():
        listed = sorted({name.render(desk.lang) for name in names.values()}, key=fold)
        return {"cards": [], "names": listed, "hint": worded(hint, desk.lang)}
    hint = _MORE if len(names) > most else hint or (None if names else _NONE)
    return {
        "cards": faces(desk, game, list(names)[:most]),
        "names": [],
        "hint": worded(hint, desk.lang),
    }


def _is_permanent(card: v.MagicCard) -> bool:
    return any(not v.PERMANENT_TYPES.isdisjoint(face.types) for face in card.faces)


def _hololive_face(desk: Desk, card: HololiveCard) -> dict[str, Any]:
    arts = [each for each in card.abilities if isinstance(each, Arts)]
    return {
        **card_json(("hololive", catalogue(desk).sheet(card)), desk.lang),
        "type": card.type,
        "subtype": card.subtype,
        "colors": card.colors,
        "level": card.level,
        "buzz": card.buzz,
        "hp": card.hp,
        "arts": [{"name": each.name, "cost": each.cost, "damage": each.damage} for each in arts],
        "skills": [each.name for each in card.abilities if each.name and each not in arts],
        "oshi_skills": [
            {"name": each.name, "is_sp": each.kind == "sp_oshi_skill"}
            for each in card.abilities
            if not isinstance(each, Arts) and each.kind in ("oshi_skill", "sp_oshi_skill")
        ],
    }


def _magic_face(desk: Desk, card: v.MagicCard) -> dict[str, Any]:
    front = card.faces[0]
    has_size = isinstance(front.power, int) and isinstance(front.toughness, int)
    return {
        **card_json(("magic", desk.games["magic"].find(card.name)[0]), desk.lang),
        "colors": [color for color in v.Color if color in front.colors],
        "mana_cost": front.mana_cost,
        "type_line": type_line(front.types).render(desk.lang),
        "size": f"{front.power}/{front.toughness}" if has_size else None,
    }
