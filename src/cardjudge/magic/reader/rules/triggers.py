"""Trigger conditions (603.1), and who "it" and "that player" are afterwards."""

from dataclasses import dataclass, replace
from typing import Any

from cardjudge.kernel.grammar import Noted, fallback, idiom, need, same
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, series
from cardjudge.magic.reader.mentions import Fact, Mention, Unknown
from cardjudge.magic.reader.rules.conditions import MAIN_PHASE
from cardjudge.magic.reader.rules.nouns import TOKEN, Noun, happened_to_it

On, Zone, Status = v.On, v.Zone, v.Status
_WITH_AMOUNT = (On.DEALS_DAMAGE, On.DEALT_DAMAGE, On.GAINS_LIFE, On.LOSES_LIFE, On.COUNTERS_PUT)
_TO_ANOTHER_ZONE = (On.DIES, On.LEAVES, On.PUT_INTO_GRAVEYARD, On.SACRIFICED, On.DISCARDED, On.EXILED)


@dataclass(frozen=True)
class Trigger:
    events: tuple[v.Event, ...]
    batch: bool = False
    condition: v.Predicate | None = None
    """A "while", asked only as the event happens. With no events, the state that triggers (603.8)."""
    once: bool = False


@dataclass(frozen=True)
class Party:
    """Who or what an event must be about."""

    filter: v.Predicate | None
    words: frozenset[str] = frozenset()
    several: bool = False
    is_player: bool = False


@dataclass(frozen=True)
class Verb:
    """An event that still lacks its subject."""

    event: v.Event
    other: Party | None = None
    subject_test: v.Predicate | None = None
    condition: v.Predicate | None = None


def _party(noun: Noun, several: bool = False) -> Party:
    need(noun.zone in (Zone.BATTLEFIELD, Zone.STACK, Zone.ANYWHERE, None))
    return Party((noun.also(v.Not(TOKEN)) if noun.zone is None else noun).filter_or_none, noun.words, several)


def _or(first: Party, second: Party) -> Party:
    need(first.filter is not None)
    test = v.any_of(first.filter or v.ANY_OBJECT, second.filter or v.ANY_OBJECT)
    return Party(test, first.words | second.words, second.several)


def _verb(on: v.On, other: Party | None = None, detail: str | None = None, **more: Any) -> tuple[Verb, ...]:
    player = more.pop("player", None)
    return (Verb(v.Event(on, None, player, other.filter if other else None, detail), other, **more),)


def _happens(subject: Party, groups: tuple[tuple[Verb, ...], ...]) -> Noted:
    verbs = [verb for group in groups for verb in group]
    need(not subject.is_player or all(verb.event.on in (On.DEALT_DAMAGE, On.TARGETED) for verb in verbs))
    need("card" not in subject.words or not any(verb.event.on == On.DIES for verb in verbs))
    events = tuple(
        replace(verb.event, subject=_narrowed(subject.filter, verb.subject_test)) for verb in verbs
    )
    conditions = {verb.condition for verb in verbs}
    need(len(conditions) == 1)
    others = {verb.other for verb in verbs}
    other = others.pop() if len(others) == 1 else None
    trigger = Trigger(events, subject.several or bool(other and other.several), conditions.pop())
    return Noted(trigger, *_notes(subject, other, events))


def _narrowed(test: v.Predicate | None, more: v.Predicate | None) -> v.Predicate | None:
    return v.all_of(test, more) if test and more else test or more


def _notes(subject: Party, other: Party | None, events: tuple[v.Event, ...]) -> list[object]:
    notes: list[object] = []
    moved = {"card"} if all(event.on in _TO_ANOTHER_ZONE for event in events) else set()
    if subject.is_player:
        notes.append(Mention(v.That(), "player"))
    elif subject.filter == v.SELF:
        notes.append(Mention(v.This()))
    else:
        notes.append(Mention(v.That(), plural=subject.several, noun=subject.words | moved))
    if v.THEIRS in walk(subject.filter):
        notes.append(Mention(v.Opponent(), "player"))
    if all(event.on == On.TARGETED for event in events):
        notes.append(Mention(v.That("other"), noun=frozenset({"spell"}), second=True))
        notes.append(Mention(v.That("player"), "player"))
    elif other is not None and other.filter != v.SELF:
        sort: Any = "player" if other.is_player else "object"
        notes.append(Mention(v.That("other"), sort, other.several, other.words, second=not subject.is_player))
    if all(event.on in _WITH_AMOUNT for event in events):
        notes.append(Fact("amount", v.ThatMuch()))
    elif subject.several:
        notes.append(Fact("amount", v.Count(v.That())))
    return notes


