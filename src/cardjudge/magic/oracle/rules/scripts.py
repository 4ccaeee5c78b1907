"""Whole effects: sentences in a row, of which some amend the one before ("If you do", "instead")."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias, TypeGuard

from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import Refused, need, rules, same
from cardjudge.magic.oracle.mentions import Group, Pronoun, SoMuch
from cardjudge.magic.oracle.rules.changes import Changes, combined, still
from cardjudge.magic.oracle.rules.creation import with_traits
from cardjudge.magic.oracle.rules.statics import borrowing, for_other_keywords

Until = v.Until
Rider: TypeAlias = Callable[[v.Script], v.Script]
"""A sentence that rewrites the one before it."""
Sentence: TypeAlias = v.Script | Rider

_POINTING = ("it", "they", "that", "those", "exiled")
_NAMING = (v.Target, v.Pick, Group, v.This, v.Host, v.CreateToken)


class Afterwards(tuple[v.Instruction, ...]):
    """A sentence that begins with "then" or "search". It is free of the "if" in the sentence before it."""


class Becoming(tuple[v.Instruction, ...]):
    """A sentence with "becomes". Unlike one with "is", it applies only after its subject enters (611.2e)."""


def _sentence(words: tuple[str, ...], script: v.Script) -> v.Script:
    if words[0] == "search":
        return Afterwards(script)
    return script if {"become", "becomes"}.isdisjoint(words) else Becoming(script)


def joined(sentences: tuple[Sentence, ...]) -> v.Script:
    done: list[v.Script] = []
    for sentence in sentences:
        if callable(sentence):
            need(done)
            done[-1] = sentence(done[-1])
        elif done and done[-1] and (merged := _continuing(done[-1], sentence)) is not None:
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
        move = replace(move, becomes=_face_down_as(sentence))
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


def _amending(kind: Any, change: Callable[[Any], Any], *, outermost: bool = False) -> Rider:
    """A rider that changes the last instruction of `kind`, which may end a branch of the last instruction."""

    def amend(script: v.Script) -> v.Script:
        need(script)
        last = script[-1]
        field = next((name for name in ("otherwise", "then", "do") if getattr(last, name, ())), None)
        if field is not None and not (outermost and isinstance(last, kind)):
            try:
                return (*script[:-1], replace(last, **{field: amend(getattr(last, field))}))
            except Refused:
                pass
        need(isinstance(last, kind))
        return (*script[:-1], change(last))

    return amend


def _filled(node: Any, field: str, script: v.Script) -> Any:
    need(not getattr(node, field))
    return replace(node, **{field: script})


def _is_up_to_one(word: object) -> TypeGuard[v.Target | v.Pick]:
    """Whoever chooses none has not done it. A search is done even if it finds nothing."""
    return (
        isinstance(word, v.Target | v.Pick)
        and (word.least, word.most) == (0, 1)
        and word.zone not in (v.Zone.LIBRARY, v.Zone.ELSEWHERE)
    )


def _if_done(field: str, script: v.Script) -> Rider:
    """603.12, 608.2c: after a mandatory instruction, "if you do" asks whether it could be done."""

    def hang_on(may: v.May) -> Any:
        optional = [each for each in walk(may.do) if _is_up_to_one(each)]
        if not optional:
            return _filled(may, field, script)
        need(field == "then" and len(set(optional)) == 1)
        return _filled(may, field, (v.If(v.Exists(optional[0]), script),))

    def amend(previous: v.Script) -> v.Script:
        try:
            return _amending(v.May, hang_on)(previous)
        except Refused:
            pass
        if previous and isinstance(previous[-1], v.If):
            return _amending(v.If, lambda test: replace(test, then=amend(test.then)), outermost=True)(
                previous
            )
        need(previous and not any(isinstance(each, v.May | v.If | v.Later) for each in walk(previous)))
        return (hang_on(v.May(previous, must=True)),)

    return amend


def _otherwise(script: v.Script) -> Rider:
    def amend(previous: v.Script) -> v.Script:
        for kind in (v.If, v.May):
            try:
                return _amending(kind, lambda node: _filled(node, "otherwise", script))(previous)
            except Refused:
                continue
        raise Refused

    return amend


def _instead(condition: v.Predicate, script: v.Script) -> Rider:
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


def _number_instead(kind: type, field: str, condition: v.Predicate, amount: v.Amount) -> Rider:
    def amend(previous: v.Script) -> v.Script:
        (at, *others) = [at for at, each in enumerate(previous) if isinstance(each, kind)] or [-1]
        need(at >= 0 and not others)
        choice = v.If(condition, (replace(previous[at], **{field: amount}),), (previous[at],))
        return (*previous[:at], choice, *previous[at + 1 :])

    return amend


def _token_has(traits: Changes) -> Rider:
    def change(create: v.CreateToken) -> v.CreateToken:
        if not isinstance(create.token, v.Face):
            raise Refused
        return replace(create, token=with_traits(create.token, traits))

    return _amending(v.CreateToken, change)


def _modal(
    span: tuple[v.Amount, v.Amount | None], repeats: str | None, modes: tuple[v.Script, ...]
) -> v.Script:
    return (v.Modal(modes, span[0], len(modes) if span[1] is None else span[1], bool(repeats)),)


def _keeping_ability(previous: v.Script) -> v.Script:
    """The older wording of "except it has this ability"."""
    kept = rewrite(
        previous, lambda node: replace(node, keep_ability=True) if isinstance(node, v.BecomeCopy) else node
    )
    need(kept != previous)
    return kept


def _modes_instead(
    span: tuple[int, int], condition: v.Predicate, count: int, modes: tuple[v.Script, ...]
) -> v.Script:
    least, most = (v.Depending(condition, count, each) for each in span)
    return (v.Modal(modes, least, most),)


def _after_clash(script: v.Script) -> Rider:
    def amend(previous: v.Script) -> v.Script:
        need(previous and v.Act("clash") == previous[-1])
        return (*previous, v.If(v.Compare(v.ThatMuch(), "==", 1), script))  # a clash leaves 1 for a win

    return amend


def _unless_exchanged(script: v.Script) -> Rider:
    def change(exchange: v.ExchangeControl) -> v.Instruction:
        """701.12a, 701.12b: it takes two permanents with different controllers."""
        here = v.InZone(v.Zone.BATTLEFIELD)
        sides = (v.Exists(v.Only(exchange.what, v.all_of(here, side))) for side in (v.YOURS, v.THEIRS))
        return v.If(v.all_of(*sides), (exchange,), script)

    return _amending(v.ExchangeControl, change)


def _no_regeneration(previous: v.Script) -> v.Script:
    last = previous[-1:]
    if last and isinstance(last[0], v.If) and last[0].otherwise:  # after "instead", it is said of the new one
        return (*previous[:-1], replace(last[0], then=_no_regeneration(last[0].then)))
    return _amending(v.Destroy, lambda destroy: replace(destroy, can_regenerate=False))(previous)


def _same_for_keywords(names: tuple[str, ...]) -> Rider:
    def amend(previous: v.Script) -> v.Script:
        match previous:
            case (v.If(v.Exists() as condition, (v.Apply(modifications=changes) as effect,), ()),):
                if borrowed := borrowing(changes, condition, names):
                    return (replace(effect, modifications=borrowed),)
        return (*previous, *for_other_keywords(previous, names))

    return amend


rules("doer", {"(you|they|that player|the player|a player|its controller)": None})
rules(
    "rider",
    {
        "if <a-noun> is revealed this way , <instructions>": lambda noun, script: _if_done(
            "then", (v.If(v.Exists(v.Only(v.Result("revealed"), noun.filter)), script),)
        ),
        "(if you don't or can't make an exchange) , <instructions>": _unless_exchanged,
        "if <doer> (do|does) , <instructions>": lambda _, script: _if_done("then", script),
        "if <doer> (don't|doesn't|can't) , <instructions>": lambda _, script: _if_done("otherwise", script),
        "when you do , <instructions>": lambda script: _if_done("then", (v.Reflexive(script),)),
        "otherwise , <instructions>": _otherwise,
        "if you win the flip , <instructions>": lambda script: _amending(
            v.FlipCoin, lambda flip: _filled(flip, "win", script)
        ),
        "if you lose the flip , <instructions>": lambda script: _amending(
            v.FlipCoin, lambda flip: _filled(flip, "lose", script)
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
        "if <condition> , <instructions> instead": _instead,
        "if <condition> , instead <instructions>": _instead,
        "<instructions> instead if <condition>": lambda script, condition: _instead(condition, script),
        "(it is|they are|he is|she is) still [a|an] <type-words>": still,
        "<after-destroy> (it|they|(that|the) creature|those creatures|a "
        "creature destroyed this way|creatures destroyed this way) "
        "can't be regenerated": lambda _: _no_regeneration,
        "<after-token> (it has|they have|the token has|that "
        "token has|those tokens have|the tokens have) <traits>": lambda _, traits: _token_has(traits),
        "the same is true for <keyword-names>": _same_for_keywords,
        "if you do , <self> gains this ability": lambda _: _keeping_ability,
        "the new creature type can't be <type-word>": lambda word: _amending(
            v.ChangeText, lambda change: replace(change, excluding=(word,))
        ),
        "if you win , <instructions>": lambda script: _after_clash(script),
        "<after-token> its power is equal to <amount> "
        "and its toughness is equal to <amount>": lambda _, *size: _token_has((v.SetPT(*size),)),
    },
)
rules(
    "sentence",
    {
        "<rider> .": same,
        "<ahead> <instructions> .": _sentence,
        "then <instructions> .": Afterwards,
        "<rows>": lambda rows: _amending(v.RollDie, lambda roll: _filled(roll, "table", rows)),
    },
)
rules("sentences", {"<sentence> [[¶] <sentences>]": lambda first, rest: (first, *(rest or ()))})
rules(
    "mode-count",
    {
        "<numeral>": lambda count: (count, count),
        "one or both": (1, 2),
        "one or more": (1, None),
        "up to <number>": lambda most: (0, most),
        "any number": (0, None),
    },
)
rules("mode", {"• <sentences>": joined})
rules("modes", {"<mode> [<modes>]": lambda first, rest: (first, *(rest or ()))})
rules(
    "modal",
    {
        "choose <mode-count> (—|.) [{you may choose the same mode more than once} .] <modes>": _modal,
        "choose <mode-count> . if <condition> , you may choose <other-mode-count> [instead] . <modes>": (
            lambda span, condition, most, modes: (
                v.Modal(modes, span[0], v.Depending(condition, most or len(modes), span[1])),
            )
        ),
        "{spree|tiered} <priced-modes>": lambda word, modes: (
            v.Modal(modes, 1, len(modes) if word == "spree" else 1),
        ),
        "choose <mode-count> . if <condition> , choose <other-mode-count> instead . <modes>": _modes_instead,
    },
)
rules("other-mode-count", {"both": 2, "<numeral>": same})
rules(
    "script",
    {
        "<sentences>": joined,
        "<modal>": same,
        "<modal> ¶ <script>": lambda modal, rest: (*modal, *rest),
    },
)

rules(
    "row",
    {
        "<numeral> [to <numeral>] ¦ <sentences>": lambda least, most, sentences: (
            least,
            most or least,
            joined(sentences),
        )
    },
)
rules("rows", {"<row> [<rows>]": lambda first, rest: (first, *(rest or ()))})
rules("priced-mode", {"• <mana> — <sentences>": lambda _, sentences: joined(sentences)})
rules("priced-modes", {"<priced-mode> [<priced-modes>]": lambda first, rest: (first, *(rest or ()))})
