"""From what the user asks for to a simulation that is yet to be played."""

import secrets
from collections.abc import Sequence
from typing import Final

from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text
from cardjudge.play.simulation.results import Simulation
from cardjudge.play.simulation.workers import MOST_JOBS

MOST_DECKS: Final = 200
MOST_GAMES: Final = 10**9
CRASH_FOLDER: Final = "cardjudge-crashes"

_OUT_OF_RANGE: Final = Text(
    "The number of {what} must be from {low:,} to {high:,}, but is {n}.",
    "{what}の数は{low:,}～{high:,}で指定してください（今は{n}）。",
)
_AGENT_COUNT: Final = Text(
    "Give one agent for all, or one for each of the {n} decks.",
    "エージェントは全デッキ共通で1つか、デッキごとに{n}個指定してください。",
)


def check_sizes(decks: int, games: int, jobs: int) -> None:
    for what, n, low, high in (
        (Text("decks", "デッキ"), decks, 2, MOST_DECKS),
        (Text("games", "対戦"), games, 1, MOST_GAMES),
        (Text("jobs", "ジョブ"), jobs, 1, MOST_JOBS),
    ):
        if not low <= n <= high:
            raise InputError(_OUT_OF_RANGE(what=what, n=n, low=low, high=high))


def plan(decks: Sequence[str], agents: str | Sequence[str], games: int, seed: int | None) -> Simulation:
    """`decks` are their names. Namesakes are told apart by their places."""
    names = agent_names(agents)
    if len(set(names)) == 1:
        names = names[:1] * len(decks)
    if len(names) != len(decks):
        raise InputError(_AGENT_COUNT(n=len(decks)))
    return Simulation(
        decks=tuple(name if decks.count(name) == 1 else f"{name} ({at})" for at, name in enumerate(decks, 1)),
        agents=tuple(names),
        seed=secrets.randbelow(10**9) if seed is None else seed,
        planned=games * len(decks) * (len(decks) - 1) // 2,
    )


def agent_names(agents: str | Sequence[str]) -> list[str]:
    names = agents.replace("、", ",").replace("，", ",").split(",") if isinstance(agents, str) else agents
    if not all(isinstance(name, str) for name in names):
        raise TypeError("each worker makes its own agents, so give their names, such as 'my_module:MyAgent'")
    return [name.strip() for name in names]
