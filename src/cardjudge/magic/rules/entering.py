"""Entering the battlefield, with the replacement effects that change how (614.12)."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace as retitle
from typing import Final, NamedTuple

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.replacement import Replaceable, replace
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import Obj
from cardjudge.magic.model.settled_words import Values
from cardjudge.magic.model.state import Context, Occurrence
from cardjudge.magic.model.traits import from_face, printed
from cardjudge.magic.rules import counters
from cardjudge.magic.rules.asking import choose_one, choose_replacement
from cardjudge.magic.rules.day_night import time_of_day
from cardjudge.magic.rules.defenders import choose_defender
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.increases import Increase
from cardjudge.magic.rules.perform import perform
from cardjudge.magic.rules.permanents import why_not_attachable, zone_of
from cardjudge.magic.rules.timestamps import Stamped, in_timestamp_order
from cardjudge.magic.rules.triggers import announce, announce_each
from cardjudge.magic.rules.unread_text import look_over
from cardjudge.magic.rules.zones import move, take_out
from cardjudge.magic.text import counters_text, describe

_EXILE_INSTEAD: Final = v.AsEnters((v.Move(v.Affected(), v.Zone.EXILE),))


class Arrival(NamedTuple):
    old: int | None
    """The card or spell that it was. None for a token, or a card from nowhere."""
    obj: Obj
    """As it would be, before any replacement."""
    at_player: bool = False
    """The effect says that it attacks the player."""


class _AsEnters(NamedTuple):
    key: Hashable
    ability: v.AsEnters
    context: Context


class Entering(Replaceable[_AsEnters]):
    """One permanent's entering or, with `face_up`, its being turned face up (708.11)."""

    def __init__(self, game: MagicGame, id_: int, face_up: bool = False) -> None:
        self.game = game
        self.id = id_
        self.extras: list[tuple[str, int]] = []
        """The counters that the latest copy effect came with."""
        self.moment = ("face up" if face_up else "enters", "either")
        self.added: list[tuple[str, Increase]] = []
        """The counters that replacement effects have added, by kind."""
        self.diverter: Context | None = None
        """The ability that has exiled it instead."""

    def candidates(self) -> list[_AsEnters]:
        game, found = self.game, []
        if self.diverter is not None:
            return []
        for source in dict.fromkeys((self.id, *game.permanents, *game.state.in_zone(v.Zone.COMMAND))):
            traits = game.traits(source)
            seen: list[v.AsEnters] = []
            for held, ability in traits.having(v.AsEnters) if traits.abilities else ():
                if ability.when not in self.moment or (ability.affects is None) != (source == self.id):
                    continue
                context = Context(source, traits.controller, held.origin, held.ability, held.granter)
                context.affected, context.copiable = self.id, True
                if game.scope(context).fits(ability.affects, self.id):
                    key = (source, ability, seen.count(ability), self._copied(source, ability))
                    found.append(_AsEnters(key, ability, context))
                    seen.append(ability)
        if "enters" in self.moment and (ban := game.board.forbids(self.id, v.Law.EXILE_INSTEAD_OF_ENTERING)):
            found.append(_AsEnters("exile", _EXILE_INSTEAD, ban.context))
        return found

    def _copied(self, source: int, ability: v.AsEnters) -> frozenset[v.Face]:
        """707.5: what it has copied brings abilities of its own, even if they read like ones it has used."""
        if source != self.id or any(getattr(word, "keep_ability", False) for word in walk(ability)):
            return frozenset()
        return frozenset(self._copies())

    def _copies(self) -> list[v.Face]:
        effects = (effect for effect in self.game.state.effects if self.id in effect.objects)
        changes = (each for effect in effects for each in effect.modifications)
        return [each.face for each in changes if isinstance(each, Values) and each.copied]

    def _renew_extras(self, had: Obj) -> None:
        """707.9e: another copy effect undoes what the one before it added."""
        game, earlier = self.game, self.extras
        self.extras = [(kind, number - had.counted(kind)) for kind, number, _ in game.obj(self.id).counters]
        for kind, number in earlier:
            if number > 0:
                game.edit().store(game.obj(self.id).with_counters(kind, -number))
                text = Text(
                    "It now copies something else, so it does not enter with {counters} after all.",
                    "別のもののコピーになったので、先の{counters}は置かれない。",
                )
                game.say("nothing", "707.9e", text(counters=counters_text(kind, number)), None, self.id)

    def identity(self, effect: _AsEnters) -> Hashable:
        return effect.key

    def rank(self, effect: _AsEnters) -> int:
        kinds = {type(word) for word in walk(effect.ability.do)}
        return 0 if v.Control in kinds else 1 if v.BecomeCopy in kinds else 2  # 616.1b, 616.1c

    def choose(self, effects: list[_AsEnters]) -> Flow[_AsEnters]:
        # Tapping, counters and choices come to the same in any order.
        rivals = any(
            isinstance(word, v.Apply | v.Untap | v.Move | v.Sacrifice)
            for each in effects
            for word in walk(each.ability.do)
        )
        if len({each.context.source for each in effects}) == 1:
            return effects[0]
        text = Text(
            "Which effect applies first as {name} enters?",
            "{name}が戦場に出る際、どの効果を先に適用しますか？",
        )
        text, player = text(name=self.game.name(self.id)), self.game.controller(self.id)
        sources = [(each, each.context) for each in effects]
        return (yield from choose_replacement(self.game, player, text, sources, same_result=not rivals))

    def apply(self, effect: _AsEnters) -> Flow[None]:
        game, context = self.game, effect.context
        if effect.ability is _EXILE_INSTEAD:
            self.diverter = context
            return
        assert context.ability is not None
        text = Text(
            "{card}'s replacement effect applies to {name}: {text}",
            "{card}の置換効果が{name}に適用される：{text}",
        )
        text = text(card=context.origin.text, name=game.name(self.id), text=describe(context.ability))
        do = effect.ability.do
        match do:
            case (v.If(condition, _, ()),) if not game.scope(context).holds(condition):
                return

        game.begin("replace", "614.12", text, context, self.id)
        opened = len(game.log.steps)
        had, copies = game.obj(self.id), self._copies()
        yield from perform(game, context, do)
        if self._copies() != copies:
            self._renew_extras(had)
        else:
            more = ((kind, number - had.counted(kind)) for kind, number, _ in game.obj(self.id).counters)
            self.added += [(kind, Increase(context, number, True)) for kind, number in more if number > 0]
        game.log.close()
        if all(step.kind == "choice" for step in game.log.steps[opened:]):  # it was declined, or did nothing
            unused = Text("{card}'s replacement effect is not used.", "{card}の置換効果は使われない。")
            unused = unused(card=context.origin.text)
            game.log.steps[opened - 1] = retitle(game.log.steps[opened - 1], kind="declined", text=unused)


