"""What a reference or an amount comes to, for one ability at one moment."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import permutations
from typing import Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.filters import fits_player, select
from cardjudge.magic.model.mana import symbols
from cardjudge.magic.model.objects import is_player
from cardjudge.magic.model.settled_words import Player, Values
from cardjudge.magic.model.state import Context, Occurrence, State, TraitsById, View

NOBODY: Final = -1
_PARTY: Final = ("Cleric", "Rogue", "Warrior", "Wizard")
_TAKES: Final[dict[str, Callable[[list[int]], int]]] = {"total": sum, "greatest": max, "least": min}
_TYPE_ASPECTS: Final = {
    v.Aspect.CREATURE_TYPE: v.CREATURE_TYPES,
    v.Aspect.BASIC_LAND_TYPE: frozenset(v.BASIC_LAND_TYPES),
    v.Aspect.LAND_TYPE: v.LAND_TYPES,
    v.Aspect.CARD_TYPE: frozenset(v.CARD_TYPES),
    v.Aspect.PERMANENT_TYPE: v.PERMANENT_TYPES,
}


class Scope:
    __slots__ = ("affected", "candidate", "context", "state", "traits")

    def __init__(
        self, view: View, context: Context, affected: int | None = None, candidate: int = NOBODY
    ) -> None:
        self.state: State = view.state
        self.traits: TraitsById = view.traits
        self.context = context
        self.affected = context.affected if affected is None else affected
        self.candidate = candidate

    def on(self, affected: int) -> "Scope":
        return Scope(View(self.state, self.traits), self.context, affected, self.candidate)

    def testing(self, candidate: int) -> "Scope":
        return Scope(View(self.state, self.traits), self.context, self.affected, candidate)

    def select(self, predicate: v.Predicate | None, ids: Sequence[int]) -> list[int]:
        """Those of the objects `ids` that fit."""
        return list(ids) if predicate is None else select(self, predicate, ids)

    def fits(self, predicate: v.Predicate | None, id_: int | None) -> bool:
        """Whether one object or player fits."""
        if predicate is None or id_ is None:
            return predicate is None
        return fits_player(self, predicate, id_) if is_player(id_) else bool(select(self, predicate, (id_,)))

    def holds(self, condition: v.Predicate | None) -> bool:
        """A filter that stands alone as a condition is asked of the affected object, or else the source."""
        subject = self.context.source if self.affected is None else self.affected
        return condition is None or bool(select(self, condition, (subject,)))

    def refs(self, ref: v.Ref) -> list[int]:
        """The ids that `ref` stands for. Some may be of objects that have gone."""
        context, state = self.context, self.state
        match ref:
            case v.You():
                return [context.controller]
            case v.This():
                return self._arrived((context.source,))
            case v.Each():
                return self.select(ref.filter, state.in_zone(ref.zone))
            case v.Affected():
                return [] if self.affected is None else self._arrived((self.affected,))
            case v.Opponent():
                return [1 - context.controller]
            case v.Host():
                hosts = (state.objects[each].attached_to for each in self.refs(ref.of))
                return self._arrived(host for host in hosts if host is not None)
            case v.Target():
                own = context.targets.get((context.part, ref))
                return self._arrived(context.targets.get((0, ref), ()) if own is None else own)
            case v.Pick():
                return self._arrived(context.picks.get(ref, ()))
            case v.Same():
                kept = context.picks.get(ref)
                return self.refs(ref.of) if kept is None else self._arrived(kept)
            case v.Result():
                return self._arrived(context.results.get(ref.outcome, ()))
            case v.That():
                return self._arrived(_parties(context.occurrences, ref.role))
            case v.Candidate():
                return [] if self.candidate == NOBODY else [self.candidate]
            case Player():
                return [ref.number]
            case v.EachPlayer():
                return list(state.turn_order)
            case v.ActivePlayer():
                return [state.active]
            case v.DefendingPlayer():
                return [1 - state.active]
            case v.ControllerOf():
                return _once(self.traits[each].controller for each in self.refs(ref.of))
            case v.OwnerOf():
                return _once(state.objects[each].owner for each in self.refs(ref.of))
            case v.Top():
                return self._cards_in(ref.zone, ref.of, max(0, self.amount(ref.count)))
            case v.Both():
                return _once(each for part in ref.refs for each in self.refs(part))
            case v.Only():
                return [each for each in self.refs(ref.of) if self.fits(ref.filter, each)]
            case v.Newest():
                return sorted(self.refs(ref.of))[-1:]
            case v.Granter():
                return [context.source if context.granter is None else context.granter]
            case v.Partner():
                partner = state.objects[context.source].partner
                return [] if partner is None else [partner]
            case v.Linked():
                return [
                    each for each in state.in_zone(ref.zone) if state.objects[each].moved_by == context.source
                ]
            case v.Chosen():
                chosen = self.chosen(ref)
                return [chosen] if isinstance(chosen, int) else []
        raise TypeError(f"{ref!r} does not stand for objects or players")

    def players(self, ref: v.Ref) -> list[int]:
        return [each for each in self.refs(ref) if is_player(each)]

    def one_player(self, ref: v.Ref) -> int:
        """Who decides: the first player that `ref` stands for, or else the controller."""
        return next(iter(self.players(ref)), self.context.controller)

    def _cards_in(self, zone: v.Zone, of: v.Ref, most: int | None = None) -> list[int]:
        return [card for player in self.players(of) for card in self.state.piles[zone, player][:most]]

    def _arrived(self, ids: Iterable[int]) -> list[int]:
        """An object that this ability put onto the battlefield is read there; any other as last known."""
        if not self.context.follow:
            return list(ids)
        objects = self.state.objects
        pairs = ((each, self.context.traced(each)) for each in ids)
        return [new if new in objects and objects[new].on_battlefield else old for old, new in pairs]

    def chosen(self, word: v.Chosen) -> str | int | None:
        key = (word.aspect.value, word.slot)
        if key in self.context.choices:
            return self.context.choices[key]
        for holder in (self.context.source, self.context.granter):
            if holder is not None and key in self.state.objects[holder].choices:
                return None if self._is_copy_since(holder) else self.state.objects[holder].choices[key]
        return None

    def _is_copy_since(self, id_: int) -> bool:
        """607.5a: abilities that it has copied since it chose are not linked to that choice."""
        chose_at = self.state.objects[id_].chose_at
        return any(
            effect.timestamp > chose_at
            and id_ in effect.objects
            and any(isinstance(each, Values) and each.copied for each in effect.modifications)
            for effect in self.state.effects
        )

    def words(self, words: Iterable[object]) -> tuple[str, ...]:
        """Colours, type words or names, with choices filled in. A choice that was never made is no word."""
        found: list[str] = []
        for word in words:
            if isinstance(word, v.ValuesOf):
                found += sorted(map(str, self.values(word.aspect, self.refs(word.of))))
            elif isinstance(value := self.chosen(word) if isinstance(word, v.Chosen) else word, str):
                found += value.split("+") if getattr(word, "aspect", None) is v.Aspect.COLOR else [value]
        return tuple(found)

    def values(self, aspect: v.Aspect, ids: Iterable[int]) -> set[str | int]:
        """All the values of `aspect` among `ids`."""
        found: set[str | int] = set()
        for each in ids:
            traits = self.traits[each]
            if aspect in _TYPE_ASPECTS:
                found |= traits.types & _TYPE_ASPECTS[aspect]
            elif aspect is v.Aspect.COLOR:
                found |= traits.colors
            elif aspect is v.Aspect.NAME:
                found.update(name for name in traits.name.en.split(" // ") if name)
            elif aspect is v.Aspect.COUNTER_KIND:
                found.update(counters.kind for counters in self.state.objects[each].counters)
            else:
                found.add(self.stat(v.Stat(aspect.value), each))
        return found

    def stat(self, stat: v.Stat, id_: int) -> int:
        if stat is v.Stat.LIFE:
            return self.state.life[id_] if is_player(id_) else 0
        traits, obj = self.traits[id_], self.state.objects[id_]
        if stat is v.Stat.MANA_VALUE:
            x = obj.x if obj.zone is v.Zone.STACK else 0
            return traits.mana_value + x * traits.mana_cost.count("X")
        if obj.zone is v.Zone.BATTLEFIELD and "Creature" not in traits.types:
            return 0  # 208.3
        if stat in (v.Stat.BASE_POWER, v.Stat.BASE_TOUGHNESS):
            traits = self.traits.bases.get(id_, traits)  # 208.4b
        return (traits.power if stat in (v.Stat.POWER, v.Stat.BASE_POWER) else traits.toughness) or 0

    def amount(self, amount: v.Amount) -> int:
        if isinstance(amount, int):
            return amount
        context = self.context
        match amount:
            case v.Count():
                return len(self.refs(amount.ref))
            case v.StatOf():
                stats = [self.stat(amount.stat, each) for each in self._measured(amount)] or [0]
                return _TAKES[amount.take](stats)
            case v.Times():
                return self.amount(amount.factor) * self.amount(amount.amount)
            case v.Sum():
                return sum(map(self.amount, amount.amounts))
            case v.CountersOn():
                return sum(self.state.objects[each].counted(amount.kind) for each in self.refs(amount.ref))
            case v.X():
                return self.state.objects[context.source].x if context.x is None else context.x
            case v.ThatMuch():
                return context.that_much
            case v.Paid():
                paid = self.state.objects[context.source].paid if context.paid is None else context.paid
                return paid.count(amount.keyword)
            case v.Distinct(aspect=v.Aspect.PARTY_ROLE):
                return self._party(self.refs(amount.ref))
            case v.Distinct():
                return len(self.values(amount.aspect, self.refs(amount.ref)))
            case v.Symbols():
                colors = self.words(amount.colors)
                return sum(symbols(self.traits[each].mana_cost, colors) for each in self.refs(amount.ref))
            case v.Depth():
                library = self._cards_in(v.Zone.LIBRARY, amount.of)
                found_at = (depth for depth, card in enumerate(library, 1) if self.fits(amount.filter, card))
                return next(found_at, len(library))
            case v.Mutations():
                return len(self.state.objects[context.source].merged)
            case v.Resolutions():
                return self.state.times_used(("resolved", context.source, context.ability))
            case v.Divided():
                whole = self.amount(amount.amount)
                return -(-whole // amount.by) if amount.round_up else whole // amount.by
            case v.Depending():
                return self.amount(amount.then if self.holds(amount.condition) else amount.otherwise)
            case v.Happened():
                history = self.state.last_turn if amount.last_turn else self.state.history
                found = [each for each in history if self.matches(amount.event, each)]
                return sum(each.amount for each in found) if amount.total else len(found)
            case v.Chosen():
                chosen = self.chosen(amount)
                return chosen if isinstance(chosen, int) else 0
        raise TypeError(f"{amount!r} is not an amount")

    def _measured(self, amount: v.StatOf) -> list[int]:
        """A targeted card's mana value is the card's, whatever it has entered as since (608.2h)."""
        if amount.stat is v.Stat.MANA_VALUE and isinstance(amount.ref, v.Target) and self.context.follow:
            return Scope(View(self.state, self.traits), replace(self.context, follow={})).refs(amount.ref)
        return self.refs(amount.ref)

    def as_it_left(self, id_: int) -> "Scope | None":
        """The game just before that permanent left the battlefield, if it has (608.2h)."""
        if id_ in self.state.objects:
            return None
        past = (*self.state.last_turn, *self.state.history)
        view = next((each.view for each in past if each.on is v.On.LEAVES and each.subject == id_), None)
        return None if view is None else self._back_in(view)

    def _party(self, ids: list[int]) -> int:
        """700.8: each creature fills at most one role."""
        able = {role: [each for each in ids if role in self.traits[each].types] for role in _PARTY}
        best = 0
        for roles in permutations(_PARTY):
            taken: set[int] = set()
            for role in roles:
                free = [each for each in able[role] if each not in taken]
                if free:
                    taken.add(min(free, key=lambda each: len(self.traits[each].types.intersection(_PARTY))))
            best = max(best, len(taken))
        return best

    def matches(self, event: v.Event, occurrence: Occurrence) -> bool:
        """Whether `occurrence` is an `event`, judged by how things stood then. `nth` is the caller's
        affair.
        """
        if event.on is not occurrence.on or event.detail not in (None, occurrence.detail):
            return False
        if event.player is not None and occurrence.player not in self.refs(event.player):
            return False
        then = self
        if occurrence.view is not None and occurrence.view.state is not self.state:
            then = self._back_in(occurrence.view)
        return then.fits(event.subject, occurrence.subject) and (
            event.other is None or any(then.fits(event.other, other) for other in occurrence.others)
        )

    def _back_in(self, past: View) -> "Scope":
        """In an earlier view, which also knows the objects that have come since."""
        state = past.state.copy()
        state.objects.later = self.state.objects
        traits = TraitsById(state.objects, past.traits)
        traits.bases = past.traits.bases
        return Scope(View(state, traits), self.context, self.affected, self.candidate)


def _parties(occurrences: tuple[Occurrence, ...], role: str) -> list[int]:
    if role == "other":
        return _once(other for each in occurrences for other in each.others)
    parties = (each.subject if role == "subject" else each.player for each in occurrences)
    return _once(party for party in parties if party is not None)


def _once(ids: Iterable[int]) -> list[int]:
    return list(dict.fromkeys(ids))
