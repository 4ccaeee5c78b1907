"""Wordings that few cards have for a size: one settled on entering, or taken from other objects."""

from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import need, rules
from cardjudge.magic.oracle.mentions import Lasting, OnEntering
from cardjudge.magic.oracle.rules.changes import Body, Changes, combined, size_of
from cardjudge.magic.oracle.rules.laws import law
from cardjudge.magic.oracle.rules.nouns import Noun, located

Aspect, Stat, THIS = v.Aspect, v.Stat, v.This()
NUMBER = v.Chosen(Aspect.NUMBER)


def _number_between(who: v.Ref, least: int, most: int) -> v.Script:
    need(least < most <= 100)
    return (v.Choose(Aspect.NUMBER, tuple(range(least, most + 1)), by=who),)


def _enters_as(_: object, body: Body) -> v.Script:
    need(body.size and body.colors is None)
    assert body.size is not None
    return (OnEntering(v.Apply(THIS, combined((v.AddTypes(body.types), *body.traits, v.SetPT(*body.size))))),)


def _coin(_: v.Ref, heads: v.Script, tails: v.Script) -> v.AsEnters:
    won, lost = (
        tuple(each.instruction for each in side if isinstance(each, OnEntering)) for side in (heads, tails)
    )
    return v.AsEnters((v.FlipCoin(won, lost, called=False),))


def _one_more(kind: str, ref: v.Ref, again: str) -> tuple[v.Ref, Changes]:
    need(kind == again)
    return ref, law(v.Law.EXTRA_COUNTERS, amount=1, detail=kind)


def _takes_after(ref: v.Ref, noun: Noun, _: object, kept: tuple[str, ...]) -> v.Static:
    need(ref == THIS)
    last = v.Newest(v.Only(v.Linked(), noun.filter))
    types = v.SetTypes((v.ValuesOf(Aspect.CREATURE_TYPE, last), *kept))
    return v.Static(THIS, (types, size_of(last)), v.Exists(last))


def _two_amounts(duration: v.Duration | None, power: v.Amount, toughness: v.Amount) -> Changes:
    return (v.ModifyPT(power, toughness), *([Lasting(duration)] if duration else []))


rules(
    "change",
    {
        "get/s +x/+y [<duration>] , where x is <its> power and y is its toughness": lambda duration, ref: (
            _two_amounts(duration, v.StatOf(Stat.POWER, ref), v.StatOf(Stat.TOUGHNESS, ref))
        ),
        "get/s +x/+y [<duration>] , where x is <amount> [,] and y is <amount>": _two_amounts,
    },
)
rules("enters-as", {"<itself> enters as (a|an) <body>": _enters_as})
rules(
    "as-enters",
    {
        "as <this-one> enters , flip a coin . if the coin comes up heads , <enters-as> . "
        "if it comes up tails , <enters-as> .": _coin,
        "as <this-one> enters , pay any amount of life .": lambda _: v.AsEnters(
            (v.Choose(Aspect.NUMBER, most=v.StatOf(Stat.LIFE, v.You())), v.LoseLife(NUMBER))
        ),
    },
)
rules("deed", {"choose/s <who> a number between <numeral> and <numeral>": _number_between})
rules(
    "measure",
    {"the last chosen number": NUMBER, "the life paid as <itself> entered": lambda _: NUMBER},
    aside=True,
)
rules(
    "decree",
    {
        "if one or more <counter-kind> counters would be put on <self> , that many plus one <counter-kind> "
        "counters are put on (it|him|her) instead": _one_more,
        "<its> power (is equal to|becomes) the total power of <set> "
        "and its toughness (is equal to|becomes) their total toughness": lambda ref, others: (
            ref,
            (size_of(others),),
        ),
        "counters can't be put on <nouns>": lambda noun: (located(noun).each(), law(v.Law.CANT_GET_COUNTERS)),
        "<player> can't get counters": lambda who: (who, law(v.Law.CANT_GET_COUNTERS)),
    },
)
rules(
    "ability",
    {
        "as long as a card exiled with <exiler> is a creature card , <takes-after>": lambda _, static: static,
        "you may <cost> rather than pay <self> 's crew cost .": lambda cost, _: v.Activated(
            cost, (v.Apply(THIS, (v.AddTypes(("Artifact", "Creature")),), v.Until.END_OF_TURN),)
        ),
    },
)
rules(
    "takes-after",
    {
        "<self> has the power , toughness , and creature types "
        "of the last <simple-noun> exiled with <exiler> . it is still (a|an) <type-words> .": _takes_after
    },
)
