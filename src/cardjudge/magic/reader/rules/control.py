"""Gaining and exchanging control."""

from collections.abc import Callable
from typing import TypeAlias

from cardjudge.kernel.grammar import Noted, idiom, need
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules
from cardjudge.magic.reader.mentions import PLACED, Mention
from cardjudge.magic.reader.rules.effects import start
from cardjudge.magic.reader.rules.nouns import Noun
from cardjudge.magic.reader.rules.triggers import Trigger

Lead: TypeAlias = tuple[v.Amount, v.Amount]
"""How much of something you have, and how much your opponent has."""


def _exchange_for_its_like(first: v.Target, at: int) -> v.Script:
    kinds = [each for each in walk(first.filter) if isinstance(each, v.Is)]
    shared = v.any_of(*(v.all_of(kind, v.Fits(first, kind)) for kind in kinds))
    return (v.ExchangeControl(v.Both((first, v.Target(shared, slot=PLACED + at, another=True)))),)


def _swap_all(other: v.Ref, noun: Noun, duration: v.Duration) -> Noted:
    """Those that you have just gained are not among the ones that you give."""
    theirs = v.Same(noun.also(v.ControlledBy(other)).each())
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


def _control(who: v.Ref, ref: v.Ref, duration: v.Duration | None) -> v.Script:
    return start(ref, (((v.Control(who),), duration),))


rules(
    "lead",
    {
        "life": _for_both(lambda who: v.StatOf(v.Stat.LIFE, who)),
        "cards in hand": _for_both(lambda who: v.Count(v.Each(v.OwnedBy(who), v.Zone.HAND))),
        "<nouns>": lambda noun: _for_both(lambda who: v.Count(noun.also(v.ControlledBy(who)).each())),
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
    "clause",
    {
        "you and <player> each gain control of all <nouns> the other controls <duration>": _swap_all,
        "each player gains control of all <nouns> they own": idiom(
            lambda noun: (v.Apply(noun.each(), (v.Control(v.OwnerOf(v.Affected())),)),)
        ),
    },
)
rules(
    "action",
    {
        "exchange control of <target> and another target <here> permanent "
        "that shares one of those types with it": _exchange_for_its_like,
        "gain/s <who> control of <things> [<duration>]": _control,
        "exchange control of <objects> [<duration>]": lambda ref, duration: (
            v.ExchangeControl(ref, duration or v.Until.FOREVER),
        ),
    },
)
rules("effect", {"you control <group>": lambda ref: (ref, (v.Control(),))})
