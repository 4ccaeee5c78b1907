"""One game between two agents."""

from collections.abc import Callable
from functools import partial

from cardjudge.kernel.decision import CHANCE
from cardjudge.play.agents.base import Agent, BuiltIn
from cardjudge.play.agents.loading import load_agent, seed_for
from cardjudge.play.game import Game, Result
from cardjudge.play.moment import Line


def play_game(game: Game, agent: Agent | str, other_agent: Agent | str, /) -> Result:
    """Play `game` to its end, from wherever it is. An agent given by name is seeded from the game's seed."""
    pickers = [
        picker(game, player, load_agent(each, seed_for(game.seed, player)) if isinstance(each, str) else each)
        for player, each in enumerate((agent, other_agent))
    ]
    line, take = game._line, game._take
    position = line.position
    while (pending := position.pending) is not None:
        if pending.player == CHANCE:
            raise ValueError("agents do not roll dice: make the game with roll_dice=True")
        take(pickers[pending.player](line))
    result = game.result
    if result is None:
        raise ValueError("this game was broken off by an earlier error")
    return result


def picker(game: Game, player: int, agent: Agent) -> Callable[[Line], int]:
    return agent.pick if isinstance(agent, BuiltIn) else partial(_ask, game, player, agent)


def _ask(game: Game, player: int, agent: Agent, _: Line) -> int:
    return game._index_of(agent.choose(game.view(player)))
