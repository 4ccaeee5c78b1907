"""The normal spelling of a situation's values."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeAlias

from cardjudge.intake import limits
from cardjudge.intake.node import Node
from cardjudge.judge.answers import ANSWER_KEYS
from cardjudge.kernel.decision import PLAYER_NAMES

Draft: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[Node], Any]
DEFINING_KEYS = ("name", "type_line", "mana_cost", "oracle_text", "power", "toughness", "loyalty", "colors")


def normal_situation(game: str, written: Node, readers: Mapping[str, Reader]) -> Draft:
    keys = ["game", "title", "title_ja", "source", "expect", *readers]
    others = [key.text() for key, _ in written.without(keys).entries()]  # the judge has its say on these
    return {"game": game, **normal_fields(written, keys + others, {**readers, "game": lambda _: game})}


def normal_fields(node: Node, keys: Collection[str], readers: Mapping[str, Reader]) -> Draft:
    return {key: readers.get(key, Node.plain)(value) for key, value in node.mapping(keys).items()}


def normal_number(node: Node) -> int:
    return node.integer(-limits.NUMBER)


def normal_player(node: Node) -> str:
    return node.one_of(PLAYER_NAMES)


def normal_actions(verbs: Mapping[str, Collection[str]]) -> Reader:
    keys = {*verbs, *(key for more in verbs.values() for key in more), "as", *ANSWER_KEYS}
    return lambda node: [normal_fields(each, sorted(keys), {}) for each in node.items(limits.ACTIONS)]


def normal_pile(card: Reader) -> Reader:
    def entry(node: Node) -> object:
        if node.is_mapping:
            return normal_fields(node, ("card", "as", *DEFINING_KEYS), {"card": card})
        return normal_number(node) if node.is_integer else card(node)

    return lambda node: normal_number(node) if node.is_integer else [entry(each) for each in node.items()]
