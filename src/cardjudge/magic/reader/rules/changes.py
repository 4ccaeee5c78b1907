"""Changes to characteristics: what an object gets, gains, loses, is and becomes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Final, TypeAlias

from cardjudge.kernel.grammar import need, same
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import in_order, rules, run_together, series
from cardjudge.magic.reader.mentions import ASKED, ASKED_SEVERAL, OneOf, Sole
from cardjudge.magic.reader.rules.amounts import times

Changes: TypeAlias = tuple[v.Modification, ...]
Aspect, Family = v.Aspect, v.Family

_IN_LAYER_ORDER: Final = (
    *(v.BecomeCopy, v.Control, v.FullText, v.SetName, v.RemoveTypes, v.AddTypes, v.SetTypes, v.SetColors),
    *(v.AddColors, v.LoseAllAbilities, v.Lose, v.Grant, v.GrantAbilitiesOf, v.SetPT, v.ModifyPT, v.SwitchPT),
)


@dataclass(frozen=True)
class Body:
    """A description such as "4/4 red Dragon creature with flying"."""

    size: tuple[v.Amount, v.Amount] | None = None
    colors: tuple[v.ColorWord, ...] | None = None
    types: tuple[v.TypeWord, ...] = ()
    traits: Changes = ()


def flat(groups: tuple[Changes, ...]) -> Changes:
    return tuple(chain.from_iterable(groups))


def combined(changes: Changes) -> Changes:
    """One effect's changes in layer order, with its granted abilities in one list."""
    sets_types = any(isinstance(each, v.SetTypes | v.AddTypes) for each in changes)
    for sole in [each for each in changes if isinstance(each, Sole) and sets_types]:
        changes = tuple(chain.from_iterable(_made_sole(each, sole) for each in changes if each != sole))
    if len(sets := [each for each in changes if isinstance(each, v.SetTypes)]) > 1:
        changes = (
            v.SetTypes(tuple(word for each in sets for word in each.types)),
            *(each for each in changes if each not in sets),
        )
    granted = [ability for each in changes if isinstance(each, v.Grant) for ability in each.abilities]
    rest = [each for each in changes if not isinstance(each, v.Grant)]
    kinds = _IN_LAYER_ORDER
    in_order = sorted(
        [*rest, *([v.Grant(tuple(granted))] if granted else [])],
        key=lambda each: kinds.index(type(each)) if type(each) in kinds else len(kinds),
    )
    return tuple(in_order)


def _made_sole(change: v.Modification, sole: Sole) -> Changes:
    if (
        isinstance(change, v.AddTypes)
        and sole.what == "card types"
        and set(change.types) <= set(v.CARD_TYPES)
    ):
        return (v.SetTypes(change.types),)
    if isinstance(change, v.SetTypes) and sole.what == "creature types":
        need(set(change.types) & v.CREATURE_TYPES or set(change.types) <= set(v.CARD_TYPES))
    return (change,)


def keeping_types(changes: Changes) -> Changes:
    """205.1b: "still a land" keeps all the types that the object had."""
    types = [word for each in changes if isinstance(each, v.SetTypes | v.AddTypes) for word in each.types]
    need(types)
    rest = (each for each in changes if not isinstance(each, v.SetTypes | v.AddTypes))
    return combined((v.AddTypes(tuple(types)), *rest))


def still(words: tuple[str, ...]) -> Callable[[Any], Any]:
    """ "It's still a land" amends the sentence before it. "Still a Shapeshifter" keeps just that type."""

    def keep(node: Any) -> Any:
        if isinstance(node, v.SetTypes) and set(words) <= v.CREATURE_TYPES:
            return v.SetTypes((*node.types, *words))
        changes = getattr(node, "modifications", ())
        if not set(words) <= v.CREATURE_TYPES and any(isinstance(each, v.SetTypes) for each in changes):
            return replace(node, modifications=keeping_types(changes))
        return node

    def amend(previous: Any) -> Any:
        need(any(isinstance(each, v.SetTypes | v.AddTypes) for each in walk(previous)))
        return rewrite(previous, keep)

    return amend


def _becomes(body: Body, keeps: str | None) -> Changes:
    changes: list[v.Modification] = []
    keeps = keeps or ""
    card_types = tuple(word for word in body.types if word in v.NOT_SUBTYPES)
    subtypes = tuple(word for word in body.types if word not in v.NOT_SUBTYPES)
    if "types" in keeps or (body.types and set(body.types) <= set(v.SUPERTYPES)):
        need(body.types)
        changes.append(v.AddTypes(body.types))
    elif {"Artifact", "Creature"} <= set(card_types):  # 205.1b
        changes += [v.AddTypes(card_types), *([v.SetTypes(subtypes)] if subtypes else [])]
    elif body.types:
        changes.append(v.SetTypes(body.types))
    if body.colors is not None:
        changes.append((v.AddColors if "colors" in keeps and body.colors else v.SetColors)(body.colors))
    if body.size is not None:
        changes.append(v.SetPT(*body.size))
    return (*changes, *body.traits)