def _player_does(who: v.Ref | None, groups: tuple[tuple[Verb, ...], ...]) -> Noted:
    """Here a verb's `other` is its grammatical object, which is the event's subject."""
    verbs = [verb for group in groups for verb in group]
    events = tuple(replace(verb.event, subject=verb.event.other, other=None, player=who) for verb in verbs)
    events = tuple(
        replace(each, player=None) if (each.on, each.subject) == (On.CAST, v.SELF) else each
        for each in events
    )
    things = {verb.other for verb in verbs}
    thing = things.pop() if len(things) == 1 else None
    notes = _notes(thing, None, events) if thing else _notes(Party(None), None, events)[1:]
    if who != v.You():
        notes.append(Mention(v.That("player"), "player"))
    conditions = {verb.condition for verb in verbs}
    need(len(conditions) == 1)
    batch = any(verb.other.several if verb.other else verb.event.on == On.ATTACKS for verb in verbs)
    return Noted(Trigger(events, batch, conditions.pop()), *notes)


def _player_attacks(who: v.Ref | None, attacked: Party) -> Noted:
    """508.3e: once, however many creatures attack. "That player" is whichever of the two is not you."""
    trigger = Trigger((v.Event(On.ATTACKS, None, who, attacked.filter),), batch=True)
    if who == v.You():
        return Noted(trigger, Mention(v.That("other"), "player" if attacked.is_player else "object"))
    is_you = attacked.filter == v.Among(v.You())
    return Noted(trigger, Mention(v.That("player") if is_you else Unknown(), "player"))


def _nth(verbs: tuple[Verb, ...], nth: int) -> tuple[Verb, ...]:
    return tuple(replace(verb, event=replace(verb.event, nth=nth)) for verb in verbs)


def _first_time(trigger: Trigger) -> Trigger:
    need(len(trigger.events) == 1)
    if trigger.batch:
        return replace(trigger, once=True)
    return replace(trigger, events=(replace(trigger.events[0], nth=1),))


def _while(trigger: Trigger, condition: v.Predicate) -> Trigger:
    return replace(trigger, condition=_narrowed(trigger.condition, condition))


def _either(first: Trigger, second: Trigger) -> Noted:
    need(
        first.events
        and second.events
        and not (first.condition or second.condition or first.once or second.once)
    )
    need(first.batch == second.batch or all(each.subject == v.SELF for each in first.events))
    about_this = {event.subject for event in (*first.events, *second.events)} <= {v.SELF, None}
    return Noted(
        Trigger((*first.events, *second.events), second.batch), Mention(v.This() if about_this else Unknown())
    )


def _step(on: v.On, who: v.Ref | None) -> Noted:
    notes = [] if who == v.You() else [Mention(v.That("player"), "player")]
    return Noted(Trigger((v.Event(on, player=None if who == v.EachPlayer() else who),)), *notes)


def _attackers(bound: tuple[v.Op, v.Amount], noun: Noun) -> v.Predicate:
    return v.Compare(v.Count(noun.also(v.Has(Status.ATTACKING)).each()), *bound)


def _state(condition: v.Predicate) -> Trigger:
    need(not any(isinstance(each, v.Happened) for each in walk(condition)))
    return Trigger((), condition=condition)


def _enters_attached(ref: v.Ref, noun: Noun) -> Noted:
    need(ref == v.This())
    event = v.Event(v.On.ENTERS, v.all_of(v.SELF, v.AttachedTo(noun.each())))
    return Noted(Trigger((event,)), Mention(ref), Mention(v.Host(), noun=noun.words))


