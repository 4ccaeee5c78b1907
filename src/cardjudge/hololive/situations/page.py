"""hololive's cards and boards on the page."""

import re
from collections.abc import Sequence
from typing import Any

from cardjudge.hololive.ruleset import Hololive
from cardjudge.hololive.situations.table import HololiveTable
from cardjudge.hololive.vocabulary.abilities import Arts
from cardjudge.judge.catalogue import card_json
from cardjudge.judge.page import Candidate, Page
from cardjudge.judge.table import Table
from cardjudge.kernel.text import Lang, Text


class HololivePage(Page):
    first_examples = ("hololive/stone-axe", "hololive/shooting-star")
    most_found = 60
    card_number = re.compile(r"h[A-Z]+\d*-\d+")
    is_stepped = True
    has_whole_games = True

    def __init__(self, game: Hololive) -> None:
        self._cards = game.catalogue

    def card_json(self, word: str, lang: Lang) -> dict[str, Any] | None:
        if (card := self._cards.card(word)) is None:
            return None
        arts = [each for each in card.abilities if isinstance(each, Arts)]
        return {
            **card_json(("hololive", self._cards.sheet(card)), lang),
            **{key: getattr(card, key) for key in ("type", "subtype", "colors", "level", "buzz", "hp")},
            "arts": [{"name": each.name, "cost": each.cost, "damage": each.damage} for each in arts],
            "skills": [each.name for each in card.abilities if each.name and each not in arts],
            "oshi_skills": [
                {"name": each.name, "is_sp": each.kind == "sp_oshi_skill"}
                for each in card.abilities
                if not isinstance(each, Arts) and each.kind in ("oshi_skill", "sp_oshi_skill")
            ],
        }

    def search(self, query: str, kinds: Sequence[str]) -> tuple[dict[str, Text], None]:
        """`kinds` are card types and subtypes."""
        cards = self._cards.ranked(query or "h")  # every number starts so
        fitting = (card for card in cards if not kinds or {card.type, card.subtype} & {*kinds})
        return {card.number: Text(card.name_en, card.name) for card in fitting}, None

    def next_actions(self, table: Table, tried: object) -> list[Candidate]:
        assert isinstance(table, HololiveTable)
        return [Candidate(each.action, each.text, each.illegal) for each in table.next_actions()]

    def slim(self, picture: Any) -> Any:
        if isinstance(picture, dict):
            if "level" in picture:
                return picture["card"]
            return {key: self.slim(each) for key, each in picture.items()}
        return [self.slim(each) for each in picture] if isinstance(picture, list) else picture


open_page = HololivePage
