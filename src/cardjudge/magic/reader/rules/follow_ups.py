"""Sentences that amend the one before: "If you do", "Otherwise", "instead"."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeGuard

from cardjudge.kernel.grammar import Refused, need
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules
from cardjudge.magic.reader.mentions import SoMuch
from cardjudge.magic.reader.rules.changes import Changes, still
from cardjudge.magic.reader.rules.joining import FollowUp
from cardjudge.magic.reader.rules.nouns import Noun
from cardjudge.magic.reader.rules.statics import borrowing, for_other_keywords
from cardjudge.magic.reader.rules.token_creation import with_traits

Until = v.Until


def amending(kind: Any, change: Callable[[Any], Any], *, outermost: bool = False) -> FollowUp:
    """A follow-up that changes the last instruction of `kind`, which may end a branch of the last one."""

    def amend(script: v.Script) -> v.Script:
        need(script)
        last = script[-1]
        field = next((name for name in ("otherwise", "then", "do") if getattr(last, name, ())), None)
        if field is not None and not (outermost and isinstance(last, kind)):
            with suppress(Refused):
                return (*script[:-1], replace(last, **{field: amend(getattr(last, field))}))
        need(isinstance(last, kind))
        return (*script[:-1], change(last))

    return amend


def filled(node: Any, field: str, script: v.Script) -> Any:
    need(not getattr(node, field))
    return replace(node, **{field: script})


def _is_up_to_one(word: object) -> TypeGuard[v.Target | v.Pick]:
    """Whoever chooses none has not done it. A search is done even if it finds nothing."""
    return (
        isinstance(word, v.Target | v.Pick)
        and (word.least, word.most) == (0, 1)
        and word.zone not in (v.Zone.LIBRARY, v.Zone.ELSEWHERE)
    )


def _if_done(field: str, script: v.Script) -> FollowUp:
    """603.12, 608.2c: after a mandatory instruction, "if you do" asks whether it could be done."""

    def hang_on(may: v.May) -> Any:
        optional = [each for each in walk(may.do) if _is_up_to_one(each)]
        if not optional:
            return filled(may, field, script)
        need(field == "then" and len(set(optional)) == 1)
        return filled(may, field, (v.If(v.Exists(optional[0]), script),))

    def amend(previous: v.Script) -> v.Script:
        with suppress(Refused):
            return amending(v.May, hang_on)(previous)
        if previous and isinstance(previous[-1], v.If):
            return amending(v.If, lambda test: replace(test, then=amend(test.then)), outermost=True)(previous)
        need(previous and not any(isinstance(each, v.May | v.If | v.Later) for each in walk(previous)))
        return (hang_on(v.May(previous, must=True)),)

    return amend


def _otherwise(script: v.Script) -> FollowUp:
    def amend(previous: v.Script) -> v.Script:
        for kind in (v.If, v.May):
            with suppress(Refused):
                return amending(kind, lambda node: filled(node, "otherwise", script))(previous)
        raise Refused

    return amend


def _instead(condition: v.Predicate, script: v.Script) -> FollowUp:
    """The new instructions replace the earlier sentence, or the one instruction of their kind in it."""
    need(not any(isinstance(each, v.Target) for each in walk(script)))
    need(not any(isinstance(each, SoMuch | v.ThatMuch | v.Result) for each in walk((condition, script))))

    def amend(previous: v.Script) -> v.Script:
        need(previous and not any(isinstance(each, v.If | v.May | v.Let | v.Later) for each in previous))
        alike = [at for at, each in enumerate(previous) if type(each) is type(script[0])]
        if len(previous) == 1 or list(map(type, previous)) == list(map(type, script)):
            first, last = 0, len(previous)
        else:
            need(len(script) == 1 and len(alike) == 1)
            first, last = alike[0], alike[0] + 1
        old = previous[first:last]
        need(_kinds_of_change(old) <= _kinds_of_change(script) or not _kinds_of_change(script))
        return (*previous[:first], v.If(condition, _as_long_as(old, script), old), *previous[last:])

    return amend


def _as_long_as(old: v.Script, new: v.Script) -> v.Script:
    """In "it gets -4/-4 instead", the duration goes without saying."""
    match old, new:
        case (v.Apply(duration=duration),), (v.Apply(duration=Until.FOREVER) as effect,) if isinstance(
            effect.modifications[0], v.ModifyPT
        ):
            return (replace(effect, duration=duration),)
    return new


def _kinds_of_change(script: v.Script) -> set[type]:
    return {type(change) for each in script if isinstance(each, v.Apply) for change in each.modifications}


def _number_instead(kind: type, field: str, condition: v.Predicate, amount: v.Amount) -> FollowUp:
    def amend(previous: v.Script) -> v.Script:
        (at, *others) = [at for at, each in enumerate(previous) if isinstance(each, kind)] or [-1]
        need(at >= 0 and not others)
        choice = v.If(condition, (replace(previous[at], **{field: amount}),), (previous[at],))
        return (*previous[:at], choice, *previous[at + 1 :])

    return amend


def _token_has(traits: Changes) -> FollowUp:
    def change(create: v.CreateToken) -> v.CreateToken:
        if not isinstance(create.token, v.Face):
            raise Refused
        return replace(create, token=with_traits(create.token, traits))

    return amending(v.CreateToken, change)


def _keeping_ability(previous: v.Script) -> v.Script:
    """The older wording of "except it has this ability"."""
    kept = rewrite(
        previous, lambda node: replace(node, keep_ability=True) if isinstance(node, v.BecomeCopy) else node
    )
    need(kept != previous)
    return kept


def _after_clash(script: v.Script) -> FollowUp:
    def amend(previous: v.Script) -> v.Script:
        need(previous and v.Act("clash") == previous[-1])
        return (*previous, v.If(v.Compare(v.ThatMuch(), "==", 1), script))  # a clash leaves 1 for a win

    return amend


def _unless_exchanged(script: v.Script) -> FollowUp:
    def change(exchange: v.ExchangeControl) -> v.Instruction:
        """701.12a, 701.12b: it takes two permanents with different controllers."""
        here = v.InZone(v.Zone.BATTLEFIELD)
        sides = (v.Exists(v.Only(exchange.what, v.all_of(here, side))) for side in (v.YOURS, v.THEIRS))
        return v.If(v.all_of(*sides), (exchange,), script)

    return amending(v.ExchangeControl, change)


def _no_regeneration(previous: v.Script) -> v.Script:
    last = previous[-1:]
    if last and isinstance(last[0], v.If) and last[0].otherwise:  # after "instead", it is said of the new one
        return (*previous[:-1], replace(last[0], then=_no_regeneration(last[0].then)))
    return amending(v.Destroy, lambda destroy: replace(destroy, can_regenerate=False))(previous)


def _same_for_keywords(names: tuple[str, ...]) -> FollowUp:
    def amend(previous: v.Script) -> v.Script:
        match previous:
            case (v.If(v.Exists() as condition, (v.Apply(modifications=changes) as effect,), ()),):
                if borrowed := borrowing(changes, condition, names):
                    return (replace(effect, modifications=borrowed),)
        return (*previous, *for_other_keywords(previous, names))

    return amend


def _when_exiled(noun: Noun, script: v.Script) -> FollowUp:
    fitting = v.Exists(v.Only(v.Result("moved"), noun.filter))

    def amend(previous: v.Script) -> v.Script:
        need(previous and isinstance(previous[-1], v.Move) and previous[-1].to == v.Zone.EXILE)
        return (*previous, v.If(fitting, (v.Reflexive(script),)))

    return amend


rules("doer", {"(you|they|that player|the player|a player|its controller)": None})
rules(
    "follow-up",
    {
        "if <a-noun> is revealed this way , <instructions>": lambda noun, script: _if_done(
            "then", (v.If(v.Exists(v.Only(v.Result("revealed"), noun.filter)), script),)
        ),
        "(if you don't or can't make an exchange) , <instructions>": _unless_exchanged,
        "if <doer> (do|does) , <instructions>": lambda _, script: _if_done("then", script),
        "if <doer> (don't|doesn't|can't) , <instructions>": lambda _, script: _if_done("otherwise", script),
        "when you do , <instructions>": lambda script: _if_done("then", (v.Reflexive(script),)),
        "otherwise , <instructions>": _otherwise,
        "if you win the flip , <instructions>": lambda script: amending(
            v.FlipCoin, lambda flip: filled(flip, "win", script)
        ),
        "if you lose the flip , <instructions>": lambda script: amending(
            v.FlipCoin, lambda flip: filled(flip, "lose", script)
        ),
        "if <condition> , <itself> deals <count> damage instead": lambda condition, _, amount: (
            _number_instead(v.DealDamage, "amount", condition, amount)
        ),
        "<itself> deals <count> damage instead if <condition>": lambda _, amount, condition: _number_instead(
            v.DealDamage, "amount", condition, amount
        ),
        "if <condition> , create <count> of those tokens instead": lambda condition, count: _number_instead(
            v.CreateToken, "count", condition, count
        ),
        "if <condition> , (<instructions> instead|instead <instructions>)": _instead,
        "<instructions> instead if <condition>": lambda script, condition: _instead(condition, script),
        "(it is|they are|he is|she is) still [a|an] <type-words>": still,
        "<after-destroy> (it|they|(that|the) creature|those creatures|a "
        "creature destroyed this way|creatures destroyed this way) "
        "can't be regenerated": lambda _: _no_regeneration,
        "<after-token> (it has|they have|the token has|that "
        "token has|those tokens have|the tokens have) <traits>": lambda _, traits: _token_has(traits),
        "the same is true for <keyword-names>": _same_for_keywords,
        "if you do , <self> gains this ability": lambda _: _keeping_ability,
        "the new creature type can't be <type-word>": lambda word: amending(
            v.ChangeText, lambda change: replace(change, excluding=(word,))
        ),
        "if you win , <instructions>": _after_clash,
        "<after-token> its power is equal to <amount> "
        "and its toughness is equal to <amount>": lambda _, *size: _token_has((v.SetPT(*size),)),
        "when <a-noun> is exiled this way , <instructions>": _when_exiled,
    },
)
