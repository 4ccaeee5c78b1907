"""Magic: The Gathering, as the judge needs it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardjudge.intake.node import Node
from cardjudge.judge.card_source import CardSource
from cardjudge.judge.ruleset import CardSheet, Schema
from cardjudge.judge.table import Table
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.situations.state import OBJECT_KEYS, PLAYER_KEYS
from cardjudge.magic.situations.table import MagicTable, read_table
from cardjudge.magic.vocabulary import MagicCard


class Magic:
    player_keys = PLAYER_KEYS
    object_keys = OBJECT_KEYS

    def __init__(self, cards: Sequence[Path | CardSource[MagicCard]] = ()) -> None:
        self.lookup = Catalogue(cards)

    def read(self, board: Node, actions: Sequence[Node]) -> MagicTable:
        return read_table(self.lookup, board, actions)

    card_keys = (
        "card",
        "cards",
        "activate",
        "cast",
        "enter",
        "splice",
        "hand",
        "library",
        "graveyard",
        "exile",
    )

    def normalize(self, written: Node, start: Table | None = None) -> dict[str, Any]:
        from cardjudge.judge.keys import normal_situation
        from cardjudge.magic.situations.keys import pin_labels, readers

        normal = normal_situation("magic", written, readers(self.lookup))
        if start is not None:
            pin_labels(normal, start)
        return normal

    def schema(self) -> Schema:
        from cardjudge.magic.situations.schema import schema

        return schema()

    def find(self, name: str) -> Sequence[CardSheet]:
        from cardjudge.magic.cards.sheets import sheet

        self.lookup.refuse_if_ambiguous(name)
        return [sheet(card) for card in self.lookup.matching(name)]

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        from cardjudge.magic.cards.sheets import sheet

        return [sheet(card) for card in self.lookup.search(query, most)]

    def names(self) -> Sequence[str]:
        return self.lookup.names()


open_game = Magic
