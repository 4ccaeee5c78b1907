"""hololive as the judge sees it: its cards, and a reader of its situations."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.cards.source import IndexedCards
from cardjudge.hololive.situations.keys import KEYS
from cardjudge.intake.node import Node
from cardjudge.judge.ruleset import CardSheet
from cardjudge.judge.situation import normal_situation
from cardjudge.judge.table import Table

if TYPE_CHECKING:
    from cardjudge.hololive.rules.printed import Printed
    from cardjudge.hololive.situations.table import HololiveTable


class Hololive:
    keys = KEYS
    card_keys = (*KEYS.card_keys(), "loose")

    def __init__(self, cards: Sequence[Path | IndexedCards] = ()) -> None:
        self.catalogue = Catalogue(cards)
        self._printed: dict[str, Printed] = {}

    def read(self, board: Node, actions: Sequence[Node]) -> "HololiveTable":
        from cardjudge.hololive.situations.actions import read_actions
        from cardjudge.hololive.situations.board import read_board
        from cardjudge.hololive.situations.card_pool import CardPool
        from cardjudge.hololive.situations.table import HololiveTable

        labels = read_board(board, CardPool(self.catalogue, self._printed))
        return HololiveTable(self.catalogue, labels, read_actions(actions, labels, self.catalogue))

    def normalize(self, written: Node, start: Table | None = None) -> dict[str, Any]:
        from cardjudge.hololive.situations.card_pool import CardPool

        return normal_situation("hololive", KEYS, written, CardPool(self.catalogue, {}).spell)

    def find(self, name: str) -> Sequence[CardSheet]:
        return self.catalogue.find(name)

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        return self.catalogue.search(query, most)

    def names(self) -> Sequence[str]:
        return self.catalogue.names()


open_game = Hololive
