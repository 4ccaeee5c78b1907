"""The order of timestamps that objects get at the same moment (613.7m)."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from cardjudge.judge.table import Choice
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.effects import by_layer
from cardjudge.magic.model.traits import Traits
from cardjudge.magic.rules.asking import choose, object_choice
from cardjudge.magic.rules.game import MagicGame

_ANY_ORDER: Final = (v.AddTypes, v.AddColors, v.Grant, v.GrantAbilitiesOf, v.ModifyPT, v.SwitchPT, v.Rule)
"""These only add, so among themselves their order does not show."""


class Stamped(NamedTuple):
    traits: Traits
    """As it will be when it has its timestamp."""
    known_as: int | None
    """The object that it is until then, if there is one."""


def in_timestamp_order(game: MagicGame, objects: Sequence[Stamped]) -> Flow[list[int]]:
    """Their positions, oldest first. A player is asked only about those whose effects could clash."""
    order: list[int] = []
    for player in game.state.turn_order:
        own = [n for n, each in enumerate(objects) if each.traits.controller == player]
        kinds = {objects[n].traits for n in own}
        clashing = {one for one in kinds if any(_clash(one, other) for other in kinds - {one})}
        rivals = [n for n in own if objects[n].traits in clashing]
        order += [n for n in own if n not in rivals]
        while rivals:
            text = Text(
                "These get their timestamps together. Which is the oldest of them?",
                "これらは同時にタイムスタンプを得ます。どれを最も古いものにしますか？",
            )
            options = [(n, _option(game, objects[n])) for n in rivals]
            order.append((yield from choose(game, player, text, "613.7m", options)))
            rivals.remove(order[-1])
    return order


def _option(game: MagicGame, each: Stamped) -> Choice:
    if each.known_as is None:
        return Choice(each.traits.name.text, tuple(filter(None, each.traits.name)))
    return object_choice(game, each.known_as)


def _clash(one: Traits, other: Traits) -> bool:
    for _, mine in one.having(v.Static):
        for _, theirs in other.having(v.Static):
            if mine.affects == theirs.affects == v.This():
                continue
            first, second = (by_layer(each.modifications, False) for each in (mine, theirs))
            parts = (part for layer in first.keys() & second.keys() for part in first[layer] + second[layer])
            if not all(isinstance(part, _ANY_ORDER) for part in parts):
                return True
    return False
