"""The card names, tags and ability names that users' cards mention: each must be one that some card has."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Final

from cardjudge.hololive.cards.index import index
from cardjudge.hololive.text.terms import TAGS
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Named, NameHas, Tagged
from cardjudge.hololive.vocabulary.modifiers import ArtsCost, SkillCost, SkillLimit
from cardjudge.intake.names import did_you_mean, fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import rewrite, walk

_FIELDS: Final[dict[type, tuple[str, str]]] = {
    Named: ("names", "name"),
    Tagged: ("tags", "tag"),
    Event: ("ability", "ability"),
    ArtsCost: ("arts", "ability"),
    SkillLimit: ("skill", "ability"),
    SkillCost: ("skill", "ability"),
}
"""For each word, the field that mentions something, and what it mentions."""
_NOBODY_HAS: Final = {
    "name": Text('No card has the name "{word}".', "「{word}」という名前のカードはありません。"),
    "tag": Text('No card has the tag "{word}".', "「{word}」というタグを持つカードはありません。"),
    "ability": Text(
        'No card has an ability called "{word}".', "「{word}」という能力を持つカードはありません。"
    ),
}
_UPCOMING: Final = Text(
    'If its card is yet to come, list it under "upcoming".',
    "未登場のカードのものなら「upcoming」に書いてください。",
)


def _key(word: str) -> str:
    return fold(word).removeprefix("#")


class Mentions:
    """Everything that can be mentioned, under every way of typing it."""

    def __init__(self, cards: Sequence[HololiveCard], upcoming: Iterable[str]) -> None:
        self._known: dict[str, dict[str, str]] = {"name": {}, "tag": {}, "ability": {}}
        for entry in index():
            self._add("name", entry.name, entry.name_en)
            for name in entry.abilities:
                self._add("ability", name)
        for tag, english in TAGS.items():
            self._add("tag", tag, english)
        for card in cards:
            self._add("name", card.name, card.name_en)
            for what, words in (
                ("name", card.also_named),
                ("tag", card.tags),
                ("ability", [each.name for each in card.abilities if each.name]),
            ):
                for word in words:
                    self._add(what, word)
        for word in upcoming:
            for what in self._known:
                self._add(what, word)

    def _add(self, what: str, word: str, *others: str) -> None:
        spelling = word.lstrip("#＃") if what == "tag" else word
        for each in (word, *others):
            self._known[what].setdefault(_key(each), spelling)

    def check(self, card: HololiveCard, places: dict[int, Node]) -> None:
        """Raise `InputError` at the first mention of something that no card has."""
        for word in walk(card):
            if isinstance(word, NameHas) and not any(
                word.text in each for each in self._known["name"].values()
            ):
                places[id(word)].fail(_NOBODY_HAS["name"](word=f"…{word.text}…"))
            if type(word) not in _FIELDS:
                continue
            field, what = _FIELDS[type(word)]
            value = getattr(word, field) or ()
            for written in (value,) if isinstance(value, str) else value:
                if _key(written) not in self._known[what]:
                    hint = did_you_mean(written, dict.fromkeys(self._known[what].values())) or _UPCOMING
                    cause = _NOBODY_HAS[what](word=written)
                    places[id(word)].fail(Text("{cause} {hint}", "{cause}{hint}", cause=cause, hint=hint))

    def spelt(self, card: HololiveCard) -> HololiveCard:
        """The card with every name and tag spelt as the cards that have it spell it."""
        return rewrite(card, self._spelt)

    def _spelt(self, word: Any) -> Any:
        if isinstance(word, HololiveCard):
            return replace(
                word,
                name=self._spelling("name", word.name),
                also_named=self._spelling("name", word.also_named),
                tags=self._spelling("tag", word.tags),
            )
        if type(word) not in _FIELDS:
            return word
        field, what = _FIELDS[type(word)]
        return replace(word, **{field: self._spelling(what, getattr(word, field))})

    def _spelling(self, what: str, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(self._spelling(what, each) for each in value)
        known = self._known[what]
        return value if value is None or value in known.values() else known[_key(value)]