def _body(supertype: str | None, size: Any, colors: Any, words: tuple[v.TypeWord, ...] | None) -> Body:
    need(size or words)
    return Body(size, colors, (*([supertype] if supertype else []), *(words or ())))


def _boost(boost: tuple[v.Amount, v.Amount], count: v.Amount | None) -> Changes:
    return (v.ModifyPT(*(boost if count is None else (times(part, count) for part in boost))),)


def _one_of(options: tuple[Changes, ...]) -> Changes:
    return (OneOf(options),)


def _lose(abilities: tuple[tuple[v.Ability, ...], ...], for_good: bool = False) -> Changes:
    return (v.Lose(tuple(chain.from_iterable(abilities)), for_good),)


def _cant_have(
    lost: tuple[tuple[v.Ability, ...], ...], forbidden: tuple[tuple[v.Ability, ...], ...]
) -> Changes:
    need(lost == forbidden)
    return _lose(lost, for_good=True)


def _lose_others(things: tuple[str, ...]) -> Changes:
    return tuple(v.LoseAllAbilities() if each == "abilities" else Sole(each) for each in things)  # type: ignore[arg-type]


def size_of(ref: v.Ref) -> v.SetPT:
    return v.SetPT(v.StatOf(v.Stat.POWER, ref), v.StatOf(v.Stat.TOUGHNESS, ref))


rules(
    "color-words",
    {
        "<colors>": same,
        "colorless": (),
        "all colors": tuple(v.Color),
        "(the [last] chosen|that) color": (v.Chosen(Aspect.COLOR),),
        "the color of (your|their) choice": (v.Chosen(Aspect.COLOR, ASKED),),
        "the color or colors of your choice": (v.Chosen(Aspect.COLOR, ASKED_SEVERAL),),
    },
)
rules("type-word", {"<type>": lambda found: found[0], "<supertype>": same})
rules("type-words", {"<type-word> [<type-words>]": in_order})
series("listed-types", "type-word", "and", alone=False)
rules("plain-body", {"[<supertype> [,]] [<size>] [<color-words>] [<type-words>]": _body})
rules(
    "body",
    {
        "<plain-body>": same,
        "<plain-body> with <traits>": lambda body, traits: replace(body, traits=traits),
        "<plain-body> with <traits> named <name>": lambda body, traits, name: replace(
            body, traits=(*traits, v.SetName(name))
        ),
        "<plain-body> named <name> [with <traits>]": lambda body, name, traits: replace(
            body, traits=(v.SetName(name), *(traits or ()))
        ),
    },
)
rules(
    "identity",
    {
        "[a|an] <body>": same,
        "<plain-body> and <type-words>": lambda body, more: replace(body, types=(*body.types, *more)),
        "(a|an) <listed-types>": lambda words: Body(types=words),
        "<color-words>": lambda colors: Body(colors=colors),
        "(the chosen|that) <chosen-type>": lambda chosen: Body(types=(chosen,)),
        "the chosen <aspect>": lambda aspect: Body(types=(_type_choice(aspect, 0),)),
        "the <aspect> of (your|their) choice": lambda aspect: Body(types=(_type_choice(aspect, ASKED),)),
        "the second chosen type": Body(types=(v.Chosen(Aspect.BASIC_LAND_TYPE, 1),)),
    },
)


def _type_choice(aspect: v.Aspect, slot: int) -> v.Chosen:
    need(aspect in (Aspect.CREATURE_TYPE, Aspect.BASIC_LAND_TYPE, Aspect.LAND_TYPE))
    return v.Chosen(aspect, slot)


