"""One game between two agents."""

from collections.abc import Sequence

from cardjudge.hololive.agents.agent import Agent, picker
from cardjudge.hololive.agents.loading import load_agent
from cardjudge.hololive.play.game import Game
from cardjudge.play.result import Result
from cardjudge.play.seeds import agent_seed
from cardjudge.play.simulation.batch import GameFunctions


def play_game(game: Game, agent: Agent | str, other_agent: Agent | str, /) -> Result:
    """Play `game` to its end, from wherever it is. An agent given by name is seeded from the game's seed."""
    pickers = [
        picker(
            game, player, load_agent(each, agent_seed(game.seed, player)) if isinstance(each, str) else each
        )
        for player, each in enumerate((agent, other_agent))
    ]
    game._history.play_out(pickers, game._dice)
    result = game.result
    if result is None:
        raise ValueError("this game was broken off by an earlier error")
    return result


def _saved_text(game: Game, agents: Sequence[str], error: BaseException) -> str:
    from cardjudge.hololive.play.session import saved_data  # only a crash pays for the narration
    from cardjudge.play.saves.files import to_text

    return to_text(saved_data(game, agents, error))


FOR_SIMULATION = GameFunctions(Game, play_game, load_agent, _saved_text)
