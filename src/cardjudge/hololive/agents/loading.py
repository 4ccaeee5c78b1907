"""Agents by name: the built-in ones, and a user's own."""

import inspect
import sys
from collections.abc import Callable
from hashlib import blake2b
from importlib import import_module, util
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from cardjudge.hololive.agents.base import Agent
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import did_you_mean
from cardjudge.kernel.text import Text

BUILT_IN: Final = {"random": "base:RandomAgent", "greedy": "greedy:Greedy", "search": "search:Search"}
MOST_EFFORT: Final = 1000

_UNKNOWN = Text(
    "There is no agent called “{name}”. Use random, greedy, search, or module:name for your own. {hint}",
    "「{name}」というエージェントはありません。random、greedy、search、自作の module:name が使えます。{hint}",
)
_UNLOADABLE = Text(
    "The agent “{name}” cannot be loaded ({why}).", "エージェント「{name}」を読み込めません（{why}）。"
)
_NO_CHOOSE = Text(
    "“{name}” is not an agent: it must be a class, or a function that makes an object, with choose(view).",
    "「{name}」はエージェントではありません。choose(view) を持つクラスか、それを作る関数を指定してください。",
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
    if not home:
        if member.lower() not in BUILT_IN:
            raise InputError(_UNKNOWN(name=name, hint=did_you_mean(member, BUILT_IN) or ""))
        home, member = f"{__package__}.{BUILT_IN[member.lower()]}".split(":")
        agent: Agent = getattr(import_module(home), member)(seed)
        return agent
    try:
        make = getattr(_module(home), member)
        made = (make(seed=seed) if _takes_seed(make) else make()) if callable(make) else None
    except Exception as error:
        raise InputError(_UNLOADABLE(name=name, why=f"{type(error).__name__}: {error}")) from error
    if not isinstance(made, Agent):
        raise InputError(_NO_CHOOSE(name=name))
    return made


def seed_for(game_seed: int, player: int) -> int:
    """A seed for a player's agent, from which the game's own cannot be read."""
    return int.from_bytes(blake2b(f"agent {game_seed} {player}".encode(), digest_size=4).digest(), "big")


def _effort(name: str, word: str) -> float:
    try:
        if 0.01 <= float(word) <= MOST_EFFORT:
            return float(word)
    except ValueError:
        pass
    raise InputError(_BAD_EFFORT(name=name, most=MOST_EFFORT))


def _module(home: str) -> ModuleType:
    if not home.endswith(".py"):
        if "" not in sys.path:  # an installed command does not look in the current folder by itself
            sys.path.append("")
        return import_module(home)
    path = Path(home).resolve(strict=True)
    name = f"cardjudge_agent_{blake2b(bytes(path), digest_size=8).hexdigest()}"
    if name not in sys.modules:
        spec = util.spec_from_file_location(name, path)
        assert spec is not None and spec.loader is not None
        module = sys.modules[name] = util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _takes_seed(make: Callable[..., Any]) -> bool:
    try:
        return "seed" in inspect.signature(make).parameters
    except (TypeError, ValueError):
        return False
