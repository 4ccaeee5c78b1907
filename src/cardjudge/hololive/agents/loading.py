"""Agents by name: the built-in ones, and a user's own."""

from pkgutil import resolve_name
from typing import Final, cast

from cardjudge.hololive.agents.agent import Agent
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import did_you_mean
from cardjudge.kernel.text import Text
from cardjudge.play.own_agents import load_own_agent

BUILT_IN: Final = {"random": "agent:RandomAgent", "greedy": "greedy:Greedy", "search": "search:Search"}
MOST_EFFORT: Final = 1000

_UNKNOWN = Text(
    "There is no agent called “{name}”. Use random, greedy, search, or module:name for your own. {hint}",
    "「{name}」というエージェントはありません。random、greedy、search、自作の module:name が使えます。{hint}",
)
_BAD_EFFORT = Text(
    "In “{name}”, the effort must be a number from 0.01 to {most}.",
    "「{name}」の思考量は 0.01 から {most} までの数で指定してください。",
)


def load_agent(name: str, seed: int = 0) -> Agent:
    """A new agent: `random`, `greedy`, `search`, `search:4` (four times the effort), or your own.

    Your own is `module:name` or `path/file.py:name`, and names a class or a function that makes the agent.
    It is given `seed=` if it takes that. Loading it runs the module's code.
    """
    home, _, member = name.strip().rpartition(":")
    if home == "search" and not member.isidentifier():
        from cardjudge.hololive.agents.search import Search

        return Search(seed, _effort(name, member))
    if home:
        return cast(Agent, load_own_agent(name, seed))
    if member.lower() not in BUILT_IN:
        raise InputError(_UNKNOWN(name=name, hint=did_you_mean(member, BUILT_IN) or ""))
    return cast(Agent, resolve_name(f"{__package__}.{BUILT_IN[member.lower()]}")(seed))


def _effort(name: str, word: str) -> float:
    try:
        if 0.01 <= float(word) <= MOST_EFFORT:
            return float(word)
    except ValueError:
        pass
    raise InputError(_BAD_EFFORT(name=name, most=MOST_EFFORT))
