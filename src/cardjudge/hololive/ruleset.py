"""hololive as the judge sees it: its cards, and a reader of its situations."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.cards.source import IndexedCards
from cardjudge.intake.node import Node
from cardjudge.judge.ruleset import CardSheet, Schema
from cardjudge.judge.table import Table

if TYPE_CHECKING:
    from cardjudge.hololive.rules.printed import Printed
    from cardjudge.hololive.situations.table import HololiveTable


class Hololive:
    player_keys = ("life", "holo_power", "deck", "cheer_deck", "hand", "archive", "center", "collab", "back")
    object_keys = (
        "zone",
        "card",
        "names",
        "under",
        "hp",
        "damage",
        "hp_left",
        "resting",
        "colors",
        "cheer",
        "attached",
    )

    def __init__(self, cards: Sequence[Path | IndexedCards] = ()) -> None:
        self.catalogue = Catalogue(cards)
        self._printed: dict[str, Printed] = {}

    def read(self, board: Node, actions: Sequence[Node]) -> "HololiveTable":
        from cardjudge.hololive.situations.actions import read_orders
        from cardjudge.hololive.situations.board import read_board
        from cardjudge.hololive.situations.card_pool import CardPool
        from cardjudge.hololive.situations.table import HololiveTable

        labels = read_board(board, CardPool(self.catalogue, self._printed))
        return HololiveTable(self.catalogue, labels, read_orders(actions, labels, self.catalogue))

    card_keys = (
        *("card", "cards", "oshi", "under", "attached", "loose", "place", "bloom", "support", "activate"),
        *("holo_power", "hand", "archive", "deck", "cheer_deck", "life"),
    )

    def normalize(self, written: Node, start: Table | None = None) -> dict[str, Any]:
        from cardjudge.hololive.situations.keys import readers
        from cardjudge.judge.keys import normal_situation

        return normal_situation("hololive", written, readers(self.catalogue))

    def schema(self) -> Schema:
        from cardjudge.hololive.situations.schema import SCHEMA

        return SCHEMA

    def find(self, name: str) -> Sequence[CardSheet]:
        return self.catalogue.find(name)

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        return self.catalogue.search(query, most)

    def names(self) -> Sequence[str]:
        return self.catalogue.names()


open_game = Hololive
