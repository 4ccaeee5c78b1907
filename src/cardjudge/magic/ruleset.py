"""Magic: The Gathering, as the judge needs it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardjudge.intake.node import Node
from cardjudge.judge.card_source import CardSource
from cardjudge.judge.ruleset import CardSheet
from cardjudge.judge.situation import normal_situation
from cardjudge.judge.table import Table
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.situations.keys import KEYS
from cardjudge.magic.situations.labels import pin_labels
from cardjudge.magic.situations.table import MagicTable, read_table
from cardjudge.magic.vocabulary import MagicCard


class Magic:
    keys = KEYS
    card_keys = KEYS.card_keys()

    def __init__(self, cards: Sequence[Path | CardSource[MagicCard]] = ()) -> None:
        self.catalogue = Catalogue(cards)

    def read(self, board: Node, actions: Sequence[Node]) -> MagicTable:
        return read_table(self.catalogue, board, actions)

    def normalize(self, written: Node, start: Table | None = None) -> dict[str, Any]:
        normal = normal_situation("magic", KEYS, written, self._spell)
        if isinstance(start, MagicTable):
            pin_labels(normal.get("battlefield", []), start.game)
        return normal

    def _spell(self, node: Node, place: str) -> object:
        """The name that is written for a card with several faces says which is meant."""
        found = None if node.is_mapping else self.catalogue.find(node.text())
        return node.plain() if found is None or len(found.faces) > 1 else found.name

    def find(self, name: str) -> Sequence[CardSheet]:
        from cardjudge.magic.cards.sheets import sheet

        self.catalogue.refuse_if_ambiguous(name)
        return [sheet(card) for card in self.catalogue.matching(name)]

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        from cardjudge.magic.cards.sheets import sheet

        return [sheet(card) for card in self.catalogue.search(query, most)]

    def names(self) -> Sequence[str]:
        return self.catalogue.names()


open_game = Magic
