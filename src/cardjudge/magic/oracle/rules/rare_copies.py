"""Wordings of copy effects that few cards have."""

from dataclasses import replace

from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import Noted, need, rules
from cardjudge.magic.oracle.mentions import Keeps, Mention
from cardjudge.magic.oracle.rules.changes import Changes, copy_of
from cardjudge.magic.oracle.rules.nouns import Noun, located
from cardjudge.magic.oracle.rules.references import mention
from cardjudge.magic.oracle.rules.triggers import Trigger

THIS = v.This()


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


def _more_if(
    _: v.Ref, original: v.Ref, exceptions: Changes, test: v.Predicate, script: v.Script, traits: Changes
) -> v.AsEnters:
    """707.9f: `test` is asked of the copy without `traits`, and then it is made again with them."""
    plain, fuller = (
        v.Apply(THIS, (copy_of(original, each),)) for each in (exceptions, (*exceptions, *traits))
    )
    return v.AsEnters((v.May((plain, v.If(v.Fits(THIS, test), (fuller, *script)))),))


def _copy_one_of_two(_: v.Ref, kind: str) -> v.AsEnters:
    both = v.Pick(v.CREATURE, v.Zone.GRAVEYARD, 2, 2, own=False)
    copied = v.Pick(among=v.Result("moved"))
    other = v.Only(v.Result("moved"), v.Not(v.Among(copied)))
    then = (v.Apply(THIS, (v.BecomeCopy(copied),)), v.PutCounters(kind, v.StatOf(v.Stat.POWER, other)))
    return v.AsEnters((v.May((v.Move(both, v.Zone.EXILE),), then),))


rules("occurrence", {"<self> enters attached to <a-noun>": _enters_attached})
rules(
    "as-enters",
    {
        "if <condition> , <as-enters>": _only_if,
        "you may have <this-one> enter as a copy of <original> , except <exceptions> "
        "and , if it is <qualities> , it enters <manner> and [it] has <traits> .": _more_if,
        "as <this-one> enters , you may exile two creature cards from graveyards . if you do , it enters "
        "as a copy of one of those cards with a number of additional <counter-kind> counters on it "
        "equal to the power of the other card .": _copy_one_of_two,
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
