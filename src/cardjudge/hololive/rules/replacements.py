"""10.11: replacement effects, on the kernel's procedure."""

from collections.abc import Hashable

from cardjudge.hololive.rules import picking, playing, powers, triggers
from cardjudge.hololive.rules.frame import (
    Asking,
    Dice,
    Frame,
    Hit,
    Occurrence,
    ask_ability,
    ask_holomem,
    ask_one_of,
)
from cardjudge.hololive.rules.state import GameState
from cardjudge.hololive.vocabulary.abilities import Replacement
from cardjudge.hololive.vocabulary.effects import ChangeDamage, PreventDamage
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.replacement import Replaceable, replace


class _Pending(Replaceable[Frame]):
    """An event that replacement effects may still change. Subclasses say which of them are still relevant."""

    def __init__(self, game: GameState, event: Occurrence, kinds: tuple[str, ...]) -> None:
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
                part = frame.part_as(Replacement)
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
        is_used = self.event.verdicts.get(effect.key)
        if is_used is None:
            rivals = effect.rivals = self.rivals(effect) if self.game.asks_all else None
            is_used = yield from playing.offer(effect)
            if is_used and rivals:
                is_used = (yield from _promise(effect, rivals)) is self.event
        if is_used:
            yield from self.carry_out(effect)

    def later(self) -> list[Occurrence]:
        """The events that happen at the same time, and that replacements have not come to yet."""
        return []

    def rivals(self, effect: Frame) -> list[Occurrence] | None:
        """If one use cannot cover them all: this event, and the later ones that it could go to instead."""
        power = effect.power
        assert power is not None and isinstance(power.part, Replacement)
        if not power.optional or power.limit is None or _covers_everyone(power.part):
            return None
        found = [each for each in self.later() if triggers.responds(effect, power.part.on, each)]
        triggers.responds(effect, power.part.on, self.event)
        return [self.event, *found] if found else None

    def carry_out(self, effect: Frame) -> Flow[None]:
        return playing.use(effect)


def _covers_everyone(part: Replacement) -> bool:
    return any(isinstance(each, ChangeDamage) and each.everyone is not None for each in part.does)


def _promise(effect: Frame, rivals: list[Occurrence]) -> Flow[Occurrence]:
    """The player says which event it goes to. In a game, they do that by declining it for the others."""
    game, first = effect.game, rivals[0]
    if first.cards:
        cards = [each.cards[0] for each in rivals]
        options = picking.distinct(game, cards, [])
        card = yield from ask_one_of(game, effect.player, "card", options, Asking(effect))
        chosen = rivals[cards.index(card)]
    else:
        victims = [each.holomem for each in rivals if each.holomem is not None]
        victim = yield from ask_holomem(game, effect.player, "holomem", victims, Asking(effect))
        chosen = rivals[victims.index(victim)]
    for each in rivals:
        each.verdicts = {**each.verdicts, effect.key: each is chosen}
    return chosen


class _Dealing(_Pending):
    def __init__(self, source: Frame, hit: Hit, since: int) -> None:
        super().__init__(source.game, hit, ("deal", "damage"))
        self.hit = hit
        self.since = since  # if not 0, only the lasting effects made after this timestamp concern it

    def concerns(self, effect: Frame) -> bool:
        return not self.since or (effect.lasting is not None and effect.lasting.serial > self.since)

    def later(self) -> list[Occurrence]:
        batch = self.hit.batch
        return [each for each in batch[batch.index(self.hit) + 1 :] if each.amount > 0]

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
        or not isinstance(does[0], (ChangeDamage, PreventDamage))
    ):
        return 0
    return -1 if power.reduces else 1


def replace_damage(source: Frame, batch: list[Hit]) -> Flow[None]:
    """The damage is simultaneous, so an effect that one hit puts in force also meets those before it."""
    game = source.game
    for index, hit in enumerate(batch):
        before = game.serial
        yield from replace(_Dealing(source, hit, 0))
        if game.serial != before:
            for earlier in batch[:index]:
                yield from replace(_Dealing(source, earlier, before))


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
    def __init__(self, game: GameState, event: Occurrence, batch: list[Occurrence]) -> None:
        super().__init__(game, event, ("archive",))
        self.batch = batch
        self.replaced = False

    def later(self) -> list[Occurrence]:
        return self.batch[self.batch.index(self.event) + 1 :]

    def is_over(self) -> bool:
        return self.replaced

    def carry_out(self, effect: Frame) -> Flow[None]:
        self.replaced = True  # 10.11.1.1
        return playing.use(effect)


def replace_archiving(game: GameState, source: Frame | None, cards: list[int]) -> Flow[list[int]]:
    """Returns the cards that are still to be archived."""
    events: list[Occurrence] = []
    for card in cards:
        origin, _, holder = game.locate(card)
        event = Occurrence(game, "archive", game.owners[card], holder, source)
        event.cards, event.origin = [card], origin
        events.append(event)
    kept = []
    for card, event in zip(cards, events, strict=True):
        pending = _Archiving(game, event, events)
        yield from replace(pending)
        if not pending.replaced:
            kept.append(card)
    return kept
