"""Static abilities (604), characteristic-defining ones among them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from cardjudge.kernel.grammar import idiom, longest, need, refuse, same
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.finishing import with_x
from cardjudge.magic.reader.grammar import in_order, rules, series
from cardjudge.magic.reader.mentions import Group, Pronoun, Quotation, Sealed, plain
from cardjudge.magic.reader.rules.changes import Changes, combined, flat, still
from cardjudge.magic.reader.rules.effects import given_to

T = TypeVar("T")
Zone = v.Zone
Statics: TypeAlias = tuple[v.Static, ...]
Part: TypeAlias = tuple[Changes, v.Predicate | None]


def defining(ability: v.Ability) -> v.Ability:
    """604.3a: a printed ability that sets just its own colours, subtypes or size, always, defines them."""
    if not isinstance(ability, v.Static) or ability.affects != v.This() or ability.condition is not None:
        return ability
    for change in ability.modifications:
        if isinstance(change, v.AddTypes | v.SetTypes):
            if any(word in v.NOT_SUBTYPES or isinstance(word, v.Chosen) for word in change.types):
                return ability
        elif isinstance(change, v.SetColors | v.AddColors):
            if any(isinstance(each, v.Chosen) for each in change.colors):
                return ability
        elif not isinstance(change, v.SetPT):
            return ability
    return v.Defines(ability.modifications)


def under(statics: Statics, condition: v.Predicate | None) -> Statics:
    if condition is None:
        return statics
    return tuple(
        replace(each, condition=v.all_of(condition, each.condition) if each.condition else condition)
        for each in statics
    )


def _statics(subject: v.Ref, parts: tuple[Part, ...]) -> Statics:
    need(not any(isinstance(each, v.Target | v.Pick) for each in walk(subject)))
    return tuple(
        v.Static(subject, given_to(subject, combined(changes)), condition) for changes, condition in parts
    )


def _unless(changes: tuple[Changes, ...], condition: v.Predicate) -> Part:
    need(len(changes) == 1)
    return changes[0], v.Not(condition)


def _where(statics: Statics, amount: v.Amount | None) -> Statics:
    if amount is None:
        return statics

    def fill(node: Any) -> Any:
        if isinstance(node, Sealed) and node.quotation.open_x:
            # Inside the quotation, the object that was given the ability is "this".
            need(isinstance(amount, v.StatOf))
            own = replace(amount, ref=v.This()) if isinstance(amount, v.StatOf) else amount
            return Sealed(Quotation(with_x(node.quotation.abilities, own)))
        return node

    return rewrite(with_x(statics, amount), fill)


def _joined(sentences: tuple[Statics | Callable[[Statics], Statics], ...]) -> Statics:
    done: list[Statics] = []
    for sentence in sentences:
        if callable(sentence):
            need(done)
            done[-1] = sentence(done[-1])
        else:
            done.append(sentence)
    return tuple(static for sentence in done for static in sentence)


def _otherwise(statics: Statics) -> Callable[[Statics], Statics]:
    def amend(previous: Statics) -> Statics:
        return (*previous, *under(statics, v.Not(previous[-1].condition or refuse())))

    return amend


def _instead(statics: Statics, condition: v.Predicate) -> Callable[[Statics], Statics]:
    def amend(previous: Statics) -> Statics:
        kinds = [
            [type(change) for each in group for change in each.modifications] for group in (previous, statics)
        ]
        need(set(kinds[0]) <= set(kinds[1]))
        return (*under(previous, v.Not(condition)), *under(statics, condition))

    return amend


def _also_for(more: v.Ref) -> Callable[[Statics], Statics]:
    def amend(previous: Statics) -> Statics:
        need(len(previous) == 1)
        if (yours := _in_every_zone(previous[0].affects, more)) is not None:
            return (replace(previous[0], affects=yours),)
        others = more.refs if isinstance(more, v.Both) else (more,)
        return (replace(previous[0], affects=v.Both((previous[0].affects, *others))),)

    return amend


def _everywhere(at: int) -> Group:
    return Group(v.Each(zone=Zone.ANYWHERE), at)


def for_other_keywords(previous: tuple[T, ...], names: tuple[str, ...]) -> tuple[T, ...]:
    """ "The same is true for first strike and trample": the sentence again, for each of these keywords."""
    (first, *others) = {
        each.name for each in walk(previous) if isinstance(each, v.Keyword | v.HasKeyword)
    } or {""}
    need(first and not others and not {"protection", "landwalk"} & set(names))

    def renamed(name: str) -> tuple[T, ...]:
        return rewrite(previous, lambda node: name if isinstance(node, str) and node == first else node)

    return tuple(part for name in names for part in renamed(name))


def _is_same_for(names: tuple[str, ...]) -> Callable[[Statics], Statics]:
    def amend(previous: Statics) -> Statics:
        if len(previous) == 1 and (
            borrowed := borrowing(previous[0].modifications, previous[0].condition, names)
        ):
            return (v.Static(previous[0].affects, borrowed),)
        return (*previous, *for_other_keywords(previous, names))

    return amend


def _in_every_zone(permanents: v.Ref, more: v.Ref) -> v.Each | None:
    """Your permanents, spells and other cards of one kind are all of that kind that are yours, anywhere."""
    first = plain(permanents)
    if not isinstance(first, v.Each) or not isinstance(more, v.Both):
        return None
    owned = rewrite(first.filter, lambda node: v.OwnedBy() if node == v.YOURS else node)
    others = (replace(first, zone=Zone.STACK), v.Each(owned and v.all_of(owned), Zone.ELSEWHERE))
    return replace(first, zone=Zone.ANYWHERE) if tuple(map(plain, more.refs)) == others else None


def borrowing(changes: Changes, condition: v.Predicate | None, names: tuple[str, ...]) -> Changes:
    """ "Has flying if one of them has flying", and so for `names`: each such keyword, with its qualities."""
    match changes, condition:
        case (v.Grant((v.Keyword(first),)),), v.Exists(those) if v.HasKeyword(first) in walk(those):
            lenders = rewrite(those, lambda node: v.ANY_OBJECT if node == v.HasKeyword(first) else node)
            return (v.GrantAbilitiesOf(lenders, "keyword", (first, *names)),)
    return ()


rules(
    "proviso",
    {
        "(as long as|if|while) <condition>": same,
        "during <whose> turn": v.TurnOf,
        "during (turns other than yours|your opponents 's turns)": v.TurnOf(v.Opponent()),
        "during combat": v.During("combat"),
        "during your {upkeep|end step}": lambda part: v.all_of(v.TurnOf(), v.During(part)),
    },
)
rules(
    "static-part",
    {
        "<changes> [<proviso>]": lambda changes, condition: (flat(changes), condition),
        "<changes> unless <condition>": _unless,
        "<traits> <proviso>": lambda changes, condition: (changes, condition),
    },
)
series("static-parts", "static-part", "and", fewest=True)
rules(
    "static-subject",
    {
        "<here> all cards that are not on the battlefield , spells , and permanents": idiom(_everywhere),
        "<objects> [each]": same,
    },
)
rules(
    "static-clause",
    {
        "<static-subject> <static-parts>": _statics,
        "<effect> [<proviso>]": lambda effect, condition: _statics(effect[0], ((effect[1], condition),)),
    },
)


def _one_effect(first: Statics, rest: Statics | None) -> Statics:
    """ "Enchanted creature is a Frog, and it loses all other abilities" is one effect (613.6)."""
    if not rest:
        return first
    about_it = isinstance(rest[0].affects, Pronoun) and rest[0].affects.kind in ("it", "they")
    if not about_it or len(first) > 1 or first[0].condition or rest[0].condition:
        return (*first, *rest)
    changes = combined((*first[0].modifications, *rest[0].modifications))
    return (replace(first[0], modifications=changes), *rest[1:])


rules(
    "static-clauses",
    {
        # "Its power is X and its toughness is that number plus 1" is one clause.
        "<static-clause> [(and|, and|,) <static-clauses>]": longest(_one_effect),
        "<static-clause> [,] and <permission>": lambda statics, _: statics,
    },
)
series("keyword-names", "keyword-name", "and")
rules(
    "static-sentence",
    {
        "(it is|they are|he is|she is) still [a|an] <type-words>": still,
        "otherwise , <static-clauses>": _otherwise,
        "<static-clauses> instead <proviso>": _instead,
        "<proviso> , <static-clauses> instead": lambda condition, statics: _instead(statics, condition),
        "the same is true for <keyword-names>": _is_same_for,
        "the same is true for <objects>": _also_for,
        "<static-clauses> [<where-x>]": _where,
        "<proviso> , [<proviso> ,] <static-clauses> [<where-x>]": lambda first, second, statics, amount: (
            _where(under(under(statics, second), first), amount)
        ),
        "<permission>": lambda _: lambda previous: previous,
        "this effect doesn't remove <self>": lambda ref: (
            v.Static(ref, (v.Rule(v.Law.STAYS_DESPITE_PROTECTION),)),
        ),
        "this effect doesn't remove auras": (
            v.Static(
                v.Each(v.all_of("Aura", v.AttachedTo(v.Host()))), (v.Rule(v.Law.STAYS_DESPITE_PROTECTION),)
            ),
        ),
    },
)
rules("static-sentences", {"<static-sentence> . [<static-sentences>]": in_order})
rules("statics", {"<static-sentences>": _joined})
