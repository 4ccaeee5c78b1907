"""Magic: The Gathering, as the judge needs it."""

from collections.abc import Sequence
from pathlib import Path

from cardjudge.intake.node import Node
from cardjudge.judge.magic.lookup import Lookup
from cardjudge.judge.magic.state import OBJECT_KEYS, PLAYER_KEYS
from cardjudge.judge.magic.table import MagicTable, read_table
from cardjudge.judge.ruleset import CardSheet, Ruleset, Schema


class MagicGame:
    player_keys = PLAYER_KEYS
    object_keys = OBJECT_KEYS

    def __init__(self, cards: tuple[Path, ...]) -> None:
        self.lookup = Lookup(cards)

    def read(self, board: Node, actions: Sequence[Node]) -> MagicTable:
        return read_table(self.lookup, board, actions)

    def schema(self) -> Schema:
        from cardjudge.judge.magic.schema import schema

        return schema()

    def find(self, name: str) -> Sequence[CardSheet]:
        from cardjudge.judge.magic.sheets import sheet

        card = self.lookup.find(name)
        return () if card is None else (sheet(card),)

    def search(self, query: str, most: int) -> Sequence[CardSheet]:
        from cardjudge.judge.magic.sheets import sheet

        return [sheet(card) for card in self.lookup.search(query, most)]

    def names(self) -> Sequence[str]:
        return self.lookup.names()


def open_game(cards: tuple[Path, ...]) -> Ruleset:
    return MagicGame(cards)
