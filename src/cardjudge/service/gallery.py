"""The questions that come with the package: the classic ones, and the official rulings."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from cardjudge.intake import document
from cardjudge.intake.names import fold
from cardjudge.judge.examples import examples, official_rulings
from cardjudge.judge.ruleset import GAMES
from cardjudge.judge.situation import title_of
from cardjudge.kernel.text import Text
from cardjudge.service.card_json import cards_in, cards_json
from cardjudge.service.context import Context

_MOST_CARDS: Final = 3
_TITLE: Final = re.compile(r"^title(?:_ja)?: (.+)", re.MULTILINE)


class _Entry(NamedTuple):
    name: str
    game: str
    title: Text
    cards: Sequence[str]


def classics(context: Context) -> object:
    entries, first = [], [name for game in GAMES for name in context.page(game).first_examples]
    for name, path in sorted(examples().items(), key=lambda each: (*first, each[0]).index(each[0])):
        written = document.load(path)
        game = context.games[name.partition("/")[0]]
        normal = game.normalize(written.without(["expect"]))
        title = title_of(written) or Text(name, name)
        entries.append(_Entry(name, normal["game"], title, list(cards_in(normal, game.card_keys))))
    return _listing(context, entries)


def rulings(context: Context, query: str, most: int) -> object:
    """Those that have every word in their number, titles or cards. An exact number comes first."""
    words = [fold(word) for word in query.split()]
    found = [
        entry for entry, text in _index(replace(context, lang="en")) if all(word in text for word in words)
    ]
    found.sort(key=lambda each: fold(query).removeprefix("q") != each.name[1:].rstrip("bcdefgh"))
    return {**_listing(context, found[:most]), "total": len(found)}


@cache
def _index(context: Context) -> list[tuple[_Entry, str]]:
    """Each ruling, with all that it can be found by."""
    index, names_in = [], cache(lambda game: context.page(game).search("", ())[0])
    for name, path in official_rulings().items():
        entry = _skim(context, name, path)
        known = names_in(entry.game)
        names = [
            word for card in entry.cards if card in known for word in (card, known[card].ja, known[card].en)
        ]
        index.append((entry, "\n".join(map(fold, (name, entry.title.en, entry.title.ja, *names)))))
    return index


def _skim(context: Context, name: str, path: Path) -> _Entry:
    """Parsing several hundred files would take seconds."""
    text = path.read_text("utf-8")
    titles = [document.parse(each).text() if each[0] in "\"'" else each for each in _TITLE.findall(text)]
    game = path.parents[2].name
    number = context.page(game).card_number
    cards = list(dict.fromkeys(number.findall(text) if number else ()))
    return _Entry(name, game, Text(titles[0], titles[-1]), cards)


def _listing(context: Context, entries: Sequence[_Entry]) -> dict[str, Any]:
    listed, cards = [], {}
    for entry in entries:
        title = entry.title.render(context.lang)
        featured = {
            card["id"]: card for card in _featured(cards_json(context, entry.game, entry.cards), title)
        }
        listed.append({"name": entry.name, "game": entry.game, "title": title, "cards": list(featured)})
        cards.update(featured)
    return {"examples": listed, "cards": list(cards.values())}


def _featured(cards: list[dict[str, Any]], title: str) -> list[dict[str, Any]]:
    """A few cards with different names, those that the title mentions first."""

    def is_mentioned(name: str) -> bool:
        return any(fold(word) in fold(title) for word in re.split("[ ,・]", name) if len(word) > 2)

    named: dict[str, dict[str, Any]] = {}
    for card in cards:
        named.setdefault(card["name"], card)
    return [named[name] for name in sorted(named, key=lambda name: not is_mentioned(name))[:_MOST_CARDS]]
