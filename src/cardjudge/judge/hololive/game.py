"""hololive as the judge sees it: its cards, and a reader of its situations."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardjudge.intake.node import Node
from cardjudge.judge.game import CardSheet, Schema
from cardjudge.judge.hololive.catalogue import Catalogue

if TYPE_CHECKING:
    from cardjudge.hololive.rules.printed import Printed
    from cardjudge.judge.hololive.table import HololiveTable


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

    def __init__(self, cards: Sequence[Path] = ()) -> None:
        self.catalogue = Catalogue(cards)
        self._printed: dict[str, Printed] = {}

    def read(self, board: Node, actions: Sequence[Node]) -> "HololiveTable":
        from cardjudge.judge.hololive.board import read_board
        from cardjudge.judge.hololive.orders import read_orders
        from cardjudge.judge.hololive.stock import Stock
        from cardjudge.judge.hololive.table import HololiveTable

        labels = read_board(board, Stock(self.catalogue, self._printed))
        return HololiveTable(self.catalogue, labels, read_orders(actions, labels, self.catalogue))

    def schema(self) -> Schema:
        from cardjudge.judge.hololive.schema import SCHEMA

        return SCHEMA

    def find(self, name: str) -> Sequence[CardSheet]:
        return self.catalogue.find(name)

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        return self.catalogue.search(query, most)

    def names(self) -> Sequence[str]:
        return self.catalogue.names()
