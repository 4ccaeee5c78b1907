"""Replacement effects on entering the battlefield (614.1c, 614.12)."""

from dataclasses import replace
from typing import Any

from cardjudge.kernel.grammar import Noted, idiom, longest, need
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, run_together, series
from cardjudge.magic.reader.mentions import Fact, Mention, OnEntering
from cardjudge.magic.reader.rules.amounts import times
from cardjudge.magic.reader.rules.changes import Body, combined
from cardjudge.magic.reader.rules.clauses import where_x
from cardjudge.magic.reader.rules.effects import given_to
from cardjudge.magic.reader.rules.nouns import Noun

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


def as_enters(script: v.Script, when: Any = "enters") -> v.AsEnters:
    need(not any(isinstance(each, v.Target) for each in walk(script)))
    return v.AsEnters(
        rewrite(script, lambda node: node.instruction if isinstance(node, OnEntering) else node), when=when
    )


def _form(body: Body, keeps: str | None) -> v.Script:
    """One of "your choice of a 3/3 creature or ...". Each form adds to the printed types."""
    need(body.size and body.colors is None)
    assert body.size is not None
    return (v.Apply(THIS, combined((v.AddTypes(body.types), *body.traits, v.SetPT(*body.size)))),)


def _only_if(condition: v.Predicate, ability: v.AsEnters) -> v.AsEnters:
    need(ability.affects is None)
    return replace(ability, do=(v.If(condition, ability.do),))


def _coin(_: v.Ref, heads: v.Script, tails: v.Script) -> v.AsEnters:
    return v.AsEnters((v.FlipCoin(heads, tails, called=False),))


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
        "as (a|an) <type-words> <in-addition>": lambda words, _: (v.Apply(THIS, (v.AddTypes(words),)),),
        "prepared": (v.Mark("prepared"),),
    },
)
rules(
    "manners",
    {
        # In "for each creature with a counter on it", the second counter is that creature's.
        "<manner> [[and] <manners>]": longest(run_together)
    },
)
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
        "<this-one> enter/s <entry> .": lambda _, script: as_enters(script),
        "if <condition> , <itself> enters <entry> .": lambda test, _, script: as_enters(
            (v.If(test, script),)
        ),
        "<newcomers> enter/s <entry> .": _others,
        "as <this-one> <entry-moment> , it becomes your choice of <forms> .": idiom(
            lambda _, when, forms: as_enters((v.Either(forms),), when)
        ),
        "as <this-one> <entry-moment> , <script>": lambda _, when, script: as_enters(script, when),
        "if <condition> , <as-enters>": _only_if,
        "as <this-one> enters , flip a coin . if the coin comes up heads , <enters-as> . "
        "if it comes up tails , <enters-as> .": _coin,
        "as <this-one> enters , pay any amount of life .": lambda _: v.AsEnters(
            (
                v.Choose(v.Aspect.NUMBER, most=v.StatOf(v.Stat.LIFE, v.You())),
                v.LoseLife(v.Chosen(v.Aspect.NUMBER)),
            )
        ),
    },
)
rules(
    "entry-moment",
    {"enters": "enters", "is turned face up": "face up", "enters or is turned face up": "either"},
)
rules("clause", {"<itself> enters <manners>": lambda _, script: tuple(map(OnEntering, script))})

rules("enters-as", {"<itself> enters as (a|an) <body>": lambda _, body: _form(body, None)})