rules(
    "in-addition",
    {
        "in addition to (its|their|his|her) other [creature|land|card] {types}": same,
        "in addition to (its|their) other {colors|colors and "
        "types|types and colors|colors and creature types}": same,
    },
)
rules(
    "base-size",
    {
        "base power and [base] toughness <size>": lambda size: v.SetPT(*size),
        "[base] power and [base] toughness [are] each equal to <amount>": lambda amount: v.SetPT(
            amount, amount
        ),
        "base power <number>": lambda power: v.SetPT(power, None),
        "base toughness <number>": lambda toughness: v.SetPT(None, toughness),
        "base power equal to <amount>": lambda power: v.SetPT(power, None),
        "base toughness equal to <amount>": lambda toughness: v.SetPT(None, toughness),
        "base power and toughness equal to <its> power and toughness": lambda ref: size_of(ref),
        "power equal to <amount> and toughness equal to <amount>": v.SetPT,
    },
)
rules("abilities", {"<keywords>": same, "<quotation>": lambda sealed: (sealed,)})
rules(
    "lost-abilities",
    {
        "<abilities>": same,
        "<keyword-name>": lambda name: (v.Keyword(name),),
        "all landwalk abilities": (v.Keyword("landwalk"),),
    },
)
series("every-lost-ability", "lost-abilities", "and")
rules(
    "trait",
    {
        "<abilities>": lambda abilities: (v.Grant(abilities),),
        "<base-size>": lambda change: (change,),
        "all creature types": (v.AddTypes((Family.CREATURE,)),),
        "all basic land types": (v.AddTypes((Family.BASIC_LAND,)),),
        "all {activated|triggered|loyalty} abilities of [all|each] <set>": lambda kind, ref: (
            v.GrantAbilitiesOf(ref, kind),
        ),
        "no abilities": (v.LoseAllAbilities(),),
        "all activated and triggered abilities of [all|each] <set>": lambda ref: (
            v.GrantAbilitiesOf(ref),
            v.GrantAbilitiesOf(ref, "triggered"),
        ),
        "{flashback|embalm|encore|scavenge|escape|replicate|unearth|blitz|emerge|madness|ninjutsu} "
        "<cost-follows>": lambda name, _: (v.Grant((v.Keyword(name),)),),
        "the {activated|loyalty} abilities of <object>": lambda kind, ref: (v.GrantAbilitiesOf(ref, kind),),
    },
)
series("every-trait", "trait", "and")
series("any-trait", "trait", "or", alone=False)
series("any-lost-ability", "lost-abilities", "or", alone=False)
rules(
    "traits",
    {
        "<every-trait>": flat,
        "[your choice of] <any-trait>": _one_of,
        "protection <from-quality> or <from-quality>": lambda *options: _one_of(
            tuple(
                (v.Grant(tuple(v.Keyword("protection", filter=each) for each in option)),)
                for option in options
            )
        ),
    },
)
rules("other-thing", {"{abilities|card types|creature types}": same})
series("other-things", "other-thing", "and")
rules("one-boost", {"[an additional] <boost> [<for-each>]": _boost})
rules("is", {"(is|are|become/s) [also|each]": None, "also (is|are|become/s)": None})
rules(
    "change",
    {
        "[also] get/s <one-boost> [and <one-boost>]": run_together,
        "get/s [your choice of] <one-boost> or <one-boost>": lambda *options: _one_of(options),
        "[also|both] (gain/s|has|have) <traits>": same,
        "lose/s all abilities": (v.LoseAllAbilities(),),
        "lose/s all abilities except mana abilities": (v.LoseAllAbilities(except_mana=True),),
        "lose/s all other <other-things>": _lose_others,
        "lose/s all creature types": (v.RemoveTypes((Family.CREATURE,)),),
        "lose/s all land types": (v.RemoveTypes((Family.LAND,)),),
        "lose/s all land types and abilities": (v.RemoveTypes((Family.LAND,)), v.LoseAllAbilities()),
        "lose/s <every-lost-ability> and can't have [or "
        "gain] (<every-lost-ability>|<any-lost-ability>)": _cant_have,
        "lose/s <every-lost-ability>": _lose,
        "lose/s [your choice of] <any-lost-ability>": lambda options: _one_of(
            tuple(_lose((each,)) for each in options)
        ),
        "<is> (every creature type|all creature types)": lambda _: (v.AddTypes((Family.CREATURE,)),),
        "<is> every basic land type <in-addition>": lambda *_: (v.AddTypes((Family.BASIC_LAND,)),),
        "<is> every land type [<in-addition>]": lambda *_: (v.AddTypes((Family.LAND,)),),
        "<is> <identity> [<in-addition>]": lambda _, body, keeps: _becomes(body, keeps),
        "<is> <identity> <in-addition> with <traits>": lambda _, body, keeps, traits: (
            *_becomes(body, keeps),
            *traits,
        ),
        "<is> <identity> that (is|are) still [a|an] <type>": lambda _, body, __: keeping_types(
            _becomes(body, None)
        ),
        "(is|are) (not|no longer) [a|an] <type-words>": lambda words: (v.RemoveTypes(words),),
        "has the full text of <object> and has the text <quotation>": lambda ref, text: (
            v.FullText(ref, (text,)),
        ),
        "(is|are) named <name>": lambda name: (v.SetName(name),),
        "<rule-change>": same,
        "become/s [your choice of] <any-identity>": lambda bodies: _one_of(
            tuple(_becomes(body, None) for body in bodies)
        ),
        "<is> <identity> that is no longer (a|an) <type-words>": lambda _, body, words: (
            *_becomes(body, None),
            v.RemoveTypes(words),
        ),
        "has the chosen creature type <in-addition>": lambda _: (
            v.AddTypes((v.Chosen(Aspect.CREATURE_TYPE),)),
        ),
        "<is> every non basic land type": lambda _: (
            v.AddTypes(tuple(sorted(v.LAND_TYPES - set(v.BASIC_LAND_TYPES)))),
        ),
        "lose/s this ability": (v.LoseThisAbility(),),
    },
)
series("changes", "change", "and")


series("any-identity", "identity", "or", alone=False)