def enter(
    game: MagicGame,
    arrivals: Sequence[Arrival],
    by: Context | None,
    prepare: Callable[[int], None] | None = None,
) -> Flow[list[int]]:
    """Put them onto the battlefield at once. `prepare` adds what each is said to enter with (611.2e)."""
    before = game.board
    coming: list[tuple[Arrival, int]] = []
    already = game.state.arriving
    game.state.arriving |= {each.old for each in arrivals if each.old is not None}
    stamped = [
        Stamped(from_face(obj.face_down, obj.controller) if obj.face_down else printed(obj), old)
        for old, obj, _ in arrivals
    ]
    for position in (yield from in_timestamp_order(game, stamped)):
        id_ = yield from _bring(game, arrivals[position], by, prepare)
        if id_ is not None:
            coming.append((arrivals[position], id_))
    game.state.arriving = already
    occurrences: list[Occurrence] = []
    for arrival, id_ in coming:
        if arrival.old is not None:
            old = game.obj(arrival.old)
            take_out(game, arrival.old, before)
            game.succeed(arrival.old, id_)
            if old.zone is v.Zone.GRAVEYARD:
                occurrences.append(Occurrence(v.On.LEAVES_GRAVEYARD, old.id, old.owner, became=id_))
        game.edit().entering = tuple(each for each in game.state.entering if each != id_)
        game.update(id_, entering=False)
    traits = game.board.view.traits
    for _, id_ in coming:
        obj, controller = game.obj(id_), traits[id_].controller
        marks = obj.marks | {"newly controlled"} if traits[id_].has("echo") else obj.marks
        game.update(id_, held_by=controller, marks=marks)
        text = Text(
            "{name} enters the battlefield under {player}'s control.",
            "{name}が{player}のコントロール下で戦場に出る。",
        )
        game.say("enter", "603.6a", text(name=game.name(id_), player=game.name(controller)), by, id_)
        occurrences.append(Occurrence(v.On.ENTERS, id_, controller))
        if obj.attached_to is not None:
            occurrences.append(Occurrence(v.On.ATTACHED, id_, controller, (obj.attached_to,)))
        for kind, number, _ in obj.counters:  # 122.6
            occurrences += counters.counter_occurrences(id_, controller, kind, 0, number)
    announce(game, occurrences, before.view)
    look_over(game)
    return [id_ for _, id_ in coming]


