"""The questions that come with the package: the classic ones, and the official hololive rulings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Final

from cardjudge.intake import document
from cardjudge.intake.names import fold
from cardjudge.judge.examples import examples, official_rulings
from cardjudge.kernel.text import Text
from cardjudge.web.drafts import CARD_KEYS, draft_of
from cardjudge.web.faces import cards_in, catalogue, faces
from cardjudge.web.worker import Desk

_MOST_CARDS: Final = 3
_FIRST: Final = ("hololive/stone-axe", "hololive/shooting-star", "magic/blood-moon")


@dataclass(frozen=True, slots=True)
class _Entry:
    name: str
    game: str
    title: Text
    cards: tuple[str, ...]


_entries: dict[Path, _Entry] = {}


def classics(desk: Desk) -> object:
    entries = [_entry(desk, name, path) for name, path in examples().items()]
    return _listing(desk, sorted(entries, key=lambda each: (*_FIRST, each.name).index(each.name)))


def rulings(desk: Desk, query: str, most: int) -> object:
    """Those that have every word in their number, title or cards. An exact number comes first."""
    words = [fold(word) for word in query.split()]
    entries = (_entry(desk, name, path) for name, path in _rulings().items())
    found = [each for each in entries if all(word in _words(desk, each) for word in words)]
    found.sort(key=lambda each: fold(query) not in (fold(each.name), each.name[1:]))
    return {**_listing(desk, found[:most]), "total": len(found)}


@cache
def _rulings() -> dict[str, Path]:
    return official_rulings()


def _entry(desk: Desk, name: str, path: Path) -> _Entry:
    if path not in _entries:
        # Parsing is the slow part, and the expectations, which come last, are half of a file.
        draft = draft_of(desk, document.parse(path.read_text("utf-8").partition("\nexpect:")[0]))
        title = Text(draft.get("title", name), draft.get("title_ja") or draft.get("title", name))
        cards = [
            word for word in dict.fromkeys(cards_in(draft, CARD_KEYS)) if desk.games[draft["game"]].find(word)
        ]
        _entries[path] = _Entry(name, draft["game"], title, tuple(cards))
    return _entries[path]


def _words(desk: Desk, entry: _Entry) -> str:
    cards = [card for number in entry.cards if (card := catalogue(desk).card(number))]
    names = [word for card in cards for word in (card.number, card.name, card.name_en)]
    return "\n".join(map(fold, (entry.name, entry.title.en, entry.title.ja, *names)))


def _listing(desk: Desk, entries: Sequence[_Entry]) -> dict[str, Any]:
    shown = {each: _featured(desk, each) for each in entries}
    return {
        "examples": [
            {
                "name": each.name,
                "game": each.game,
                "title": each.title.render(desk.lang),
                "cards": [face["id"] for face in cards],
            }
            for each, cards in shown.items()
        ],
        "cards": list({face["id"]: face for cards in shown.values() for face in cards}.values()),
    }


def _featured(desk: Desk, entry: _Entry) -> list[dict[str, Any]]:
    """A few cards with different names, those that the title mentions first."""
    title = fold(entry.title.render(desk.lang))
    named: dict[str, dict[str, Any]] = {}
    for face in faces(desk, entry.game, entry.cards):
        named.setdefault(face["name"], face)
    cards = sorted(
        named.values(),
        key=lambda face: (
            not any(fold(word) in title for word in face["name"].replace(",", "").split() if len(word) > 2)
        ),
    )
    return cards[:_MOST_CARDS]
