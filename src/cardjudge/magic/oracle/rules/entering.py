"""Replacement effects on entering the battlefield (614.1c, 614.12)."""

from dataclasses import replace
from typing import Any

from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import Noted, need, rules, same, series
from cardjudge.magic.oracle.mentions import Fact, Mention, OnEntering
from cardjudge.magic.oracle.rules.amounts import times
from cardjudge.magic.oracle.rules.changes import Body, Changes, combined, copy_of
from cardjudge.magic.oracle.rules.effects import given_to
from cardjudge.magic.oracle.rules.nouns import Noun
from cardjudge.magic.oracle.rules.sentences import where_x

THIS = v.This()


def _with(counters: tuple[tuple[v.Amount, str], ...], count: v.Amount | None = None) -> v.Script:
    return tuple(
        v.PutCounters(kind, each if count is None else times(each, count)) for each, kind in counters
    )


def _when(script: v.Script, word: str | None, condition: v.Predicate | None) -> v.Script:
    if condition is None:
        return script
    return (v.If(v.Not(condition) if word == "unless" else condition, script),)


def _others(noun: Noun, script: v.Script) -> v.AsEnters:
    need(noun.zone == v.Zone.BATTLEFIELD)

    def on_it(node: Any) -> Any:
        field = {v.Tap: "what", v.PutCounters: "on", v.Apply: "to", v.Mark: "what"}.get(type(node))
        return replace(node, **{field: v.Affected()}) if field else node

    return v.AsEnters(rewrite(script, on_it), noun.filter)


def _as_a_copy(original: v.Ref, exceptions: Changes | None) -> v.Script:
    return (v.Apply(THIS, given_to(THIS, (copy_of(original, exceptions),))),)


def _entering(script: v.Script, when: Any = "enters") -> v.AsEnters:
    need(not any(isinstance(each, v.Target) for each in walk(script)))
    return v.AsEnters(
        rewrite(script, lambda node: node.instruction if isinstance(node, OnEntering) else node), when=when
    )


def _form(body: Body, keeps: str | None) -> v.Script:
    """One of "your choice of a 3/3 creature or ...". Each form adds to the printed types."""
    need(body.size and body.colors is None)
    assert body.size is not None
    return (v.Apply(THIS, combined((v.AddTypes(body.types), *body.traits, v.SetPT(*body.size)))),)


def _copy_with_counters(_: v.Ref, original: v.Ref, parts: tuple[v.Script | Changes, ...]) -> v.AsEnters:
    """707.9e, 707.9f: an exception that is not a characteristic is done once the copy applies."""
    words = [word for part in parts for word in part]
    changes = tuple(word for word in words if isinstance(word, v.Modification))
    extras = (word for word in words if isinstance(word, v.Instruction))
    return _entering((v.May((*_as_a_copy(original, changes), *extras)),))


rules(
    "manner",
    {
        "tapped": (v.Tap(),),
        "with <every-counters> on (it|them|him|her) [<for-each>]": _with,
        "with <every-counters> on it <for-each> and <every-counters> on it <for-each>": (
            lambda first, count, second, again: (*_with(first, count), *_with(second, again))
        ),
        "with a number of [additional] <counter-kind> counters on (it|them|him|her) equal to <amount>": (
            lambda kind, count: _with(((count, kind),))
        ),
        "with your choice of <any-counters> on it": lambda options: (
            v.Either(tuple(_with((each,)) for each in options)),
        ),
        "with <traits>": lambda traits: (v.Apply(THIS, given_to(THIS, combined(traits))),),
        "as a copy of <object>": lambda original: _as_a_copy(original, None),
        "as (a|an) <type-words> <in-addition>": lambda words, _: (v.Apply(THIS, (v.AddTypes(words),)),),
        "prepared": (v.Mark("prepared"),),
    },
)
rules("manners", {"<manner> [[and] <manners>]": lambda first, rest: (*first, *(rest or ()))})
rules(
    "entry",
    {
        "<manners> [{if|unless} <condition>] [<where-x>]": lambda script, word, test, x: where_x(
            _when(script, word, test), x
        )
    },
)
rules("this-one", {"<self>": lambda ref: Noted(ref, Mention(ref), Fact("actor", v.You()))})
rules(
    "newcomers",
    {"(each <one-noun>|<nouns>)": lambda noun: Noted(noun, Mention(v.Affected(), noun=noun.words))},
)
rules("form", {"(a|an) <body> [<in-addition>]": _form})
series("forms", "form", "or", alone=False)
rules(
    "as-enters",
    {
        "<this-one> enter/s <entry> .": lambda _, script: _entering(script),
        "if <condition> , <itself> enters <entry> .": lambda test, _, script: _entering(
            (v.If(test, script),)
        ),
        "<newcomers> enter/s <entry> .": _others,
        "you may have <this-one> enter [{tapped}] as a copy of <original> [[,] except <exceptions>] .": (
            lambda _, tapped, original, exceptions: _entering(
                (v.May((*_as_a_copy(original, exceptions), *([v.Tap()] if tapped else []))),)
            )
        ),
        "as <this-one> <entry-moment> , it becomes your choice of <forms> .": lambda _, when, forms: (
            _entering((v.Either(forms),), when)
        ),
        "as <this-one> <entry-moment> , <script>": lambda _, when, script: _entering(script, when),
        "you may have <this-one> enter as a copy of "
        "<original> , except <entering-exceptions> .": _copy_with_counters,
    },
)
rules(
    "entry-moment",
    {"enters": "enters", "is turned face up": "face up", "enters or is turned face up": "either"},
)
rules("clause", {"<itself> enters <manners>": lambda _, script: tuple(map(OnEntering, script))})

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