def _bring(
    game: MagicGame, arrival: Arrival, by: Context | None, prepare: Callable[[int], None] | None
) -> Flow[int | None]:
    """614.12: settle how it would be on the battlefield. Returns its id there, unless it does not enter."""
    obj = arrival.obj._replace(zone=v.Zone.BATTLEFIELD, entering=True, summoning_sick=True)
    if not obj.face_down and v.PERMANENT_TYPES.isdisjoint(obj.card.faces[obj.face or 0].types):
        return None  # 400.4a
    daybound = obj.card.layout == "transform" and v.Keyword("daybound") in obj.card.faces[0].abilities
    if daybound and not obj.face_down and time_of_day(game) == "night":
        obj = obj._replace(face=1)  # 702.145b
    id_ = game.add(obj._replace(label=None)).id
    game.update(id_, label=obj.label or game.given.label)
    game.edit().entering += (id_,)
    if by is not None and arrival.old is not None:
        by.follow[arrival.old] = id_
    if arrival.old is not None and game.obj(arrival.old).zone is v.Zone.STACK:  # 400.7a
        game.edit().effects = tuple(
            effect._replace(objects=(*effect.objects, id_)) if arrival.old in effect.objects else effect
            for effect in game.state.effects
        )
    if prepare is not None:
        prepare(id_)
    event = Entering(game, id_)
    yield from replace(event)
    if event.diverter is not None:
        yield from _divert(game, arrival, id_, by, event.diverter)
        return None
    for kind, number in _intrinsic_counters(game, id_):
        counters.place_counters(game, {id_: number}, kind, None)
        event.added.append((kind, Increase(game.own_context(id_), number, True)))
    yield from counters.multiply_on_entering(game, id_, event.added)
    if not (yield from _find_host(game, id_)):
        yield from _turn_back(game, arrival, id_, by)
        return None
    _give_label(game, arrival, id_)
    if obj.attacking is not None and not arrival.at_player:
        game.update(id_, attacking=(yield from choose_defender(game, id_, "508.4", by)))
    return id_


def _give_label(game: MagicGame, arrival: Arrival, id_: int) -> None:
    given, game.given.label = game.given.label, None
    label = arrival.obj.label or given or game.free_label(arrival.obj.card.name or "blank")
    game.update(id_, label=label)
    game.edit().labels.update(dict.fromkeys((label, given or label), id_))
    if game.given.awaited:
        game.given.targets = [*(game.given.targets or ()), *[(id_,)] * game.given.awaited]
        game.given.awaited = 0


def _intrinsic_counters(game: MagicGame, id_: int) -> Iterator[tuple[str, int]]:
    traits = game.traits(id_)
    if traits.loyalty is not None and traits.types & {"Planeswalker", "Battle"}:  # 306.5b, 310.4b
        kind = "loyalty" if "Planeswalker" in traits.types else "defense"
        yield kind, max(0, game.scope(game.own_context(id_)).amount(traits.loyalty))
    if final_chapter(game, id_):  # 714.3a
        yield "lore", 1


def final_chapter(game: MagicGame, id_: int) -> int:
    """714.2d. 0 unless it is a Saga with chapter abilities."""
    traits = game.traits(id_)
    if "Saga" not in traits.types:
        return 0
    events = [event for _, ability in traits.having(v.Triggered) for event in ability.events]
    unread = [ability for _, ability in traits.having(v.Unread) if ability.kind == "triggered"]
    events += [event for ability in unread for event in ability.events]
    chapters = [int(event.detail or 0) for event in events if event.on is v.On.CHAPTER]
    return max(chapters, default=0)