rules(
    "one-party",
    {
        "<self>": lambda ref: Party(v.Among(ref)),
        "(enchanted|equipped|fortified) <simple-noun>": lambda noun: Party(v.Among(v.Host()), noun.words),
        "<a-noun>": _party,
        "one or more <nouns>": lambda noun: _party(noun, several=True),
        "<object>": fallback(lambda ref: Party(v.Among(ref), frozenset({"Creature"}))),
    },
)
rules("party", {"<one-party>": same, "<one-party> (or|and/or) <one-party>": fallback(_or)})
rules(
    "player-party",
    {
        "a player": Party(v.IsPlayer(), is_player=True),
        "(an opponent|one of your opponents)": Party(v.Among(v.Opponent()), is_player=True),
        "you": Party(v.Among(v.You()), is_player=True),
        "enchanted player": Party(v.Among(v.Host()), is_player=True),
        "defending player": Party(v.Among(v.DefendingPlayer()), is_player=True),
    },
)
rules(
    "any-party",
    {
        "<party>": same,
        "<player-party>": same,
        "a player or {planeswalker|battle}": lambda word: Party(v.any_of(v.IsPlayer(), word.capitalize())),
        "you or <party>": lambda party: _or(Party(v.Among(v.You())), party),
        "one or more (of your opponents|opponents)": Party(v.Among(v.Opponent()), is_player=True),
        "one or more players": Party(v.IsPlayer(), is_player=True),
        "(an opponent|one of your opponents) or a planeswalker (an opponent controls|they control)": Party(
            v.any_of(v.Among(v.Opponent()), v.all_of("Planeswalker", v.THEIRS))
        ),
        "an opponent or battle": Party(v.any_of(v.Among(v.Opponent()), "Battle")),
    },
)
rules("targeter", {"you control": v.You(), "an opponent controls": v.Opponent()})
rules(
    "verb",
    {
        "enter/s": _verb(On.ENTERS),
        "enter/s under your control": _verb(On.ENTERS, subject_test=v.YOURS),
        "enter/s tapped and under your control": _verb(
            On.ENTERS, subject_test=v.all_of(v.YOURS, v.Has(Status.TAPPED))
        ),
        "enter/s under an opponent 's control": _verb(On.ENTERS, subject_test=v.THEIRS),
        "enter/s {tapped|untapped}": lambda word: _verb(
            On.ENTERS, subject_test=v.Has(Status.TAPPED) if word == "tapped" else v.Not(v.Has(Status.TAPPED))
        ),
        "(die/s|(is|are) put into a graveyard [from the battlefield])": _verb(On.DIES),
        "(is|are) put into your graveyard from the battlefield": _verb(On.DIES, subject_test=v.OwnedBy()),
        "(is|are) put into an opponent 's graveyard from the battlefield": _verb(
            On.DIES, subject_test=v.OwnedBy(v.Opponent())
        ),
        "(is|are) put into a graveyard from anywhere": _verb(On.PUT_INTO_GRAVEYARD),
        "(is|are) put into your graveyard from anywhere": _verb(On.PUT_INTO_GRAVEYARD, player=v.You()),
        "(is|are) put into an opponent 's graveyard from anywhere": _verb(
            On.PUT_INTO_GRAVEYARD, player=v.Opponent()
        ),
        "leave/s the battlefield": _verb(On.LEAVES),
        "(is|are) put into exile from the battlefield": _verb(On.LEAVES, detail=Zone.EXILE),
        "leave/s your graveyard": _verb(On.LEAVES_GRAVEYARD, player=v.You()),
        "attack/s": _verb(On.ATTACKS),
        "attack/s alone": _verb(On.ATTACKS, subject_test=v.Has(Status.ATTACKING_ALONE)),
        "attack/s while saddled": _verb(On.ATTACKS, subject_test=v.Marked("saddled")),
        "attack/s and is not blocked": _verb(On.UNBLOCKED),
        "attack/s <any-party>": lambda other: _verb(On.ATTACKS, other),
        "block/s [<party>]": lambda other: _verb(On.BLOCKS, other),
        "become/s blocked [by <party>]": lambda other: _verb(On.BLOCKED, other),
        "blocks or becomes blocked by <party>": lambda other: (
            *_verb(On.BLOCKS, other),
            *_verb(On.BLOCKED, other),
        ),
        "deal/s <damage-kind> [to <any-party>]": lambda kind, other: _verb(On.DEALS_DAMAGE, other, kind),
        "(is|are) dealt <damage-kind> [by <party>]": lambda kind, other: _verb(On.DEALT_DAMAGE, other, kind),
        "become/s tapped": _verb(On.TAPPED),
        "become/s untapped": _verb(On.UNTAPPED),
        "become/s the target of a spell or ability [<targeter>]": lambda who: _verb(On.TARGETED, player=who),
        "become/s the target of an ability [<targeter>]": lambda who: _verb(
            On.TARGETED, None, "ability", player=who
        ),
        "become/s the target of <a-noun>": lambda noun: _verb(On.TARGETED, _spell(noun), "spell"),
        "(is|are) turned face up": _verb(On.TURNED_FACE_UP),
        "transform/s": _verb(On.TRANSFORMS),
        "transform/s into <self> <context>": lambda _, context: _verb(  # 701.27e
            On.TRANSFORMS, subject_test=v.Named(context.name)
        ),
        "mutate/s": _verb(On.MUTATES),
        "become/s {monstrous|renowned|saddled}": lambda mark: _verb(On.MARKED, None, mark),
        "becomes level <numeral>": lambda level: _verb(On.MARKED, None, f"level {level}"),
        "become/s attached to <party>": lambda other: _verb(On.ATTACHED, other),
        "become/s unattached from <party>": lambda other: _verb(On.UNATTACHED, other),
        "crews a vehicle": _verb(On.CREWS, Party(v.Is("Vehicle"), frozenset({"Vehicle"}))),
        "saddles a mount or crews a vehicle": _verb(
            On.CREWS, Party(v.ANY_OBJECT, frozenset({"Vehicle", "Mount"}))
        ),
        "{explore/s|connive/s}": lambda word: _verb(On.ACTS, None, word.removesuffix("s")),
        "exploits a creature": _verb(On.ACTS, None, "exploit"),
        "(die/s or (is|are) put into exile [from the battlefield])": (
            *_verb(On.DIES),
            *_verb(On.LEAVES, detail=Zone.EXILE),
        ),
        "leave/s an opponent 's graveyard": _verb(On.LEAVES_GRAVEYARD, player=v.Opponent()),
        "blocks <bound> creatures": lambda bound: _verb(
            On.BLOCKS, subject_test=v.Compare(v.Count(v.Each(v.InCombatWith(v.This(), "blocked by"))), *bound)
        ),
    },
)


