"""10.6.3: check timing. The loop itself is the kernel's `check`; this is what hololive puts into it."""

from cardjudge.hololive.rules import playing, rule_processing
from cardjudge.hololive.rules.frame import Frame, ask_ability
from cardjudge.hololive.rules.state import GameState
from cardjudge.kernel.check import CheckRules, check
from cardjudge.kernel.decision import Flow


class _CheckTiming(CheckRules[Frame]):
    def __init__(self, game: GameState) -> None:
        self.game = game

    def turn_order(self) -> tuple[int, int]:
        return self.game.turn_player, 1 - self.game.turn_player

    def process_rules(self) -> Flow[bool]:
        return rule_processing.process(self.game)  # 10.6.3.1

    def waiting(self, player: int) -> list[Frame]:
        return [frame for frame in self.game.waiting if frame.player == player]

    def play_one(self, player: int, waiting: list[Frame]) -> Flow[Frame]:
        # 10.6.3.2, 10.6.3.3: the player picks one, and it resolves before anything else is looked at.
        frame = yield from ask_ability(self.game, player, "next_ability", waiting)
        self.game.waiting.remove(frame)
        yield from playing.play_triggered(frame)
        return frame


def check_timing(game: GameState, rule: str) -> Flow[bool]:
    """The check timing that `rule` calls for. Returns whether anything happened in it."""
    if game.tell:
        game.tell.check_begins(rule)
    happened = False
    if game.waiting or rule_processing.is_due(game):
        happened = yield from check(_CheckTiming(game))
        game.last_known.forget_all()
    game.changed = False
    if game.tell:
        game.tell.ends()
    return happened


def is_worth_checking(game: GameState) -> bool:
    """For speed, the turn leaves out a check timing when nothing has changed and nobody listens."""
    return game.changed or game.tell is not None or "unsteady" in game.words
