"""Rule 613: from the stored state to what every object is now."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Final

from cardjudge.kernel.layers import Layer, Placed, in_order
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.board import Board, Turn
from cardjudge.magic.layers.dependency import Cause, Trials, reads, writes
from cardjudge.magic.layers.effects import Continuous, by_layer, fixed_effects, static_effects
from cardjudge.magic.layers.effort import Effort
from cardjudge.magic.layers.modify import is_among, keeping
from cardjudge.magic.layers.plan import Plan
from cardjudge.magic.model.objects import BLANK
from cardjudge.magic.model.state import State, TraitsById, View
from cardjudge.magic.model.traits import Held, Name, Traits, hold, printed, with_other_half

_PER_OBJECT: Final = 10
"""The effort of a pass for each object, with the checks that follow it."""
_LAND_MANA: Final = dict(zip(v.BASIC_LAND_TYPES, "WUBRG", strict=True))


def work_out(state: State, effort: Effort | None = None) -> Board:
    """Apply every continuous effect. `state` must not change afterwards: the board keeps it."""
    board = _Pass(state, effort or Effort())  # 613.1: start with what is printed

    board.apply("1a")  # 613.2a: copying, merging, and size chosen on entering
    board.apply("1b")  # 613.2b: face down
    board.fix_copiable_values()  # 613.2c

    board.apply("2")  # 613.1b: control
    board.apply("3")  # 613.1c: text
    board.fix_text()
    board.apply("4")  # 613.1d: types
    board.give_lands_their_mana()  # 305.6
    board.apply("5")  # 613.1e: colours
    board.apply("6")  # 613.1f: abilities

    board.apply("7a")  # 613.4a: characteristic-defining size
    board.apply("7b")  # 613.4b: size that is set
    board.fix_base_size()  # 208.4b
    board.apply("7c")  # 613.4c: size that is modified, by counters too
    board.apply("7d")  # 613.4d: switching

    return board.finish()


class _Pass:
    """One pass through the layers."""

    def __init__(self, state: State, effort: Effort) -> None:
        self.effort = effort
        self.state = state
        self.traits = TraitsById(
            state.objects,
            {
                id_: printed(obj)
                for id_, obj in state.objects.items()
                if obj.card is not BLANK or obj.face_down
            },
        )
        effort.spend(_PER_OBJECT * len(self.traits))
        self.view = View(state, self.traits)
        self.copiable: dict[int, Traits] = self.traits
        self.worded: dict[int, Traits] = {}
        self.typed: dict[int, Traits] = {}
        self.turns: list[Turn] = []
        self.effects: dict[Hashable, Continuous] = {}
        for id_, traits in self.traits.items():
            if traits.abilities:
                self.discover(id_, traits.abilities)
        self.effects.update((effect.key, effect) for effect in fixed_effects(state))

    def discover(self, id_: int, abilities: tuple[Held, ...]) -> list[Continuous]:
        new = [
            each
            for each in static_effects(self.state.objects[id_], abilities)
            if each.key not in self.effects
        ]
        self.effects.update((effect.key, effect) for effect in new)
        return new

    def copiable_values(self, id_: int) -> Traits:
        return self.copiable.get(id_) or self.traits[id_]

    def apply(self, name: str) -> None:
        """613.3, 613.7, 613.8: the kernel gives the order, and asks `_OneLayer` about dependency."""
        effects = [effect for effect in self.effects.values() if name in effect.parts]
        if effects:
            layer = _OneLayer(self, name, effects)
            for placed in in_order(layer):
                self.turns.append(layer.apply(placed))

    def fix_copiable_values(self) -> None:
        self.copiable = dict(self.traits)
        for id_ in self.state.in_zone(v.Zone.BATTLEFIELD):
            obj = self.state.objects[id_]
            if obj.flipped:  # 707.2: a status is not copied
                self.copiable[id_] = with_other_half(self.traits[id_])
        if self.turns:  # what a copy or a face-down card has covered up was never an effect
            for key, effect in list(self.effects.items()):
                if effect.objects is None and effect.text_on(self.traits[effect.context.source]) is None:
                    del self.effects[key]

    def fix_text(self) -> None:
        self.worded = dict(self.traits)

    def give_lands_their_mana(self) -> None:
        for id_, traits in self.traits.items():
            if "Land" in traits.types and (mana := intrinsic_mana(traits.types)):
                self.traits[id_] = traits._replace(abilities=mana + traits.abilities)
        self.typed = dict(self.traits)

    def fix_base_size(self) -> None:
        self.traits.bases = dict(self.traits)

    def finish(self) -> Board:
        for id_ in (*self.state.in_zone(v.Zone.BATTLEFIELD), *self.state.entering):
            traits = self.traits[id_]
            if "Creature" not in traits.types:
                if traits.power is not None or traits.toughness is not None:
                    self.traits[id_] = traits._replace(power=None, toughness=None)  # 208.3
            elif traits.power is None or traits.toughness is None:
                self.traits[id_] = traits._replace(
                    power=traits.power or 0, toughness=traits.toughness or 0
                )  # 208.5
        rule_changers = [effect for effect in self.effects.values() if "rules" in effect.parts]
        return Board(self.view, self.turns, self.copiable, self.worded, self.typed, rule_changers)


def _without(traits: Traits, barred: tuple[v.Ability, ...]) -> Traits:
    return keeping(traits, lambda held: not is_among(held.ability, barred))


@lru_cache(maxsize=1024)
def intrinsic_mana(types: frozenset[str]) -> tuple[Held, ...]:
    return tuple(
        held
        for land, letter in _LAND_MANA.items()
        if land in types
        for held in hold((v.ManaAbility(letter, (v.Tap(symbol=True),)),), land, Name(land))
    )


class _OneLayer(Layer[Continuous]):
    def __init__(self, board: _Pass, name: str, effects: list[Continuous]) -> None:
        self.board = board
        self.name = name
        self.causes: dict[tuple[Continuous, Continuous], Cause] = {}
        self.trials = Trials(name, board.view, board.copiable_values, {}, board.effort)
        self.left: list[Continuous] = []
        self.entangled = False
        self.barred: dict[int, tuple[v.Ability, ...]] = {}
        self.admit(effects)

    def admit(self, effects: list[Continuous]) -> None:
        self.left = sorted([*self.left, *effects], key=lambda each: (not each.defining, each.order))
        read = frozenset[str]().union(*{reads(each, self.name) for each in self.left})
        self.entangled = any(not read.isdisjoint(writes(each.parts[self.name])) for each in self.left)

    def unapplied(self) -> list[Continuous]:
        # Where none writes what any reads, the oldest is next whatever the others are.
        return self.left if self.entangled else self.left[:1]

    def is_defining(self, effect: Continuous) -> bool:
        return effect.defining

    def depends_on(self, effect: Continuous, other: Continuous) -> bool:
        cause = self.trials.cause(effect, other)
        if cause is not None:
            self.causes[effect, other] = cause
        return cause is not None

    def apply(self, placed: Placed[Continuous]) -> Turn:
        board, effect = self.board, placed.effect
        plan, changes = self.trials.plan(effect), self.trials.outcome(effect)
        if self.name == "6":
            changes = self._within_bans(plan, changes)
        continues = False
        if effect.static is not None:
            if effect.objects is not None:
                continues = effect.text_on(board.traits[effect.context.source]) is None
            elif plan.text is not None and plan.idle != "condition":
                effect.objects = plan.objects  # 613.6: from here on, these objects and this text
                effect.static, effect.parts = plan.text, by_layer(plan.text.modifications, effect.defining)
        self.left.remove(effect)
        if changes:
            self._change(changes)
        waited_for = tuple((other, self.causes[effect, other]) for other in placed.waited_for)
        return Turn(
            self.name, effect, placed.reason, waited_for, tuple(placed.loop), plan, changes, continues
        )

    def _within_bans(self, plan: Plan, changes: dict[int, Traits]) -> dict[int, Traits]:
        """113.11: "can't have" wins over a later grant too, so no other effect ever sees that ability."""
        for index, id_ in enumerate(plan.objects):
            for part in plan.does_to(index):
                if isinstance(part, v.Lose) and part.for_good:
                    self.barred[id_] = self.barred.get(id_, ()) + part.abilities
        return changes | {
            id_: _without(changes[id_], self.barred[id_]) for id_ in self.barred.keys() & changes
        }

    def _change(self, changes: dict[int, Traits]) -> None:
        board = self.board
        new: list[Continuous] = []
        if self.name in ("1a", "1b", "3", "6"):  # new abilities bring new effects
            for id_, traits in changes.items():
                had = board.traits[id_].abilities
                kept = len(had) if traits.abilities[: len(had)] == had else 0
                if any(
                    len(held.parts) > 1 or not isinstance(held.ability, v.Keyword)
                    for held in traits.abilities[kept:]
                ):
                    new += board.discover(id_, traits.abilities[kept:])
        board.traits.update(changes)
        if self.name == "3":
            for effect in board.effects.values():
                if effect.objects is None and effect.context.source in changes:
                    effect.static = effect.text_on(changes[effect.context.source]) or effect.static
                    assert effect.static is not None
                    effect.parts = by_layer(effect.static.modifications, effect.defining)
        steady = self.trials.steady
        self.trials = Trials(self.name, board.view, board.copiable_values, steady, board.effort)  # 613.8c
        if new := [effect for effect in new if self.name in effect.parts]:
            self.admit(new)
