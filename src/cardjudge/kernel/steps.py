"""Steps: what happened, as data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from cardjudge.kernel.text import Text


@dataclass(frozen=True, slots=True)
class Step:
    """One line of a ruling. The fields up to `note` are those of the situation format."""

    kind: str
    rule: str
    text: Text
    player: str | None = None
    card: str | None = None
    ability: str | None = None
    target: str | None = None
    amount: int | None = None
    layer: str | None = None
    reason: str | None = None
    note: Text | None = None
    depth: int = 0
    """How deep it is nested: under an action, a check timing, an ability."""
    details: Mapping[str, object] = field(default_factory=dict)
    """Further facts for fronts that draw the step: JSON values, in which a `Text` may stand for a string."""


class Log:
    """The steps of one line of play. A game that nobody listens to has none."""

    __slots__ = ("depth", "steps", "watcher")

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.depth = 0
        self.watcher: Callable[[Step], None] | None = None
        """Called as each step is added, while the board is as the step left it. Copies do not keep it."""

    def add(self, step: Step) -> None:
        if step.depth != self.depth:
            step = replace(step, depth=self.depth)
        self.steps.append(step)
        if self.watcher is not None:
            self.watcher(step)

    def open(self, step: Step) -> None:
        """Add `step`, and nest what follows under it until `close`."""
        self.add(step)
        self.depth += 1

    def close(self) -> None:
        self.depth -= 1

    def copy(self) -> "Log":
        twin = Log()
        twin.steps = self.steps.copy()
        twin.depth = self.depth
        return twin
