"""Continuous effects that a spell or ability starts: changes, with how long they last (611.2)."""

from dataclasses import replace
from itertools import groupby
from typing import Any, TypeAlias

from cardjudge.kernel.grammar import need, same
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, series
from cardjudge.magic.reader.mentions import ASKED, Lasting, OneOf, Pronoun, Quotation, Sealed
from cardjudge.magic.reader.rules.amounts import times
from cardjudge.magic.reader.rules.changes import Changes, combined, flat
from cardjudge.magic.reader.rules.nouns import Noun

Until = v.Until
Timed: TypeAlias = tuple[Changes, v.Duration | None]


def timed(changes: Changes, duration: v.Duration | None = None, count: v.Amount | None = None) -> Timed:
    """Changes and their duration. "For each" after the duration multiplies a bonus."""
    inner = [each.duration for each in changes if isinstance(each, Lasting)]
    need(not (inner and duration))
    changes = tuple(each for each in changes if not isinstance(each, Lasting))
    if count is not None:
        (bonus, *others) = changes
        need(isinstance(bonus, v.ModifyPT) and not others)
        assert isinstance(bonus, v.ModifyPT)
        changes = (v.ModifyPT(times(bonus.power, count), times(bonus.toughness, count)),)
    return changes, inner[0] if inner else duration


def start(subject: v.Ref, parts: tuple[Timed, ...]) -> v.Script:
    """In "gets +1/+1 and gains flying until end of turn", a duration also serves the changes before it."""
    durations: list[v.Duration | None] = []
    for _, duration in reversed(parts):
        later = durations[0] if durations else None
        need(not (duration and durations and not later))
        need(duration or later != Until.AFTER_ITS_NEXT_UNTAP)
        durations.insert(0, duration or later)
    script: list[v.Instruction] = []
    for duration, run in groupby(zip(parts, durations, strict=True), key=lambda each: each[1]):
        changes = flat(tuple(changes for (changes, _), _ in run))
        script += _apply(subject, changes, duration or Until.FOREVER)
    return tuple(script)


def _apply(subject: v.Ref, changes: Changes, duration: v.Duration) -> v.Script:
    for at, change in enumerate(changes):
        if isinstance(change, OneOf):
            options = ((*changes[:at], *option, *changes[at + 1 :]) for option in change.options)
            return (v.Either(tuple(_apply(subject, option, duration) for option in options)),)
    return with_choices((v.Apply(subject, given_to(subject, combined(changes)), duration),))


def with_choices(script: v.Script) -> v.Script:
    """ "The color of your choice" is asked for first."""
    asked = dict.fromkeys(
        v.Choose(each.aspect, several=each.slot != ASKED)
        for each in walk(script)
        if isinstance(each, v.Chosen) and each.slot <= ASKED
    )
    if not asked:
        return script
    settled = rewrite(
        script,
        lambda node: v.Chosen(node.aspect) if isinstance(node, v.Chosen) and node.slot <= ASKED else node,
    )
    return (*asked, *settled)


def given_to(subject: v.Ref, changes: Changes) -> Changes:
    """When a card gives itself a quoted ability, its name in the quotation is just "this"."""

    def own(node: Any) -> Any:
        if not isinstance(node, Sealed):
            return node
        abilities = rewrite(node.quotation.abilities, lambda each: v.This() if each == v.Granter() else each)
        return Sealed(Quotation(abilities, node.quotation.open_x))

    return rewrite(changes, own) if subject == v.This() else changes


def lasting(script: v.Script, duration: v.Duration) -> v.Script:
    """A duration at the head of a sentence serves every effect in it."""

    def last(node: Any) -> Any:
        if isinstance(node, v.Apply | v.ExchangeControl | v.ExchangeText | v.ChangeText):
            need(node.duration in (Until.FOREVER, duration))
            return replace(node, duration=duration)
        return node

    changed = rewrite(script, last)
    need(changed != script or all(isinstance(each, v.Unchecked | v.Apply) for each in script))
    return changed


def _while(condition: v.Predicate) -> v.While:
    """ "For as long as it has a counter" is asked of each thing that the effect applies to."""

    def affected(node: Any) -> Any:
        return v.Affected() if isinstance(node, Pronoun) and node.kind == "it" else node

    return v.While(condition if v.This() in walk(condition) else rewrite(condition, affected))


def _until_cast(spell: Noun) -> v.While:
    """The game is checked while the spell is on the stack, and an ended effect never restarts (611.2b)."""
    need(spell.zone == v.Zone.STACK)
    return v.While(v.Not(v.Exists(spell.each())))


rules(
    "duration",
    {
        "until end of turn": Until.END_OF_TURN,
        "until end of combat": Until.END_OF_COMBAT,
        "<now>": same,
        "until your next turn": Until.YOUR_NEXT_TURN,
        "until [the beginning of] your next upkeep": Until.YOUR_NEXT_UPKEEP,
        "until your next end step": Until.YOUR_NEXT_END_STEP,
        "until the [beginning of the] next end step": Until.NEXT_END_STEP,
        "until the end of your next turn": Until.END_OF_YOUR_NEXT_TURN,
        "until its controller 's next untap step": Until.ITS_NEXT_UNTAP,
        "for as long as <condition>": _while,
        "until <self> leaves the battlefield": lambda ref: v.While(v.Fits(ref, v.InZone(v.Zone.BATTLEFIELD))),
        "until <self> is turned face down": lambda ref: v.While(
            v.Fits(ref, v.Not(v.Has(v.Status.FACE_DOWN)))
        ),
        "until a player casts <a-noun>": _until_cast,
    },
    aside=True,
)
rules("timed-change", {"<change> [<duration> [<for-each>]]": timed})
series("timed-changes", "timed-change", "and")
rules("text-aspect", {"color word": v.Aspect.COLOR, "{basic land type|creature type}": v.Aspect})
rules(
    "action",
    {
        "change the text of <object> by replacing all instances of one <text-aspect> with another "
        "[or one <text-aspect> with another] [<duration>]": lambda ref, first, second, duration: (
            v.ChangeText(ref, (first, second) if second else (first,), duration or Until.FOREVER),
        ),
        "change the text of <object> by replacing all "
        "instances of one creature type with <type-word>": lambda ref, word: (
            v.Choose(v.Aspect.CREATURE_TYPE, excluding=(word,)),
            v.Apply(ref, (v.ChangeWord(v.Chosen(v.Aspect.CREATURE_TYPE), word),)),
        ),
        "exchange the text boxes of <objects>": lambda pair: (v.ExchangeText(pair),),
    },
)
rules(
    "effect",
    {
        "all instances of color words in the text of spells "
        "and permanents are changed to the chosen color word": (
            v.Both((v.Each(), v.Each(zone=v.Zone.STACK))),
            tuple(v.ChangeWord(color, v.Chosen(v.Aspect.COLOR)) for color in v.Color),
        )
    },
)
