"""Dependency (613.8a), found by trying: apply one effect to a scratch board and look at the other again.

There is no table of known pairs. The only shortcut is not to try when one effect writes nothing that the
other reads, which both trees show.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, Literal

from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.effects import Continuous
from cardjudge.magic.layers.effort import Effort
from cardjudge.magic.layers.modify import type_words_of
from cardjudge.magic.layers.plan import Plan, Steady, outcome, plan, reached, scope_of
from cardjudge.magic.model.state import View
from cardjudge.magic.model.traits import Traits
from cardjudge.magic.vocabulary.inside import mentions, words_in

Cause = Literal["existence", "text", "objects", "does"]
"""What the other effect would change about this one."""

_A_CALL, _A_CHANGE, _A_GRANT, _SIFTED_AT_ONCE = 6, 2, 10, 4
"""What each thing costs in `Effort`. A granted ability is looked at again by every later check."""
_TYPES: Final = "any type"
_SOME_TYPE: Final = "an unforeseen type"
_SOURCE: Final = "its source's abilities"
_EVERYTHING: Final = frozenset((_TYPES, _SOME_TYPE, _SOURCE, "colors", "abilities", "size", "controller"))
_READS: Final[dict[type, tuple[str, ...]]] = {
    v.HasKeyword: ("abilities",),
    v.GrantAbilitiesOf: ("abilities",),
    v.With: ("size", _TYPES),
    v.StatOf: ("size", _TYPES),
}
_STATUS_READS: Final = {
    **dict.fromkeys((v.Status.COLORLESS, v.Status.MONOCOLORED, v.Status.MULTICOLORED), "colors"),
    **dict.fromkeys((v.Status.ENCHANTED, v.Status.EQUIPPED, v.Status.MODIFIED), _TYPES),
    **dict.fromkeys((v.Status.HISTORIC, v.Status.PERMANENT), _TYPES),
    v.Status.VANILLA: "abilities",
}
_OWN_QUALITIES: Final = (
    v.Is,
    v.AllOf,
    v.AnyOf,
    v.Not,
    v.ControlledBy,
    v.You,
    v.Opponent,
    v.Among,
    v.This,
    v.Chosen,
)


def reads(effect: Continuous, layer: str) -> frozenset[str]:
    """All that the effect's plan can turn on. A resolved effect's is fixed (611.2c, 608.2h)."""
    if effect.static is None:
        return frozenset()
    return _reads(effect.static, effect.parts[layer], effect.objects is not None)


@lru_cache(maxsize=8192)
def _reads(static: v.Static, parts: tuple[v.Modification, ...], begun: bool) -> frozenset[str]:
    found = {"controller"} if begun else {"controller", _SOURCE}
    trees = parts if begun else (*parts, static.affects, static.condition)
    for word in (word for tree in trees if tree is not None for word in words_in(tree)):
        if isinstance(word, v.Is) and isinstance(word.quality, str):
            found.update(("colors",) if word.quality in tuple(v.Color) else (word.quality, _SOME_TYPE))
        elif isinstance(word, v.Is):
            found.update((_TYPES, "colors"))
        elif isinstance(word, v.Shares | v.Distinct | v.ValuesOf):
            found.update(
                ("size", _TYPES)
                if word.aspect in (v.Aspect.POWER, v.Aspect.TOUGHNESS)
                else (_TYPES, "colors")
            )
        elif isinstance(word, v.Has) and word.status in _STATUS_READS:
            found.add(_STATUS_READS[word.status])
        elif not (isinstance(word, v.With | v.StatOf) and word.stat in (v.Stat.MANA_VALUE, v.Stat.LIFE)):
            found.update(_READS.get(type(word), ()))
    return frozenset(found)


@lru_cache(maxsize=8192)
def writes(parts: tuple[v.Modification, ...]) -> frozenset[str]:
    found: set[str] = set()
    for part in parts:
        match part:
            case v.AddTypes() if all(isinstance(word, str) for word in part.types):
                found.update(type_words_of(part), (_TYPES,))
            case v.AddTypes() | v.RemoveTypes():
                found.update((_TYPES, _SOME_TYPE))
            case v.SetTypes():
                found.update((_TYPES, _SOME_TYPE, _SOURCE))  # 305.7
            case v.SetColors() | v.AddColors():
                found.add("colors")
            case v.Grant() | v.GrantAbilitiesOf():
                found.add("abilities")
            case v.Lose() | v.LoseAllAbilities():
                found.update(("abilities", _SOURCE))
            case v.SetPT() | v.ModifyPT() | v.SwitchPT():
                found.add("size")
            case _:
                found.update(_EVERYTHING)
    return frozenset(found)


@lru_cache(maxsize=8192)
def _is_local(static: v.Static, parts: tuple[v.Modification, ...]) -> bool:
    """Whether its plan turns only on each candidate's own qualities: then only changed ones need a look."""
    affects = static.affects
    return (
        static.condition is None
        and isinstance(affects, v.Each)
        and all(isinstance(word, _OWN_QUALITIES) for word in words_in(affects)[:-1])
        and all(isinstance(word, v.Chosen) for part in parts for word in words_in(part)[:-1])
    )