def _find_host(game: MagicGame, id_: int) -> Flow[bool]:
    """303.4f to 303.4i: an Aura enters attached, or not at all."""
    traits, host = game.traits(id_), game.obj(id_).attached_to
    if "Aura" not in traits.types:
        if host is not None and why_not_attachable(game, id_, host):  # 301.5e
            game.update(id_, attached_to=None)
        return True
    if host is not None:
        return game.obj(id_).cast or not why_not_attachable(game, id_, host)
    zone = next(map(zone_of, traits.keywords("enchant")), v.Zone.BATTLEFIELD)
    hosts = [each for each in (*game.state.in_zone(zone), 0, 1) if not why_not_attachable(game, id_, each)]
    if not hosts:
        return False
    named = game.given.targets
    host = next((each for each in named[0] if each in hosts), None) if named else None
    if named and host is not None:
        named.pop(0)
    else:
        text = Text("choose what it enchants.", "エンチャントする先を選んでください。")
        host = yield from choose_one(game, traits.controller, text, "303.4f", hosts, game.own_context(id_))
    game.update(id_, attached_to=host)
    return True


def _turn_back(game: MagicGame, arrival: Arrival, id_: int, by: Context | None) -> Flow[None]:
    text = Text(
        "{name} has nothing to enchant, and does not enter.",
        "{name}はエンチャントする先がないので、戦場に出ない。",
    )
    game.say("nothing", "303.4g", text(name=game.name(id_)), by)
    _withdraw(game, arrival, id_, by)
    if arrival.old is not None and game.obj(arrival.old).zone is v.Zone.STACK:
        yield from move(game, (arrival.old,), v.Zone.GRAVEYARD)


def _divert(game: MagicGame, arrival: Arrival, id_: int, by: Context | None, diverter: Context) -> Flow[None]:
    text = Text("{name} goes to exile instead of entering.", "{name}は戦場に出る代わりに追放される。")
    game.say("replace", "614.6", text(name=game.name(id_)), diverter, id_)
    _withdraw(game, arrival, id_, by)
    if arrival.old is None:
        obj = arrival.obj
        exiled = Obj(0, obj.card, v.Zone.EXILE, obj.owner, obj.owner, token=obj.token)
        _give_label(game, arrival, game.add(exiled).id)
    else:
        for new in (yield from move(game, (arrival.old,), v.Zone.EXILE, quietly=True)).values():
            _give_label(game, arrival, new)


def _withdraw(game: MagicGame, arrival: Arrival, id_: int, by: Context | None) -> None:
    """It was only being looked at, and the card is still where it was."""
    take_out(game, id_, game.board)
    game.edit().entering = tuple(each for each in game.state.entering if each != id_)
    if arrival.old is not None:
        if by is not None:
            del by.follow[arrival.old]
        game.state.arriving -= {arrival.old}


def arrival_of(game: MagicGame, id_: int, controller: int | None = None) -> Arrival:
    """A card as it would come from where it is, with no memory of it (400.7)."""
    old = game.obj(id_)
    player = old.owner if controller is None else controller
    return Arrival(id_, Obj(0, old.card, v.Zone.BATTLEFIELD, old.owner, player, label=old.label))


def show_face(game: MagicGame, id_: int) -> None:
    """613.7f. A face-down card that a mutation had covered turns up with the rest (730.2f)."""
    state = game.edit()
    state.effects = tuple(each for each in state.effects if each.timestamp != covered_at(id_))
    game.update(id_, face_down=None, manifested=False, timestamp=state.tick())


def covered_at(id_: int) -> int:
    """The timestamp of the effect that stands for a face-down card inside a face-up permanent: the first."""
    return -id_


def turn_face_up(game: MagicGame, id_: int, by: Context | None, counter: bool = False) -> Flow[None]:
    """708.8. `counter` is for a megamorph cost."""
    obj = game.obj(id_)
    if not obj.face_down or v.PERMANENT_TYPES.isdisjoint(obj.card.faces[0].types):  # 701.40g
        return
    show_face(game, id_)
    text = Text(
        "{name} is turned face up. The effects on it stay.",
        "{name}は表向きになる。適用されていた効果はそのまま残る。",
    )
    game.say("turn", "708.8", text(name=game.name(id_)), by, id_)
    if counter:
        yield from counters.put_counters(game, {id_: 1}, "+1/+1", by)
    yield from replace(Entering(game, id_, face_up=True))
    announce_each(game, v.On.TURNED_FACE_UP, [id_])
