"""A rules engine and judge for the hololive OFFICIAL CARD GAME and Magic: The Gathering.

The names in `__all__`, here and in `cardjudge.play`, are the whole library API. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardjudge.intake.errors import InputError
    from cardjudge.judge.library import check, rule
    from cardjudge.judge.outcome import Outcome
    from cardjudge.judge.ruling import Ruling
    from cardjudge.judge.verdict import Verdict

__version__ = "0.1.0"
__all__ = ["InputError", "Outcome", "Ruling", "Verdict", "__version__", "check", "rule"]

_HOMES = {
    "InputError": "intake.errors",
    "Outcome": "judge.outcome",
    "Ruling": "judge.ruling",
    "Verdict": "judge.verdict",
    "check": "judge.library",
    "rule": "judge.library",
}

if not TYPE_CHECKING:  # a type checker would take this to mean that every name exists

    def __getattr__(name: str) -> object:
        """Import on first use, so that a command pays only for what it needs."""
        if name not in _HOMES:
            raise AttributeError(f"module 'cardjudge' has no attribute {name!r}")
        return getattr(import_module(f"cardjudge.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
