"""A user's own agent, from a module or a file."""

import inspect
import sys
from collections.abc import Callable
from hashlib import blake2b
from importlib import import_module, util
from pathlib import Path
from types import ModuleType
from typing import Any

from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text

_UNLOADABLE = Text(
    "The agent “{name}” cannot be loaded ({why}).", "エージェント「{name}」を読み込めません（{why}）。"
)
_NO_CHOOSE = Text(
    "“{name}” is not an agent: it must be a class, or a function that makes an object, with choose(view).",
    "「{name}」はエージェントではありません。choose(view) を持つクラスか、それを作る関数を指定してください。",
)


def load_own_agent(name: str, seed: int) -> Any:
    """`name` is `module:name` or `path/file.py:name`. This runs the module's code."""
    home, _, member = name.strip().rpartition(":")
    try:
        make = getattr(_module(home), member)
        made = (make(seed=seed) if _takes_seed(make) else make()) if callable(make) else None
    except Exception as error:
        raise InputError(_UNLOADABLE(name=name, why=f"{type(error).__name__}: {error}")) from error
    if getattr(made, "choose", None) is None:
        raise InputError(_NO_CHOOSE(name=name))
    return made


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
