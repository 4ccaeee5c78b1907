"""The words that one situation can mean, and how the state spells what `expect` says."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.cards.source import names_of
from cardjudge.magic.situations.keys import counter_kind
from cardjudge.magic.text.terms import JAPANESE
from cardjudge.magic.vocabulary.keywords import is_known

_SUBTYPES: Final = v.CREATURE_TYPES.union(
    v.LAND_TYPES, v.ARTIFACT_TYPES, v.ENCHANTMENT_TYPES, v.PLANESWALKER_TYPES, v.SPELL_TYPES, v.BATTLE_TYPES
)
_OPTION_WORDS: Final = ("blank", "tap", "untap", "win", "lose", "heads", "tails", "another name")


class Words:
    def __init__(self, catalogue: Catalogue, cards: Sequence[v.MagicCard], labels: Sequence[str]) -> None:
        self.catalogue = catalogue
        self.cards = cards
        self.names = list(dict.fromkeys((*labels, *(name for card in cards for name in names_of(card)))))

    @cached_property
    def faces(self) -> list[v.Face]:
        """Those of the cards, and of the tokens that they can make."""
        return [word for card in self.cards for word in walk(card) if isinstance(word, v.Face)]

    @cached_property
    def known(self) -> frozenset[str]:
        in_cards = (word for card in self.cards for word in walk(card) if isinstance(word, str))
        terms = (*_SUBTYPES, *v.NOT_SUBTYPES, *JAPANESE, *JAPANESE.values(), *_OPTION_WORDS)
        return frozenset(map(fold, (*self.names, *in_cards, *terms)))

    def knows(self, word: str) -> bool:
        base = word.rstrip("0123456789").strip()  # "Soldier Token 2"
        names = (word, base, base.removesuffix(" Token"))
        return "/" in word or any(fold(name) in self.known for name in names) or self._is_token_name(base)

    def _is_token_name(self, name: str) -> bool:
        words = name.split()
        return words[-1:] == ["Token"] and all(word in _SUBTYPES for word in words[:-1])

    def expected(self, key: str, word: Node) -> str:
        text = word.text()
        if key in ("hand", "graveyard", "exile", "card", "name"):
            return self._card_name(key, word)
        if key in ("colors", "mana"):
            found = color(text)
            if found is None or found not in (*v.Color, *(("colorless",) if key == "mana" else ())):
                word.unknown(Text("colour", "色"), list(v.Color))
            return found
        if key == "zone":
            return _among(word, [zone.value for zone in v.Zone][:7], Text("zone", "領域"))
        if key in ("types", "supertypes"):
            types = v.CARD_TYPES if key == "types" else v.SUPERTYPES
            return "Kindred" if fold(text) == "tribal" else _among(word, types, Text("type", "タイプ"))
        if key == "subtypes":
            printed = {each for face in self.faces for each in face.types if isinstance(each, str)}
            return _among(word, sorted(_SUBTYPES | printed - v.NOT_SUBTYPES), Text("subtype", "サブタイプ"))
        if key == "keywords":
            return self._keyword(word)
        return counter_kind(word) if key == "counters" else text

    def _card_name(self, key: str, word: Node) -> str:
        wanted = fold(word.text())
        if wanted == "blank" or self._is_token_name(word.text()):
            return word.text()
        for card in self.cards:
            if wanted in map(fold, names_of(card)) and key not in ("card", "name"):
                return card.name
        for face in self.faces:
            if wanted in (fold(face.name), fold(face.name_ja or "")):
                return face.name
        if key == "name" and self._is_token_name(f"{word.text()} Token"):
            return f"{word.text()} Token"  # 111.4
        if key == "name" and self.knows(word.text()):
            return word.text()
        return self.catalogue.card(word).name

    def _keyword(self, word: Node) -> str:
        text = " ".join(word.text().lower().replace("_", " ").split())
        translations = (name for name, japanese in JAPANESE.items() if fold(japanese) == fold(text))
        english = next(filter(is_known, translations), text)
        open_ended = english.startswith(("protection from", "hexproof from")) or english.endswith(
            ("walk", "cycling")
        )
        if not (open_ended or is_known(english) or fold(english) in self.known):
            word.unknown(Text("keyword", "キーワード"), filter(is_known, JAPANESE))
        return english


def _among(word: Node, words: Sequence[str], what: Text) -> str:
    key = fold(word.text())
    found = next((each for each in words if key in (fold(each), fold(JAPANESE.get(each, each)))), None)
    return word.unknown(what, words) if found is None else found
