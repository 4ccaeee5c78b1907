"""Sentences in a row. One may belong under the "if" of the one before, or say how its object enters."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from cardjudge.kernel.grammar import need
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.mentions import Group, Pronoun
from cardjudge.magic.reader.rules.changes import combined
from cardjudge.magic.reader.rules.token_creation import with_traits

Until = v.Until
FollowUp: TypeAlias = Callable[[v.Script], v.Script]
"""A sentence that rewrites the one before it."""
Sentence: TypeAlias = v.Script | FollowUp
_POINTING = ("it", "they", "that", "those", "exiled")
_NAMING = (v.Target, v.Pick, Group, v.This, v.Host, v.CreateToken)


class Afterwards(tuple[v.Instruction, ...]):
    """A sentence that begins with "then" or "search". It is free of the "if" in the sentence before it."""


class Becoming(tuple[v.Instruction, ...]):
    """A sentence with "becomes". Unlike one with "is", it applies only after its subject enters (611.2e)."""


def marked(words: tuple[str, ...], script: v.Script) -> v.Script:
    if words[0] == "search":
        return Afterwards(script)
    return script if {"become", "becomes"}.isdisjoint(words) else Becoming(script)


def joined(sentences: tuple[Sentence, ...]) -> v.Script:
    done: list[v.Script] = []
    for sentence in sentences:
        if callable(sentence):
            need(done)
            done[-1] = sentence(done[-1])
        elif done and done[-1] and sentence and (merged := _continuing(done[-1], sentence)) is not None:
            done[-1] = merged
        elif len(done) > 1 and (entering := _despite_counters(done[-2], done[-1], sentence)):
            done[-2] = entering
        else:
            done.append(sentence)
    return tuple(instruction for sentence in done for instruction in sentence)


def _continuing(previous: v.Script, sentence: v.Script) -> v.Script | None:
    """A sentence that speaks of what a conditional one brought up is under the same condition."""
    last = previous[-1]
    if isinstance(last, v.Move) and (
        entering := _as_it_enters(last, sentence) or _perhaps_as_it_enters(last, sentence)
    ):
        return (*previous[:-1], entering)
    if isinstance(last, v.Turn) and last.how == "face down" and (face := _face_down_as(sentence)):
        return (*previous[:-1], replace(last, becomes=face))
    if isinstance(last, v.May) and sentence == (v.Shuffle(),):  # "if you search your library this way"
        return (*previous[:-1], replace(last, do=(*last.do, *sentence)))
    if isinstance(last, v.May) and not last.then and (brought := _brought_by(last, sentence)):
        return (*previous[:-1], brought)
    if isinstance(last, v.If) and not last.otherwise and _uses_choice(last.then, sentence):
        return (*previous[:-1], replace(last, then=(*last.then, *sentence)))
    if not any(isinstance(each, Pronoun) and each.kind in _POINTING for each in walk(sentence)):
        return None
    if isinstance(last, v.If) and (isinstance(sentence, Afterwards) or _is_other_case(last, sentence[0])):
        return None
    if isinstance(last, v.If) and _puts_onto_battlefield(last.otherwise) > _puts_onto_battlefield(last.then):
        branch = _continuing(last.otherwise, sentence) or (*last.otherwise, *sentence)
        return (*previous[:-1], replace(last, otherwise=branch))
    field = {v.If: "then", v.May: "then", v.Reflexive: "do", v.Later: "do", v.ForEach: "do"}.get(type(last))
    if field is None or (isinstance(last, v.If | v.May) and last.otherwise):
        return None
    inside: v.Script = getattr(last, field)
    brought_up = (inside, last.do) if isinstance(last, v.May) else inside
    names_something = any(isinstance(each, _NAMING) for each in walk(brought_up))
    if isinstance(sentence[0], v.Apply if isinstance(last, v.Later) else (v.Apply, v.Later)):
        has_a_subject = isinstance(last, v.Later) and any(event.subject for event in last.events)
        names_something = names_something or has_a_subject or _puts_onto_battlefield(inside)
    # Whether the second "you may" hangs on the first is anybody's guess.
    need(not (isinstance(last, v.May) and isinstance(last.do[0], v.Apply) and isinstance(sentence[0], v.May)))
    if not names_something and not (inside and isinstance(last, v.May | v.Reflexive | v.ForEach)):
        return None
    longer = (inside and _continuing(inside, sentence)) or (*inside, *sentence)
    return (*previous[:-1], replace(last, **{field: longer}))


def _puts_onto_battlefield(script: v.Script) -> bool:
    return any(isinstance(each, v.Move) and each.to == v.Zone.BATTLEFIELD for each in walk(script))


def _brought_by(may: v.May, sentence: v.Script) -> v.May | None:
    move = may.do[-1]
    entering = _as_it_enters(move, sentence) if isinstance(move, v.Move) else None
    return None if entering is None else replace(may, do=(*may.do[:-1], entering))


def _uses_choice(branch: v.Script, sentence: v.Script) -> bool:
    return any(isinstance(each, v.Choose) and v.Chosen(each.aspect) in walk(sentence) for each in branch)


def _is_other_case(first: v.If, second: v.Instruction) -> bool:
    """ "If it's a creature, ... If it's a land, ..." are side by side."""
    if not isinstance(second, v.If):
        return False
    tests = (first.condition, second.condition)
    about_it = all(isinstance(each, v.Fits) and isinstance(each.ref, Pronoun) for each in tests)
    return about_it or second.condition == v.Not(first.condition)


def _as_it_enters(move: v.Move, sentence: v.Script) -> v.Move | None:
    """611.2e: "Return it to the battlefield. It's an enchantment" applies as it enters."""
    effect = sentence[0]
    if len(sentence) > 1 or move.to != v.Zone.BATTLEFIELD or not isinstance(effect, v.Apply):
        return None
    if isinstance(sentence, Becoming | Afterwards):
        return None
    says_what_it_is = any(
        isinstance(each, v.SetTypes | v.AddTypes | v.SetPT) for each in effect.modifications
    )
    is_the_same = isinstance(effect.to, Pronoun) or effect.to == move.what == v.This()
    if move.modifications and effect.modifications == (v.LoseAllAbilities(),):
        says_what_it_is = True  # "all other abilities" spares those that it enters with
        is_the_same = is_the_same or (effect.to == v.This() and isinstance(move.what, Pronoun))
    if not (is_the_same and effect.duration == Until.FOREVER and says_what_it_is):
        return None
    if move.face_down:
        face = _face_down_as(sentence)
        need(face and not move.becomes)
        return replace(move, becomes=face)
    return replace(move, modifications=combined((*move.modifications, *effect.modifications)))


def _face_down_as(sentence: v.Script) -> v.Face | None:
    """708.2: "It's a 2/2 artifact creature" lists the copiable values of what has been turned face down."""
    match sentence:
        case (v.Apply(Pronoun(), changes, Until.FOREVER),) if type(sentence) is tuple:
            types = [
                word for each in changes if isinstance(each, v.AddTypes | v.SetTypes) for word in each.types
            ]
            rest = tuple(each for each in changes if not isinstance(each, v.AddTypes | v.SetTypes))
            if types:
                need(set(types) <= v.PERMANENT_TYPES | v.CREATURE_TYPES | v.LAND_TYPES)
                words = sorted(map(str, types), key=lambda word: word not in v.NOT_SUBTYPES)
                return with_traits(v.Face("", types=tuple(words)), rest)
    return None


def _perhaps_as_it_enters(move: v.Move, sentence: v.Script) -> v.If | None:
    """ "If X is 6 or more, they are creatures". A test of the newcomer itself cannot be made beforehand."""
    match sentence:
        case (v.If(condition, then, ()),) if type(sentence) is tuple and then:
            if entering := _as_it_enters(move, then):
                need(not any(isinstance(each, v.Ref) for each in walk(condition)))
                return v.If(condition, (entering,), (move,))
    return None


def _despite_counters(moving: v.Script, between: v.Script, sentence: v.Script) -> v.Script | None:
    """ "Return it. Put a counter on it. It's a Spirit" is a Spirit already as it enters."""
    match moving[-1:], between, sentence:
        case (v.Move() as move,), (v.PutCounters(on=Pronoun()),), (v.Apply(),):
            entering = _as_it_enters(move, sentence)
            return None if entering is None else (*moving[:-1], entering)
    return None
