"""Copy effects (707): becoming a copy, entering as one, and the exceptions to each."""

from cardjudge.kernel.grammar import idiom, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, series
from cardjudge.magic.reader.mentions import Keeps, Lasting
from cardjudge.magic.reader.rules.changes import Changes, combined, flat
from cardjudge.magic.reader.rules.effects import given_to
from cardjudge.magic.reader.rules.entering import as_enters
from cardjudge.magic.reader.rules.references import ONE, pick

THIS = v.This()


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


def copy_of(original: v.Ref, exceptions: Changes | None) -> v.BecomeCopy:
    flags = {each.what: True for each in exceptions or () if isinstance(each, Keeps)}
    return v.BecomeCopy(
        original, combined(tuple(each for each in exceptions or () if not isinstance(each, Keeps))), **flags
    )


def _as_a_copy(original: v.Ref, exceptions: Changes | None) -> v.Script:
    return (v.Apply(THIS, given_to(THIS, (copy_of(original, exceptions),))),)


def _copy_with_counters(_: v.Ref, original: v.Ref, parts: tuple[v.Script | Changes, ...]) -> v.AsEnters:
    """707.9e, 707.9f: an exception that is not a characteristic is done once the copy applies."""
    words = [word for part in parts for word in part]
    changes = tuple(word for word in words if isinstance(word, v.Modification))
    extras = (word for word in words if isinstance(word, v.Instruction))
    return as_enters((v.May((*_as_a_copy(original, changes), *extras)),))


rules(
    "as-enters",
    {
        "you may have <this-one> enter as a copy of <original> , except <exceptions> "
        "and , if it is <qualities> , it enters <manner> and [it] has <traits> .": _more_if,
        "as <this-one> enters , you may exile two creature cards from graveyards . if you do , it enters "
        "as a copy of one of those cards with a number of additional <counter-kind> counters on it "
        "equal to the power of the other card .": _copy_one_of_two,
        "you may have <this-one> enter as a copy of <original> , "
        "except if <self> was embalmed , <exceptions> .": _copy_if_embalmed,
        "you may have <this-one> enter [{tapped}] as a copy of <original> [[,] except <exceptions>] .": (
            lambda _, tapped, original, exceptions: as_enters(
                (v.May((*_as_a_copy(original, exceptions), *([v.Tap()] if tapped else []))),)
            )
        ),
        "you may have <this-one> enter as a copy of "
        "<original> , except <entering-exceptions> .": _copy_with_counters,
    },
)
rules(
    "original",
    {"<object>": same, "<here> any <one-noun>": lambda at, noun: pick(at, ONE, noun), "<choice>": same},
    aside=True,
)
rules("copy", {"(it|they|he|she|the token/s|the copy|each of them|those tokens)": None})
rules(
    "excepted",
    {
        "has this ability": (Keeps("keep_ability"),),
        "((has|have) <traits> and this ability|has this ability and <traits>)": lambda traits: (
            *traits,
            Keeps("keep_ability"),
        ),
        "(has|have) no mana cost": (v.NoManaCost(),),
        "doesn't copy that creature 's color": (Keeps("keep_color"),),
        "(is|are) <size>": lambda size: (v.SetPT(*size),),
        "<change>": same,
        "has <self> 's other abilities": lambda _: (Keeps("keep_others"),),
    },
)
series("every-excepted", "excepted", "and")
rules(
    "exception",
    {
        "<copy> <every-excepted>": lambda _, changes: flat(changes),
        "(its|his|her) name is [still] <name>": lambda name: (v.SetName(name),),
    },
)
series("every-exception", "exception", "and")
rules("exceptions", {"<every-exception>": flat})
rules(
    "change",
    {
        "(become/s|is|are) (a copy|copies) of <original> [<duration>] [[,] except <exceptions>]": (
            lambda original, duration, exceptions: (
                copy_of(original, exceptions),
                *([Lasting(duration)] if duration else []),
            )
        )
    },
)
rules("manner", {"as a copy of <object>": lambda original: _as_a_copy(original, None)})
rules(
    "ability",
    {"<object> is a copy of the chosen creature .": idiom(lambda ref: v.Static(ref, (v.CopyOfChosen(),)))},
)
rules(
    "entering-exception",
    {
        "it enters <manner> [if it is <qualities>]": lambda script, test: (
            (v.If(v.Fits(THIS, test), script),) if test else script
        ),
        "<exception>": same,
    },
)
series("entering-exceptions", "entering-exception", "and")
