"""Particular objects and players: this one, targets, choices, and pronouns."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from cardjudge.kernel.grammar import Noted, Refused, fallback, idiom, need, refuse, same
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, series
from cardjudge.magic.reader.mentions import PLACED, Fact, Group, Mention, Pronoun, SoMuch
from cardjudge.magic.reader.rules.nouns import Noun, Where, either

Zone = v.Zone
Span = tuple[v.Amount, v.Amount | None]
ONE: Final[Span] = (1, 1)


def mention(ref: v.Ref, noun: Noun | None = None, *, plural: bool = False) -> Noted:
    words = noun.words if noun else frozenset()
    return Noted(ref, Mention(ref, plural=plural, noun=words, gone=bool(words & {"card", "spell"})))


def player(ref: v.Ref) -> Noted:
    return Noted(ref, Mention(ref, "player", each=ref == v.EachPlayer()))


def _target(span: Span | None, other: str | None, at: int, noun: Noun) -> Noted:
    least, most = span or ONE
    need(noun.plural is None or noun.plural == (most != 1))
    noun = noun.other(at) if other else noun
    target = v.Target(noun.filter, zone=noun.zone or refuse(), least=least, most=most, slot=PLACED + at)
    return mention(target, noun, plural=most != 1)


def _target_either(span: Span | None, at: int, noun: Noun, players: v.Ref) -> Noted:
    least, most = span or ONE
    need(noun.zone == Zone.BATTLEFIELD)
    target = v.Target(noun.filter, players, least=least, most=most, slot=PLACED + at)
    return Noted(target, Mention(target, "either", most != 1, noun.words))


def _any_target(span: Span | None, other: str | None, at: int) -> Noted:
    least, most = span or ONE
    target = replace(v.ANY_TARGET, least=least, most=most, slot=PLACED + at)
    if other:
        assert target.filter is not None
        target = replace(target, filter=Noun((target.filter,)).other(at).filter)
    return Noted(target, Mention(target, "either", most != 1, frozenset({"Creature"})))


def _target_player(span: Span | None, at: int, players: v.Ref) -> Noted:
    least, most = span or ONE
    return player(v.Target(players=players, least=least, most=most, slot=PLACED + at))


def every(at: int, noun: Noun, *, each: bool = False) -> Noted:
    group = Group(noun.each(), at)
    return Noted(
        group, Mention(group, plural=not each, noun=noun.words, each=each, gone="card" in noun.words)
    )


def pick(at: int, span: Span, noun: Noun, *, own: bool = False, zone: v.Zone | None = None) -> Noted:
    """A choice by whoever does the verb. With `own`, only among what is theirs; `zone` is where cards are."""
    need(noun.plural is None or noun.plural == (span[1] != 1))
    zone = noun.zone or zone or refuse()
    chosen = v.Pick(noun.filter_or_none, zone, *span, by=Pronoun("actor", at), own=own, slot=PLACED + at)
    return mention(chosen, noun, plural=span[1] != 1)


def _among(at: int, counted: tuple[Span, Noun | None], cards: v.Ref) -> Noted:
    span, noun = counted
    actor = Pronoun("actor", at)
    chosen = v.Pick(
        noun.filter_or_none if noun else None,
        Zone.BATTLEFIELD,
        *span,
        actor,
        False,
        among=cards,
        slot=PLACED + at,
    )
    return mention(chosen, noun or Noun(words=frozenset({"card"})), plural=span[1] != 1)


def _top(at: int, count: v.Amount | None, where: Where) -> Noted:
    need(where.owner is not None and where.zone in (Zone.LIBRARY, Zone.GRAVEYARD))
    assert where.owner is not None
    top = Group(v.Top(count or 1, where.owner, where.zone), at)
    return mention(top, Noun(words=frozenset({"card"})), plural=count is not None)


def _that(at: int, word: str, noun: Noun) -> Noted:
    """ "That creature" only points. More words than a noun would have to be tested."""
    need(not any(isinstance(each, v.Not | v.With | v.ControlledBy | v.OwnedBy) for each in walk(noun.tests)))
    need(not {v.Has(v.Status.ATTACKING), v.Has(v.Status.BLOCKING)} & set(walk(noun.tests)))
    is_plural = word == "those" or (word.startswith("the") and noun.plural is True)
    need(noun.plural is None or noun.plural == is_plural)
    return mention(Pronoun("those" if is_plural else "that", at, noun.words))


def _result(outcome: v.Outcome, noun: Noun) -> Noted:
    return Noted(
        v.Result(outcome), Mention(v.Result(outcome), plural=bool(noun.plural), noun=noun.words, gone=True)
    )


def _host(noun: Noun) -> Noted:
    need(not noun.plural and noun.zone == Zone.BATTLEFIELD)
    return mention(v.Host(), noun)


def _both(refs: tuple[v.Ref, ...]) -> Noted:
    both = v.Both(refs)
    return Noted(both, Mention(both, plural=True, noun=frozenset({"Creature"})))


def _their_target(span: Span | None, other: str | None, at: int, noun: Noun, chooser: v.Ref) -> Noted:
    target = replace(_target(span, other, at, noun).value, by=chooser)
    return mention(target, noun, plural=target.most != 1)


def _some_of(things: v.Ref, noun: Noun) -> Noted:
    return mention(v.Only(things, noun.filter) if noun.tests else things, noun, plural=True)


def _test(qualifier: v.Predicate | Where) -> v.Predicate:
    if isinstance(qualifier, Where):
        raise Refused
    return qualifier


def _related_targets(
    other: str | None, at: int, noun: Noun, relation: Callable[[v.Ref], v.Predicate]
) -> Noted:
    """Two targets that must suit each other: the second is chosen to suit the first."""
    noun = replace(noun, plural=False)
    first = _target(None, other, at, noun).value
    second = replace(
        _target(None, other, at, noun.also(relation(first))).value, slot=PLACED + at + 1, another=True
    )
    return _both((first, second))


def _this_from(ref: v.Ref, where: Where) -> Noted:
    need(ref == v.This() and where.owner in (None, v.You()))
    return Noted(ref, Mention(ref), Fact("zone", where.zone))


rules(
    "span",
    {
        "<number>": lambda count: (count, count),
        "up to <count>": lambda count: (0, count),
        "any number of": (0, None),
        "one or more": (1, None),
        "one or two": (1, 2),
        "one , two , or three": (1, 3),
        "exactly <number>": lambda count: (count, count),
    },
)
rules(
    "self",
    {
        "<own-name>": same,
        "<token-name>": same,
        "this (permanent|card|spell|token|emblem)": v.This(),
        "this <type>": lambda _: v.This(),
        "(he|she|him|her)": v.This(),
    },
)
rules(
    "target",
    {
        "[<span>] [{another|other}] target <here> <noun>": _target,
        "a (second|third) target <here> <noun>": lambda at, noun: _target(None, "another", at, noun),
        "[<span>] [{another|other}] target <here> <noun> of their choice <who>": _their_target,
        "target <here> <one-noun> of an opponent 's choice they control": lambda at, noun: _their_target(
            None, None, at, noun.also(v.THEIRS), v.Opponent()
        ),
    },
)
rules(
    "object",
    {
        "(both creatures|each of those creatures) <paired>": idiom(lambda _: v.Both((v.This(), v.Partner()))),
        "<here> the other creature": lambda at: mention(Pronoun("that", at, frozenset({"Creature"}))),
        "the <simple-noun> {tapped|sacrificed|discarded|milled} this way": lambda noun, verb: _result(
            verb, noun
        ),
        "the token/s created this way": v.Result("created"),
        "enchanted creature card": lambda: mention(v.Host(), Noun(words=frozenset({"card", "Creature"}))),
        "<self>": mention,
        "(enchanted|equipped|fortified) <simple-noun>": _host,
        "<target>": same,
        "<here> it": lambda at: mention(Pronoun("it", at)),
        "<here> (they|them|each of them|both (of them|creatures|cards))": lambda at: mention(
            Pronoun("they", at)
        ),
        "the {sacrificed|discarded|milled|tapped} <simple-noun>": idiom(_result),
        "<here> the exiled <simple-noun>": lambda at, noun: mention(Pronoun("exiled", at, noun.words)),
        "<here> [each of] {that|those|the chosen|the revealed|the} <simple-noun>": _that,
        "<here> the <simple-noun> {you control|you don't control|an opponent controls}": (
            lambda at, noun, whose: mention(
                Pronoun("that", at, noun.words, v.YOURS if whose == "you control" else v.THEIRS)
            )
        ),
        "<here> (the (rest|other|others)|the rest of the cards [revealed this way]|all other "
        "cards revealed this way)": lambda at: Pronoun("rest", at),
        "the top <here> [<count>] card/s of <zone>": _top,
        "(all|each|the) card/s exiled with <self>": lambda _: mention(v.Linked(), plural=True),
        "each of <target>": same,
        "the imprinted card": lambda: mention(v.Linked(), Noun(words=frozenset({"card"}))),
    },
)


rules(
    "group",
    {
        "<object>": idiom(same),
        "each <here> <one-noun>": lambda at, noun: every(at, noun, each=True),
        "[all] <here> <nouns>": every,
        "all <here> <nouns> and all <nouns>": lambda at, first, second: every(at, _both_kinds(first, second)),
        "(all|each) <here> <noun> (revealed "
        "this way|from among them) <those-cards>": lambda at, noun, cards: _some_of(cards, noun),
        "(all|each) <here> <noun> milled this way": lambda at, noun: _some_of(v.Result("milled"), noun),
        "<here> each of those <simple-noun> <qualifier>": lambda at, noun, test: _some_of(
            Pronoun("those", at, noun.words), Noun((_test(test),))
        ),
        "[all] <here> <nouns> , <nouns> , and <nouns>": fallback(lambda at, *nouns: every(at, either(nouns))),
    },
)


def _both_kinds(first: Noun, second: Noun) -> Noun:
    need((v.YOURS in first.tests) == (v.YOURS in second.tests))
    return either((first, second))


series("groups", "group", "and", alone=False, fewest=True)
rules(
    "objects",
    {
        "<group>": same,
        "<groups>": fallback(_both),
        "two [{other}] target <here> <nouns> <relating>": _related_targets,
    },
)
rules(
    "counted",
    {
        "<a-noun>": lambda noun: (ONE, noun),
        "<span> <noun>": lambda span, noun: (span, noun),
        "that many <here> <nouns>": lambda at, noun: ((SoMuch(at), SoMuch(at)), noun),
    },
)


rules(
    "choice",
    {
        "<here> <counted> [of (your|their) choice]": lambda at, counted: pick(at, *counted),
        "<here> <counted> at random": lambda at, counted: at_random(pick(at, *counted)),
        "<here> <counted> from among <object>": _among,
        "<here> <span> of <object>": lambda at, span, cards: _among(at, (span, None), cards),
        "<here> <counted> (milled this way|from among "
        "the (cards milled this way|milled cards))": lambda at, counted: _among(
            at, counted, v.Result("milled")
        ),
        "<here> <counted> at random (from|in) <zone>": lambda at, counted, where: at_random(
            pick(at, counted[0], where.place(counted[1]))
        ),
        "<here> <counted> from <looked-at>": _among,
        "<here> <counted> (revealed this way|from "
        "among the revealed cards) <those-cards>": lambda at, counted, cards: _among(at, counted, cards),
    },
)


def at_random(chosen: Noted) -> Noted:
    (note,) = chosen.notes
    assert isinstance(note, Mention)
    ref = replace(chosen.value, at_random=True)
    return Noted(ref, replace(note, ref=ref))


rules("things", {"<self> from <zone>": _this_from, "<objects>": same, "<choice>": same})


rules("players-kind", {"player/s": v.EachPlayer(), "opponent/s": v.Opponent()})
rules(
    "player",
    {
        "(you|your team)": v.You(),
        "[<span>] target <here> <players-kind>": _target_player,
        "((each|an|any) opponent|[each of|one of] your opponents|each other player)": player(v.Opponent()),
        "(each player|all players|players)": player(v.EachPlayer()),
        "<here> (that player|they|that opponent|the player)": lambda at: player(Pronoun("player", at)),
        "[the] defending player": player(v.DefendingPlayer()),
        "the (active|attacking) player": player(v.ActivePlayer()),
        "the [last] chosen (player|opponent)": player(v.Chosen(v.Aspect.PLAYER)),
        "enchanted (player|opponent)": player(v.Host()),
        "<its> controller/s": lambda ref: player(v.ControllerOf(ref)),
        "<its> owner/s": lambda ref: player(v.OwnerOf(ref)),
        "<here> that player or that planeswalker 's controller": lambda at: player(
            v.ControllerOf(Pronoun("that", at))
        ),
        "target <here> opponent chosen at random": lambda at: _target_player(None, at, v.Opponent()),
    },
)
rules(
    "its",
    {
        "<here> its": lambda at: mention(Pronoun("it", at)),
        "<here> their": lambda at: mention(Pronoun("they", at)),
        "(his|her)": v.This(),
        "<object> 's": same,
    },
)
rules("whose", {"your": v.You(), "<here> their": lambda at: Pronoun("player", at), "<player> 's": same})
rules(
    "recipient",
    {
        "any [{other}] <here> target": lambda other, at: _any_target(None, other, at),
        "another <here> target": lambda at: _any_target(None, "other", at),
        "[each of] <span> [{other}] <here> target/s": _any_target,
        "[<span>] target <here> <noun> (or|and/or) <players-kind>": _target_either,
        "[<span>] target <here> <players-kind> or <noun>": lambda span, at, who, noun: _target_either(
            span, at, noun, who
        ),
        "<here> them": idiom(lambda at: Pronoun("them", at)),
        "<here> that (permanent or player|creature or player|player or planeswalker)": lambda at: Pronoun(
            "that", at
        ),
        "<player>": same,
        "<group>": same,
        "target <here> (creature , planeswalker , or player|"
        "creature , player , or planeswalker)": lambda at: _target_either(
            None,
            at,
            Noun((v.any_of("Creature", "Planeswalker"),), words=frozenset({"Creature"})),
            v.EachPlayer(),
        ),
    },
)
series("several-recipients", "recipient", "and", alone=False)
rules("recipients", {"<recipient>": same, "<several-recipients>": fallback(v.Both)})

rules("looked-at", {"<here> it": lambda at: Pronoun("shown", at)})
rules("those-cards", {"<here>": lambda at: Pronoun("shown", at)})

rules(
    "relating",
    {
        "that share a <aspect>": lambda aspect: lambda first: v.Shares(aspect, first),
        "controlled by different players": lambda: lambda first: v.Not(v.ControlledBy(v.ControllerOf(first))),
        "that share a permanent type": lambda: (
            lambda first: v.any_of(
                *(v.all_of(word, v.Fits(first, v.Is(word))) for word in sorted(v.PERMANENT_TYPES))
            )
        ),
    },
)
