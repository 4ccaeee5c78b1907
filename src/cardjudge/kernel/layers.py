"""The order of continuous effects within one layer: Magic's 613.3, 613.7 and 613.8, hololive's 10.10.1."""

from collections.abc import Iterator
from typing import Generic, TypeVar

E = TypeVar("E")


class Layer(Generic[E]):
    """One layer of a board that is being worked out. `E` is the game's record of one effect."""

    def unapplied(self) -> list[E]:
        """The layer's effects that have not had their turn, oldest timestamp first. New ones may appear."""
        raise NotImplementedError

    def is_defining(self, effect: E) -> bool:
        """Whether it comes from a characteristic-defining ability."""
        return False

    def depends_on(self, effect: E, other: E) -> bool:
        """Whether applying `other` to a scratch board changes what `effect` is or does (613.8a)."""
        raise NotImplementedError


class Placed(Generic[E]):
    """An effect's place in the order, and the reason for it."""

    __slots__ = ("effect", "loop", "reason", "waited_for")

    def __init__(self, effect: E, reason: str, waited_for: list[E], loop: list[E]) -> None:
        self.effect = effect
        self.reason = reason  # "dependency", "cda" or "timestamp"
        self.waited_for = waited_for
        self.loop = loop  # the effects whose dependency on each other was ignored


def in_order(layer: Layer[E]) -> Iterator[Placed[E]]:
    """Yield each effect when its turn comes. The caller applies it before asking for the next.

    Effects are told apart by identity. Dependency is asked only as far as the answer needs, oldest
    effect first, and asked again after every effect (613.8c).
    """
    waited: dict[int, list[E]] = {}
    while effects := layer.unapplied():
        # 613.3: characteristic-defining effects first. They and the rest never depend on each other.
        defining = [each for each in effects if layer.is_defining(each)]
        graph = _Dependencies(layer, defining or effects)
        # 613.8b: an effect that waited goes just after what it waited for. Otherwise timestamps (613.7).
        for effect in sorted(graph.effects, key=lambda each: id(each) not in waited):
            blockers, loop = graph.split(effect)
            if not blockers:
                break
            known = waited.setdefault(id(effect), [])
            known.extend([each for each in blockers if not _holds(known, each)])
        if loop:  # 613.8b: inside a loop, timestamps decide
            members = [each for each in graph.effects if each is effect or _holds(loop, each)]
            effect = next(each for each in members if not graph.split(each)[0])
            loop = graph.split(effect)[1]
        waited_for = waited.pop(id(effect), [])
        reason = "dependency" if waited_for else "cda" if defining else "timestamp"
        yield Placed(effect, reason, waited_for, loop)


class _Dependencies(Generic[E]):
    """Who depends on whom at one moment, found on demand."""

    def __init__(self, layer: Layer[E], effects: list[E]) -> None:
        self.layer = layer
        self.effects = effects
        self.found: dict[int, list[E]] = {}

    def split(self, effect: E) -> tuple[list[E], list[E]]:
        """What `effect` depends on: those that it must wait for, and those in a loop with it."""
        blockers: list[E] = []
        loop: list[E] = []
        for other in self._of(effect):
            (loop if self._leads_to(other, effect) else blockers).append(other)
        return blockers, loop

    def _of(self, effect: E) -> list[E]:
        if id(effect) not in self.found:
            self.found[id(effect)] = [
                other
                for other in self.effects
                if other is not effect and self.layer.depends_on(effect, other)
            ]
        return self.found[id(effect)]

    def _leads_to(self, start: E, goal: E) -> bool:
        seen = {id(start)}
        frontier = [start]
        while frontier:
            for other in self._of(frontier.pop()):
                if other is goal:
                    return True
                if id(other) not in seen:
                    seen.add(id(other))
                    frontier.append(other)
        return False


def _holds(effects: list[E], effect: E) -> bool:
    return any(each is effect for each in effects)