def _spell(noun: Noun) -> Party:
    need(noun.zone == Zone.STACK)
    return _party(noun)


series("verbs", "verb", "or", fewest=True)
rules("spell-party", {"<self>": lambda ref: Party(v.Among(ref)), "<a-noun>": _spell})
rules(
    "player-verb",
    {
        "cast/s [or (copy|copies)] <spell-party>": lambda spell: _verb(On.CAST, spell),
        "cast/s (your|their) <ordinal> <one-noun> each turn": lambda nth, noun: _nth(
            _verb(On.CAST, _spell(noun)), nth
        ),
        "draw/s a card": _verb(On.DRAWN, Party(None, frozenset({"card"}))),
        "draw/s (your|their) <ordinal> card each turn": lambda nth: _nth(_verb(On.DRAWN), nth),
        "gain/s life": _verb(On.GAINS_LIFE),
        "lose/s life": _verb(On.LOSES_LIFE),
        "gain/s or lose/s life": (*_verb(On.GAINS_LIFE), *_verb(On.LOSES_LIFE)),
        "[cycle/s or] discard/s <party>": lambda card: _verb(On.DISCARDED, card),
        "cycle/s <party>": lambda card: _verb(On.CYCLED, card),
        "sacrifice/s <party>": lambda what: _verb(On.SACRIFICED, what),
        "attack/s": _verb(On.ATTACKS),
        "attack/s with one or more <nouns>": idiom(
            lambda noun: _verb(On.ATTACKS, _party(noun, several=True))
        ),
        "attack/s with <bound> <nouns>": lambda bound, noun: _verb(
            On.ATTACKS, _party(noun, several=True), condition=_attackers(bound, noun)
        ),
        "{scry|surveil|proliferate|investigate|forage|collect "
        "evidence|manifest dread|commit a crime}": lambda name: _verb(On.ACTS, None, name),
        "exert <party>": lambda what: _verb(On.ACTS, what, "exert"),
        "activate/s a loyalty ability [of <party>]": lambda what: _verb(On.ACTIVATED, what, "loyalty"),
        "create/s <a-noun>": lambda noun: _verb(On.ENTERS, _party(_token(noun))),
        "create/s one or more <nouns>": lambda noun: _verb(On.ENTERS, _party(_token(noun), several=True)),
        "attack/s with creatures with total power <value>": lambda value: _verb(
            On.ATTACKS, condition=v.Compare(v.StatOf(v.Stat.POWER, v.Each(v.Has(Status.ATTACKING))), *value)
        ),
        "roll/s (a die|one or more dice)": _verb(On.ACTS, None, "roll"),
        "clash": _verb(On.ACTS, None, "clash"),
        "activate/s an ability [of <party>] [that is not a mana ability]": lambda what: _verb(
            On.ACTIVATED, what
        ),
        "attack/s with <a-noun>": lambda noun: _verb(On.ATTACKS, _party(noun)),
    },
)


