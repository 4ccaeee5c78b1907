"""Several listeners to one game, such as a narrator for each seat."""

from collections.abc import Callable, Sequence
from typing import Any

from cardjudge.hololive.rules.listener import Listener


class Listeners(Listener):
    def __init__(self, listeners: Sequence[Listener]) -> None:
        self.listeners = listeners


def _to_each(name: str) -> Callable[..., None]:
    def tell(self: Listeners, *facts: Any) -> None:
        for listener in self.listeners:
            getattr(listener, name)(*facts)

    return tell


for _name in dir(Listener):
    if not _name.startswith("_"):
        setattr(Listeners, _name, _to_each(_name))
