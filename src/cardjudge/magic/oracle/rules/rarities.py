"""Wordings that few cards have, but that questions about layers keep coming back to."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import Noted, need, rules, same
from cardjudge.magic.oracle.mentions import PLACED, Keeps, Lasting, Mention, OnEntering, Pronoun
from cardjudge.magic.oracle.rules.changes import Body, Changes, combined, copy_of, size_of
from cardjudge.magic.oracle.rules.laws import law
from cardjudge.magic.oracle.rules.nouns import Noun, located
from cardjudge.magic.oracle.rules.references import mention
from cardjudge.magic.oracle.rules.scripts import Rider
from cardjudge.magic.oracle.rules.sentences import later
from cardjudge.magic.oracle.rules.triggers import Trigger

Aspect, Stat, THIS = v.Aspect, v.Stat, v.This()
NUMBER = v.Chosen(Aspect.NUMBER)
Lead: TypeAlias = tuple[v.Amount, v.Amount]
"""How much of something you have, and how much your opponent has."""


def _two_triggers(first: Trigger, second: Trigger, script: v.Script) -> v.Several:
    """One ability whose two events have conditions of their own. "It" would differ between them."""
    pronouns = [each for each in walk(script) if isinstance(each, Pronoun) and each.kind != "actor"]
    need(not pronouns and all(each.events and not each.once for each in (first, second)))
    return v.Several(
        tuple(
            v.Triggered(each.events, script, each.condition, batch=each.batch, recheck=False)
            for each in (first, second)
        )
    )


def _more_mana(cost: v.Script, produces: str, _: v.Predicate, instead: str) -> v.ManaAbility:
    """Only the kinds of mana are kept, so a condition that changes just the amount changes nothing."""
    need(produces == instead and not any(isinstance(each, v.Target | v.Loyalty) for each in walk(cost)))
    return v.ManaAbility(produces, cost)


def _when_exiled(noun: Noun, script: v.Script) -> Rider:
    fitting = v.Exists(v.Only(v.Result("moved"), noun.filter))

    def amend(previous: v.Script) -> v.Script:
        need(previous and isinstance(previous[-1], v.Move) and previous[-1].to == v.Zone.EXILE)
        return (*previous, v.If(fitting, (v.Reflexive(script),)))

    return amend


rules(
    "ability",
    {
        "<trigger-clause> (or|and) <trigger-clause> , <script>": _two_triggers,
        "<activation> add <mana-made> . if <condition> , add <mana-made> instead .": _more_mana,
    },
)
rules("rider", {"when <a-noun> is exiled this way , <instructions>": _when_exiled})


# Copies.


def _enters_attached(ref: v.Ref, noun: Noun) -> Noted:
    need(ref == THIS)
    event = v.Event(v.On.ENTERS, v.all_of(v.SELF, v.AttachedTo(located(noun).each())))
    return Noted(Trigger((event,)), Mention(THIS), Mention(v.Host(), noun=noun.words))


def _only_if(condition: v.Predicate, ability: v.AsEnters) -> v.AsEnters:
    need(ability.affects is None)
    return replace(ability, do=(v.If(condition, ability.do),))


def _copy_if_embalmed(_: v.Ref, original: v.Ref, __: v.Ref, exceptions: Changes) -> v.AsEnters:
    embalmed, plain = (v.Apply(THIS, (copy_of(original, each),)) for each in (exceptions, None))
    return v.AsEnters((v.May((v.If(v.Fits(THIS, v.Marked("embalmed")), (embalmed,), (plain,)),)),))


rules("occurrence", {"<self> enters attached to <a-noun>": _enters_attached})
rules(
    "as-enters",
    {
        "if <condition> , <as-enters>": _only_if,
        "you may have <this-one> enter as a copy of <original> , "
        "except if <self> was embalmed , <exceptions> .": _copy_if_embalmed,
    },
)
rules("excepted", {"has <self> 's other abilities": lambda _: (Keeps("keep_others"),)})
rules("object", {"the imprinted card": lambda: mention(v.Linked(), Noun(words=frozenset({"card"})))})
rules(
    "trait",
    {"the {activated|loyalty} abilities of <object>": lambda kind, ref: (v.GrantAbilitiesOf(ref, kind),)},
)


# Exchanges.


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


# Sizes that are settled as a permanent enters.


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
rules("permission", {"this ability doesn't affect its color identity": v.Topic.DECK})
rules("destination", {"on top of <ones> library in any order": lambda _: {"to": v.Zone.LIBRARY}})
rules("cost", {"an opponent gains <numeral> life": lambda amount: (v.GainLife(amount, v.Opponent()),)})