def _token(noun: Noun) -> Noun:
    need(TOKEN in noun.tests)
    return noun


series("player-verbs", "player-verb", "or")
rules(
    "trigger-player",
    {
        "you": v.You(),
        "an opponent": v.Opponent(),
        "a player": None,
        "enchanted player": v.Host(),
        "the chosen player": v.Chosen(v.Aspect.PLAYER),
    },
)
rules(
    "occurrence",
    {
        "<trigger-player> <player-verbs>": _player_does,
        "<trigger-player> attack/s <any-party>": _player_attacks,
        "<any-party> <verbs>": _happens,
        "<self> and <bound> other <nouns> attack": lambda ref, bound, noun: _happens(
            Party(v.Among(ref)), (_verb(On.ATTACKS, condition=_attackers(bound, noun.also(v.OTHER))),)
        ),
        "one or more [<counter-kind>] counters are put on <party>": lambda kind, party: _happens(
            party, (_verb(On.COUNTERS_PUT, None, kind),)
        ),
        "<party> dealt damage by <one-party> this turn dies": lambda party, source: _happens(
            party, (_verb(On.DIES, subject_test=happened_to_it(On.DEALT_DAMAGE, other=source.filter)),)
        ),
        "<bound> <nouns> attack": fallback(
            lambda bound, noun: _happens(
                _party(noun, several=True), (_verb(On.ATTACKS, condition=_attackers(bound, noun)),)
            )
        ),
        "<self> enters attached to <a-noun>": _enters_attached,
    },
)
rules(
    "trigger",
    {
        "<occurrence>": same,
        "<occurrence> for the first time each turn": _first_time,
        "<occurrence> during <whose> turn": lambda trigger, who: _while(trigger, v.TurnOf(who)),
        "<occurrence> while <condition>": _while,
        "<occurrence> (or|and when|and whenever|, and whenever) <occurrence>": _either,
        "<occurrence> and at <beginning>": _either,
        "<occurrence> or (at <beginning>|when <occurrence>)": _either,
        "<occurrence> during your main phase": lambda trigger: _while(trigger, MAIN_PHASE),
        "<occurrence> during combat": lambda trigger: _while(trigger, v.During("combat")),
    },
)
rules("state-trigger", {"<condition>": _state})
rules(
    "step",
    {
        "upkeep": On.UPKEEP,
        "draw step": On.DRAW_STEP,
        "first main phase": On.FIRST_MAIN,
        "second main phase": On.SECOND_MAIN,
        "end step": On.END_STEP,
        "combat": On.COMBAT,
    },
)
rules(
    "beginning",
    {
        "the beginning of <whose> <step>": lambda who, on: _step(on, who),
        "the beginning of (each|the) <step>": lambda on: _step(on, None),
        "the beginning of combat on <whose> turn": lambda who: _step(On.COMBAT, who),
        "the beginning of the <step> of <player>": _step,
        "end of combat": _step(On.END_OF_COMBAT, None),
        "[the] end of combat on your turn": _step(On.END_OF_COMBAT, v.You()),
    },
)
