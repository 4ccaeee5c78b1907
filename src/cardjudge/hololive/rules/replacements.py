"""10.11: replacement effects, on the kernel's procedure."""

from collections.abc import Hashable

from cardjudge.hololive.rules import playing, powers, triggers
from cardjudge.hololive.rules.frame import Dice, Frame, Hit, Occurrence, ask_ability
from cardjudge.hololive.rules.state import Game, Holomem
from cardjudge.hololive.vocabulary.abilities import Replacement
from cardjudge.hololive.vocabulary.effects import ChangeDamage, PreventDamage
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.replacement import Replaceable, replace


class _Pending(Replaceable[Frame]):
    """An event that replacement effects may still change. Subclasses say which of them are still relevant."""

    def __init__(self, game: Game, event: Occurrence, kinds: tuple[str, ...]) -> None:
        self.game = game
        self.event = event
        self.kinds = kinds
        self.settled: list[str] = []  # those that have had their chance, or been told that they have none

    def is_over(self) -> bool:
        """Whether nothing is left of the event to replace."""
        return False

    def bar(self, effect: Frame) -> str | None:
        return playing.bar_to_using(effect)

    def concerns(self, effect: Frame) -> bool:
        return True

    def candidates(self) -> list[Frame]:
        found: list[Frame] = []
        if self.is_over():
            return found
        for kind in self.kinds:
            for frame in powers.present(self.game, "replace " + kind):
                part = frame.part
                assert isinstance(part, Replacement)
                if not self.concerns(frame) or not triggers.responds(frame, part.on, self.event):
                    continue
                bar = self.bar(frame)  # 10.11.3
                if bar is None:
                    found.append(frame)
                elif self.game.tell and frame.key not in self.settled:
                    self.settled.append(frame.key)
                    self.game.tell.unusable(frame, bar)
        return found

    def identity(self, effect: Frame) -> Hashable:
        return effect.key

    def choose(self, effects: list[Frame]) -> Flow[Frame]:
        return ask_ability(self.game, self.event.player, "next_replacement", effects)  # 10.11.2

    def apply(self, effect: Frame) -> Flow[None]:
        self.settled.append(effect.key)
        if (yield from playing.offer(effect)):
            yield from self.carry_out(effect)

    def carry_out(self, effect: Frame) -> Flow[None]:
        return playing.use(effect)


class _Dealing(_Pending):
    def __init__(self, source: Frame, hit: Hit) -> None:
        super().__init__(source.game, hit, ("deal", "damage"))
        self.hit = hit

    def is_over(self) -> bool:
        return self.hit.amount <= 0  # 1.3.2.2

    def bar(self, effect: Frame) -> str | None:
        if self.hit.unreducible and effect.power is not None and effect.power.reduces:
            return "unreducible"  # 5.22.3.1
        return playing.bar_to_using(effect)

    def rank(self, effect: Frame) -> int:
        return 0 if effect.power is not None and effect.power.word == "replace deal" else 1  # 10.11.2.4

    def choose(self, effects: list[Frame]) -> Flow[Frame]:
        # Fixed amounts that all go the same way come to the same in any order, so nobody is asked.
        directions = {_direction(effect) for effect in effects}
        return super().choose(effects[:1] if directions in ({1}, {-1}) else effects)


def _direction(effect: Frame) -> int:
    """1 or -1 if all that it does is to raise or lower the damage, with no say from anyone. Otherwise 0."""
    power = effect.power
    assert power is not None and isinstance(power.part, Replacement)
    does = power.part.does
    if (
        power.optional
        or power.limit
        or len(does) != 1
        or not isinstance(does[0], ChangeDamage | PreventDamage)
    ):
        return 0
    return -1 if power.reduces else 1


def replace_damage(source: Frame, hit: Hit) -> Flow[None]:
    return replace(_Dealing(source, hit))


class _Rolling(_Pending):
    def __init__(self, source: Frame, dice: Dice, rerolls: bool) -> None:
        super().__init__(source.game, dice, ("roll",))
        self.dice = dice
        self.rerolls = rerolls

    def is_over(self) -> bool:
        return bool(self.dice.to_throw)

    def concerns(self, effect: Frame) -> bool:
        return effect.power is not None and effect.power.rerolls == self.rerolls


def replace_before_roll(source: Frame, dice: Dice) -> Flow[None]:
    return replace(_Pending(source.game, dice, ("before_roll",)))


def replace_roll(source: Frame, dice: Dice, rerolls: bool) -> Flow[None]:
    """Either the effects that roll again, or those that change the numbers."""
    return replace(_Rolling(source, dice, rerolls))


class _Archiving(_Pending):
    replaced = False

    def is_over(self) -> bool:
        return self.replaced

    def carry_out(self, effect: Frame) -> Flow[None]:
        self.replaced = True  # 10.11.1.1
        return playing.use(effect)


def replace_archiving(
    game: Game, source: Frame | None, card: int, origin: str, holder: Holomem | None
) -> Flow[bool]:
    """Returns whether something else was done with the card."""
    event = Occurrence(game, "archive", game.owners[card], holder, source)
    event.cards = [card]
    event.origin = origin
    pending = _Archiving(game, event, ("archive",))
    yield from replace(pending)
    return pending.replaced
