"""Small readers for a mapping's optional keys."""

from cardjudge.intake import limits
from cardjudge.intake.node import Node
from cardjudge.kernel.decision import PLAYER_NAMES

Fields = dict[str, Node]


def player_of(node: Node) -> int:
    return PLAYER_NAMES.index(node.one_of(PLAYER_NAMES))


def flag(fields: Fields, key: str) -> bool:
    return key in fields and fields[key].flag()


def items(fields: Fields, key: str) -> list[Node]:
    return fields[key].items(limits.BOARD) if key in fields else []
