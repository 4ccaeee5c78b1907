"""10.10.1 spelled out: the continuous effects on a board in the order that they apply, with the reasons."""

from collections.abc import Hashable
from dataclasses import dataclass

from cardjudge.hololive.rules import evaluate, layers, powers
from cardjudge.hololive.rules.frame import Bar, Frame
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.vocabulary.layers import LAYERS, layer_of
from cardjudge.kernel.layers import Layer, in_order


@dataclass(frozen=True)
class Layered:
    """One effect's turn in one layer. For a grant, `effect` is the first clause that is granted."""

    layer: str
    effect: Frame
    holomem: list[Holomem]
    amount: int | None
    waited_for: list[Frame]
    skipped: Bar | None
    """Why it does nothing: as `powers.bar_to_working` says, or `nobody` fits."""
    is_grant: bool = False


def work_out(game: GameState) -> list[Layered]:
    words = sorted(word for word in game.words if not word.startswith("recall"))
    frames = sorted((frame for word in words for frame in powers.present(game, word)), key=_timestamp)

    # 10.10.1.2: what attached cards grant comes first, since the granted effects depend on it.
    found = []
    grants: set[Hashable] = set()
    for frame in frames:
        holder = None if frame.power is None else frame.power.holder
        if holder is not None and frame.this is not None and (frame.card, holder) not in grants:
            grants.add((frame.card, holder))
            skipped = None if _is_granted(frame) else "holder"
            found.append(Layered("abilities", frame, [frame.this], None, [], skipped, is_grant=True))

    # 10.10.1.2 to 10.10.1.4, layer by layer. Within one: dependency, then timestamps.
    for name in LAYERS:
        layer = _Layer([f for f in frames if f.power and layer_of(f.power.part) == name and _is_granted(f)])
        for placed in in_order(layer):
            layer.left.remove(placed.effect)
            bar, holomem, amount = _result(placed.effect)
            needs_holomem = placed.effect.power is not None and placed.effect.power.who is not None
            why = bar or ("nobody" if needs_holomem and not holomem else None)
            found.append(Layered(name, placed.effect, holomem, amount, placed.waited_for, why))
    return found


def _timestamp(frame: Frame) -> tuple[int, int]:
    """10.10.1.6.1, 10.10.1.6.2."""
    index = 0 if frame.power is None else frame.power.index
    return frame.game.since.get(frame.card, 0) if frame.lasting is None else frame.lasting.serial, index


def _is_granted(frame: Frame) -> bool:
    holder = None if frame.power is None else frame.power.holder
    return holder is None or (
        frame.this is not None and evaluate.passes(frame, holder, frame.this.top, frame.this)
    )


def _result(effect: Frame) -> tuple[Bar | None, list[Holomem], int | None]:
    """What keeps it from working, what it applies to, and by how much."""
    game = effect.game
    game.busy.append(effect.key)
    bar = powers.bar_to_working(effect)
    game.busy.pop()
    holomem = [each for player in game.players for each in player.stage if layers.applies_to(effect, each)]
    has_amount = effect.power is not None and hasattr(effect.power.part, "amount")
    return bar, holomem, layers.amount_of(effect) if has_amount else None


class _Layer(Layer[Frame]):
    def __init__(self, effects: list[Frame]) -> None:
        self.left = effects

    def unapplied(self) -> list[Frame]:
        return self.left.copy()

    def depends_on(self, effect: Frame, other: Frame) -> bool:
        """10.10.1.5, by trying: does leaving `other` out change what `effect` applies to, or how?"""
        effect.game.busy.append(other.key)
        without = _result(effect)
        effect.game.busy.pop()
        now = _result(effect)
        return (without[0] is None) != (now[0] is None) or without[1:] != now[1:]
