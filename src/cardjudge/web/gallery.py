"""The questions that come with the package: the classic ones, and the official hololive rulings."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.intake import document
from cardjudge.intake.names import fold
from cardjudge.judge.examples import examples, official_rulings
from cardjudge.judge.situation import title_of
from cardjudge.kernel.text import Text
from cardjudge.web.faces import cards_in, catalogue, faces
from cardjudge.web.worker import Desk
from cardjudge.web.writing import CARD_NUMBER

_MOST_CARDS: Final = 3
_FIRST: Final = ("hololive/stone-axe", "hololive/shooting-star", "magic/blood-moon")
_TITLE: Final = re.compile(r"^title(?:_ja)?: (.+)", re.MULTILINE)


class _Entry(NamedTuple):
    name: str
    game: str
    title: Text
    cards: Sequence[str]


def classics(desk: Desk) -> object:
    entries = []
    for name, path in sorted(examples().items(), key=lambda each: (*_FIRST, each[0]).index(each[0])):
        written = document.load(path)
        game = desk.games[name.partition("/")[0]]
        draft = game.normalize(written.without(["expect"]))
        title = title_of(written) or Text(name, name)
        entries.append(_Entry(name, draft["game"], title, list(cards_in(draft, game.card_keys))))
    return _listing(desk, entries)


def rulings(desk: Desk, query: str, most: int) -> object:
    """Those that have every word in their number, titles or cards. An exact number comes first."""
    words = [fold(word) for word in query.split()]
    found = [entry for entry, text in _index(catalogue(desk)) if all(word in text for word in words)]
    found.sort(key=lambda each: fold(query).removeprefix("q") != each.name[1:].rstrip("bcdefgh"))
    return {**_listing(desk, found[:most]), "total": len(found)}


@cache
def _index(cards: Catalogue) -> list[tuple[_Entry, str]]:
    """Each ruling, with all that it can be found by."""
    index = []
    for name, path in official_rulings().items():
        entry = _skim(name, path)
        named = [card for number in entry.cards if (card := cards.card(number))]
        names = [word for card in named for word in (card.number, card.name, card.name_en)]
        index.append((entry, "\n".join(map(fold, (name, entry.title.en, entry.title.ja, *names)))))
    return index


def _skim(name: str, path: Path) -> _Entry:
    """Parsing several hundred files would take seconds."""
    text = path.read_text("utf-8")
    titles = [document.parse(each).text() if each[0] in "\"'" else each for each in _TITLE.findall(text)]
    numbers = list(dict.fromkeys(CARD_NUMBER.findall(text)))
    return _Entry(name, "hololive", Text(titles[0], titles[-1]), numbers)


def _listing(desk: Desk, entries: Sequence[_Entry]) -> dict[str, Any]:
    listed, cards = [], {}
    for entry in entries:
        title = entry.title.render(desk.lang)
        featured = {face["id"]: face for face in _featured(faces(desk, entry.game, entry.cards), title)}
        listed.append({"name": entry.name, "game": entry.game, "title": title, "cards": list(featured)})
        cards.update(featured)
    return {"examples": listed, "cards": list(cards.values())}


def _featured(cards: list[dict[str, Any]], title: str) -> list[dict[str, Any]]:
    """A few cards with different names, those that the title mentions first."""

    def is_mentioned(name: str) -> bool:
        return any(fold(word) in fold(title) for word in re.split("[ ,・]", name) if len(word) > 2)

    named: dict[str, dict[str, Any]] = {}
    for face in cards:
        named.setdefault(face["name"], face)
    return [named[name] for name in sorted(named, key=lambda name: not is_mentioned(name))[:_MOST_CARDS]]
