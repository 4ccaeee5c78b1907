"""Cards as the page draws them, and card search."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final

from cardjudge.hololive.vocabulary.abilities import Arts, Card
from cardjudge.judge.catalogue import card_json
from cardjudge.judge.hololive.catalogue import Catalogue
from cardjudge.judge.hololive.game import Hololive
from cardjudge.judge.magic import MagicGame
from cardjudge.judge.magic.lookup import Lookup
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards import BUILT_IN
from cardjudge.magic.wording import type_line
from cardjudge.web.worker import Desk

_MOST_FOUND: Final = 60
_START_TYPING: Final = Text(
    "Type a name in English, kana or kanji, or a number such as hBP01-081.",
    "カード名（かな・漢字・英語）や、hBP01-081 のような番号を入力してください。",
)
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


def lookup(desk: Desk) -> Lookup:
    game = desk.games["magic"]
    assert isinstance(game, MagicGame)
    return game.lookup


def faces(desk: Desk, game: str, words: Iterable[str]) -> list[dict[str, Any]]:
    """Those of `words` that are cards: hololive numbers or Magic names. Each face's `id` is the word."""
    if game == "hololive":
        cards = (catalogue(desk).card(word) for word in dict.fromkeys(words))
        return [_hololive_face(desk, card) for card in cards if card is not None]
    found = ((word, lookup(desk).find(word)) for word in dict.fromkeys(words))
    return [{**_magic_face(desk, card), "id": word} for word, card in found if card is not None]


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
    """`kinds` narrow it: hololive's card types and subtypes, or Magic's `permanent`."""
    hint = None
    if game == "hololive":
        cards = (catalogue(desk).card(sheet.id) for sheet in catalogue(desk).search(query, 6 * _MOST_FOUND))
        found = [
            card.number for card in cards if card and (not kinds or {card.type, card.subtype} & {*kinds})
        ]
        hint = None if query.strip() else _START_TYPING
    else:
        named = lookup(desk).search(query, 2 * _MOST_FOUND) if query.strip() else list(BUILT_IN.values())
        found = [card.name for card in named if not kinds or _is_permanent(card)]
        found = found if query.strip() else sorted(found)
        hint = None if lookup(desk).data.has_data else _BUILT_IN_ONLY
    hint = _MORE if len(found) > _MOST_FOUND else hint or (None if found else _NONE)
    return {"cards": faces(desk, game, found[:_MOST_FOUND]), "hint": hint and hint.render(desk.lang)}


def _is_permanent(card: v.Card) -> bool:
    return any(not v.PERMANENT_TYPES.isdisjoint(face.types) for face in card.faces)


def _hololive_face(desk: Desk, card: Card) -> dict[str, Any]:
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


def _magic_face(desk: Desk, card: v.Card) -> dict[str, Any]:
    front = card.faces[0]
    has_size = isinstance(front.power, int) and isinstance(front.toughness, int)
    return {
        **card_json(("magic", desk.games["magic"].find(card.name)[0]), desk.lang),
        "colors": [color for color in v.Color if color in front.colors],
        "mana_cost": front.mana_cost,
        "type_line": type_line(front.types).render(desk.lang),
        "size": f"{front.power}/{front.toughness}" if has_size else None,
    }
