"""The result of rule 613: every object's characteristics, and the account of how they came about."""

from collections.abc import Iterator
from typing import NamedTuple

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.dependency import Cause
from cardjudge.magic.layers.effects import Continuous
from cardjudge.magic.layers.plan import Plan, reach_of, reached, scope_of
from cardjudge.magic.model.scope import Scope
from cardjudge.magic.model.state import Context, View
from cardjudge.magic.model.traits import Traits
from cardjudge.magic.vocabulary.inside import mentions


class Turn(NamedTuple):
    """One effect's turn in one layer."""

    layer: str
    effect: Continuous
    reason: str
    """For its place in the order: "dependency", "cda" or "timestamp"."""
    waited_for: tuple[tuple[Continuous, Cause], ...]
    loop: tuple[Continuous, ...]
    plan: Plan
    changes: dict[int, Traits]
    continues: bool = False
    """Its ability is gone, and it applies only because it had begun (613.6)."""


class InForce(NamedTuple):
    """A change to the rules that applies to some object or player."""

    rule: v.Rule
    scope: Scope

    @property
    def context(self) -> Context:
        return self.scope.context

    @property
    def forbids_it(self) -> Text:
        return Text("{card} forbids it", "{card}の効果がある", card=self.context.origin.text)


class Board(NamedTuple):
    view: View
    turns: list[Turn]
    copiable: dict[int, Traits]
    """After layer 1 (613.2c)."""
    worded: dict[int, Traits]
    """After layer 3."""
    typed: dict[int, Traits]
    """After layer 4, when rules text is settled and before abilities come and go."""
    rule_changers: list[Continuous]

    def rules_on(self, id_: int, law: v.Law) -> Iterator[InForce]:
        """613.11: changes to the rules are applied after all the layers."""
        for effect in self.rule_changers:
            if any(isinstance(rule, v.Rule) and rule.law is law for rule in effect.parts["rules"]):
                scope = scope_of(effect, self.view)
                for rule in self._rules(effect, scope, id_):
                    if isinstance(rule, v.Rule) and rule.law is law:
                        yield InForce(rule, scope.on(id_))

    def _rules(self, effect: Continuous, scope: Scope, id_: int) -> tuple[v.Modification, ...]:
        if effect.static is None:
            applies = reach_of(effect.reach, scope, (id_,)) if effect.reach else id_ in (effect.objects or ())
            return effect.parts["rules"] if applies else ()
        text = effect.text_on(self.view.traits[effect.context.source])
        if text is None or (
            text.condition and not mentions(text.condition, v.Affected) and not scope.holds(text.condition)
        ):
            return ()
        if scope.state.objects[effect.context.source].entering and text.affects != v.This():
            return ()  # 614.12, 614.17d: of its own, only one that is about it alone
        return text.modifications if reached(text, scope, (id_,)) else ()

    def forbids(self, id_: int, law: v.Law, other: int | None = None) -> InForce | None:
        """A rule of that kind on `id_` whose filter, if it has one, `other` fits."""
        return next(
            (each for each in self.rules_on(id_, law) if each.scope.fits(each.rule.filter, other)), None
        )
