"""The check loop: hololive's check timing (10.6.3), and Magic's 117.5."""

from typing import Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from cardjudge.kernel.decision import Flow

W = TypeVar("W")

MAX_ROUNDS: Final = 1000
"""Far more rounds than any one check of a real game takes."""


class EndlessLoop(Exception):
    """The check never ends. `culprits` are the last waiting abilities that were played."""

    def __init__(self, culprits: list[object]) -> None:
        super().__init__("the same abilities keep setting each other off")
        self.culprits = culprits


@mypyc_attr(allow_interpreted_subclasses=True)
class CheckRules(Generic[W]):
    """What a game supplies to the check loop. `W` is its record of one waiting ability."""

    def turn_order(self) -> tuple[int, int]:
        """The turn player, then the other."""
        raise NotImplementedError

    def process_rules(self) -> Flow[bool]:
        """Do the rule processing (state-based actions) that is due, and say whether there was any."""
        raise NotImplementedError

    def waiting(self, player: int) -> list[W]:
        """The abilities that wait under `player`'s control."""
        raise NotImplementedError

    def play_one(self, player: int, waiting: list[W]) -> Flow[W]:
        """`player` takes one out of the queue. hololive resolves it; Magic puts it on the stack."""
        raise NotImplementedError


def check(rules: CheckRules[W]) -> Flow[bool]:
    """Run until nothing is due and nothing waits. Returns whether anything happened."""
    played: list[object] = []
    for round_number in range(MAX_ROUNDS):
        # 10.6.3.1: rule processing, again and again until none is left.
        if (yield from rules.process_rules()):
            continue
        # 10.6.3.2, 10.6.3.3: one ability of the turn player's, else one of the other's. Then start again.
        for player in rules.turn_order():
            waiting = rules.waiting(player)
            if waiting:
                ability = yield from rules.play_one(player, waiting)
                played.append(ability)
                break
        else:
            return round_number > 0  # 10.6.3.4
    raise EndlessLoop(played[-10:])
