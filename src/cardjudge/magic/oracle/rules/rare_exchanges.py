"""Wordings of exchanges and changes of control that few cards have."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import Noted, need, rules, same
from cardjudge.magic.oracle.mentions import PLACED, Mention, Pronoun
from cardjudge.magic.oracle.rules.nouns import Noun, located
from cardjudge.magic.oracle.rules.sentences import later
from cardjudge.magic.oracle.rules.triggers import Trigger

Aspect, Stat = v.Aspect, v.Stat


Lead: TypeAlias = tuple[v.Amount, v.Amount]
"""How much of something you have, and how much your opponent has."""


def _exchange(at: int, noun: Noun, bond: v.Aspect | None) -> Noted:
    """Two targets, of which the second must share `bond` with the first, or else have another controller."""
    need(noun.zone == v.Zone.BATTLEFIELD)
    first = v.Target(noun.filter, slot=PLACED + at)
    test = v.Shares(bond, first) if bond else v.Not(v.ControlledBy(v.ControllerOf(first)))
    pair = v.Both((first, v.Target(noun.also(test).filter, slot=PLACED + at + 1, another=True)))
    return Noted((v.ExchangeControl(pair),), Mention(pair, plural=True, noun=noun.words))


def _exchange_for_its_like(first: v.Target, at: int) -> v.Script:
    kinds = [each for each in walk(first.filter) if isinstance(each, v.Is)]
    shared = v.any_of(*(v.all_of(kind, v.Fits(first, kind)) for kind in kinds))
    return (v.ExchangeControl(v.Both((first, v.Target(shared, slot=PLACED + at, another=True)))),)


def _swap_all(other: v.Ref, noun: Noun, duration: v.Duration) -> Noted:
    """Those that you have just gained are not among the ones that you give."""
    theirs = v.Same(located(noun).also(v.ControlledBy(other)).each())
    yours = v.Same(noun.also(v.YOURS, v.Not(v.Among(theirs))).each())
    script = (v.Apply(theirs, (v.Control(),), duration), v.Apply(yours, (v.Control(other),), duration))
    return Noted(script, Mention(v.Both((theirs, yours)), plural=True, noun=noun.words))


def _to_the_leader(event: Trigger, lead: Lead, again: Lead, ref: v.Ref) -> v.Triggered:
    need(lead == again and event.condition is None)
    gains = [(v.Apply(ref, (v.Control(who),)),) for who in (v.You(), v.Opponent())]
    do = v.If(v.Compare(lead[0], ">", lead[1]), *gains)
    return v.Triggered(event.events, (do,), v.Compare(lead[0], "!=", lead[1]))


def _for_both(amount: Callable[[v.Ref], v.Amount]) -> Lead:
    return amount(v.You()), amount(v.Opponent())


def _until_cast(spell: Noun) -> v.While:
    need(spell.zone == v.Zone.STACK)
    return v.While(v.Not(v.Exists(spell.each())))


def _exchange_for_no_more(first: v.Target, second: v.Target, stat: v.Stat) -> v.Script:
    test = v.all_of(second.filter or v.ANY_OBJECT, v.With(stat, "<=", v.StatOf(stat, first)))
    return (v.ExchangeControl(v.Both((first, replace(second, filter=test)))),)


rules(
    "lead",
    {
        "life": _for_both(lambda who: v.StatOf(Stat.LIFE, who)),
        "cards in hand": _for_both(lambda who: v.Count(v.Each(v.OwnedBy(who), v.Zone.HAND))),
        "<nouns>": lambda noun: _for_both(
            lambda who: v.Count(located(noun).also(v.ControlledBy(who)).each())
        ),
    },
)
rules(
    "ability",
    {
        "at <beginning> , if a player (has|controls) more <lead> than each other player , "
        "the player (with|who has|who controls) the most <lead> gains control of <self> .": _to_the_leader
    },
)
rules(
    "clause", {"you and <player> each gain control of all <nouns> the other controls <duration>": _swap_all}
)
rules(
    "bond",
    {
        "that share a <aspect>": same,
        "that share a permanent type": Aspect.PERMANENT_TYPE,
        "controlled by different players": None,
    },
)
rules(
    "deed",
    {
        "exchange control of two target <here> <nouns> <bond>": _exchange,
        "exchange control of <target> and <target> with [an] equal or lesser <stat>": _exchange_for_no_more,
        "exchange control of <target> and another target <here> permanent "
        "that shares one of those types with it": _exchange_for_its_like,
        "exchange the text boxes of <objects>": lambda pair: (v.ExchangeText(pair),),
    },
)
rules(
    "fact",
    {"you control <here> neither creature": lambda at: v.Not(v.Exists(v.Only(Pronoun("they", at), v.YOURS)))},
)
rules(
    "instructions",
    {
        "when <self> leaves the battlefield or becomes untapped , <instructions>": lambda ref, script: later(
            (v.Event(v.On.LEAVES, v.Among(ref)), v.Event(v.On.UNTAPPED, v.Among(ref))), script
        )
    },
)
rules("possession", {"<object> 's <stat>": lambda ref, stat: v.With(stat, "==", v.StatOf(stat, ref))})
rules(
    "duration",
    {  # the game is checked while the spell is on the stack, and an ended effect never starts again (611.2b)
        "until a player casts <a-noun>": _until_cast
    },
    aside=True,
)