class Trials:
    """Plans and scratch boards for one moment in one layer. Each is worked out at most once."""

    def __init__(
        self, layer: str, view: View, copiable: Callable[[int], Traits], steady: Steady, effort: Effort
    ) -> None:
        self.effort = effort
        self.layer = layer
        self.view = view
        self.copiable = copiable
        self.steady = steady
        self._causes: dict[tuple[Continuous, Continuous], Cause | None] = {}
        self._plans: dict[Continuous, Plan] = {}
        self._outcomes: dict[Continuous, dict[int, Traits]] = {}

    def plan(self, effect: Continuous) -> Plan:
        if effect not in self._plans:
            # Layer 7 changes only sizes, so all through it anything else reads the same.
            steady = self.layer.startswith("7") and "size" not in reads(effect, self.layer)
            self._plans[effect] = self._plan_on(effect, self.view, self.steady if steady else None)
        return self._plans[effect]

    def _plan_on(self, effect: Continuous, view: View, steady: Steady | None = None) -> Plan:
        made = plan(effect, self.layer, view, self.copiable, steady)
        sifts = 1 if steady is not None else max(1, len(made.does))
        pool = len(view.traits) if effect.static is not None and mentions(effect.static, v.Each) else 0
        self.effort.spend(_A_CALL + sifts * pool // _SIFTED_AT_ONCE)
        return made

    def outcome(self, effect: Continuous) -> dict[int, Traits]:
        if effect not in self._outcomes:
            self._outcomes[effect] = outcome(effect, self.plan(effect), self.view)
            self.effort.spend(len(self.plan(effect).objects) * (_A_GRANT if self.layer == "6" else _A_CHANGE))
        return self._outcomes[effect]

    def cause(self, effect: Continuous, other: Continuous) -> Cause | None:
        """Why `effect` depends on `other`, if it does."""
        if (effect, other) not in self._causes:
            self._causes[effect, other] = self._try(effect, other)
        return self._causes[effect, other]

    def _try(self, effect: Continuous, other: Continuous) -> Cause | None:
        layer, view, source = self.layer, self.view, effect.context.source
        self.effort.spend(_A_CALL)
        shared = reads(effect, layer) & writes(other.parts[layer])
        if not shared:
            return None
        now = self.plan(effect)
        if now.idle == "lost":
            return None
        if _SOURCE in shared:
            if other in self._outcomes:
                on_source = self._outcomes[other]
            else:
                self.effort.spend(_A_CALL + len(self.plan(other).objects) // _SIFTED_AT_ONCE)
                on_source = outcome(other, self.plan(other), view, only=source)
            if (changed := on_source.get(source)) is not None:
                text = effect.text_on(changed)
                if text != now.text:
                    return "existence" if text is None else "text"
            if len(shared) == 1:
                return None
        changes = self.outcome(other)
        if not changes:
            return None
        self.effort.spend(_A_CALL + len(view.traits) // _SIFTED_AT_ONCE)
        scratch = View(view.state, view.traits.changed(changes))
        if now.text and "controller" not in shared and _is_local(now.text, effect.parts[layer]):
            then = reached(now.text, scope_of(effect, scratch), list(changes))
            return "objects" if set(then) != changes.keys() & now.objects else None
        after = self._plan_on(effect, scratch)
        if after.objects != now.objects:
            return "existence" if "condition" in (now.idle, after.idle) else "objects"
        return "does" if after.does != now.does else None
