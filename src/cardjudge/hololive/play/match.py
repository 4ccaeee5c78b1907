"""One game between two agents."""

from collections.abc import Callable
from functools import partial

from cardjudge.hololive.agents.base import Agent, BuiltIn
from cardjudge.hololive.agents.loading import load_agent, seed_for
from cardjudge.hololive.play.game import Game, Result
from cardjudge.hololive.play.line import Line


def play_game(game: Game, agent: Agent | str, other_agent: Agent | str, /) -> Result:
    """Play `game` to its end, from wherever it is. An agent given by name is seeded from the game's seed."""
    pickers = [
        picker(game, player, load_agent(each, seed_for(game.seed, player)) if isinstance(each, str) else each)
        for player, each in enumerate((agent, other_agent))
    ]
    game._line.play_out(pickers, game._dice)
    result = game.result
    if result is None:
        raise ValueError("this game was broken off by an earlier error")
    return result


def picker(game: Game, player: int, agent: Agent) -> Callable[[Line], int]:
    return agent.pick if isinstance(agent, BuiltIn) else partial(_ask, game, player, agent)


def _ask(game: Game, player: int, agent: Agent, _: Line) -> int:
    return game._index_of(agent.choose(game.view(player)))
