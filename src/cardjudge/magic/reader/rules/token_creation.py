"""Creating tokens (111)."""

from dataclasses import replace
from typing import Any

from cardjudge.kernel.grammar import Found, Noted, Refused, need, same
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import Parser, primitive, rules, series
from cardjudge.magic.reader.mentions import Fact, Mention, Quotation, Sealed, Unknown
from cardjudge.magic.reader.rules.changes import Body, Changes
from cardjudge.magic.reader.rules.copies import copy_of
from cardjudge.magic.reader.rules.nouns import words_for
from cardjudge.magic.reader.rules.statics import defining
from cardjudge.magic.vocabulary.tokens import PREDEFINED


@primitive("predefined", "[A-Z]")
def _predefined(parser: Parser, at: int) -> Found:
    for length in (1, 2, 3):
        name = " ".join(parser.spelled[at : at + length])
        if name in PREDEFINED:
            yield at + length, name


def with_traits(face: v.Face, traits: Changes) -> v.Face:
    """A token's abilities are its own, as if printed, so they can define its size (604.3a)."""
    for trait in traits:
        if isinstance(trait, v.Grant):
            face = replace(face, abilities=(*face.abilities, *map(_as_printed, trait.abilities)))
        elif isinstance(trait, v.SetName):
            face = replace(face, name=str(trait.name))
        elif trait == v.SetColors(tuple(v.Color)) and not face.colors:
            face = replace(face, colors=tuple(v.Color))
        elif isinstance(trait, v.SetPT) and face.power is None:
            face = replace(face, power=trait.power, toughness=trait.toughness)
        else:
            raise Refused
    if face.power is None and any(
        isinstance(each, Sealed) and _defines_size(each) for each in face.abilities
    ):
        face = replace(face, power=0, toughness=0)
    return face


def _as_printed(ability: v.Ability) -> v.Ability:
    if not isinstance(ability, Sealed):
        return ability
    need(v.Granter() not in walk(ability.quotation.abilities))
    return Sealed(Quotation(tuple(map(defining, ability.quotation.abilities)), ability.quotation.open_x))


def _defines_size(sealed: Sealed) -> bool:
    return any(isinstance(each, v.Defines) for each in sealed.quotation.abilities)


def _face(body: Body, *extras: Changes | None) -> v.Face:
    colors = body.colors or ()
    need(
        all(isinstance(each, str) for each in (*colors, *body.types)) and set(body.types) & v.PERMANENT_TYPES
    )
    types = sorted(
        map(str, body.types), key=lambda word: (word not in v.SUPERTYPES, word not in v.NOT_SUBTYPES)
    )
    power, toughness = body.size or (None, None)
    face = v.Face("", "", tuple(types), tuple(v.Color(str(each)) for each in colors), power, toughness)
    return with_traits(face, tuple(change for each in extras for change in each or ()))


def _tokens(
    count: v.Amount, state: dict[str, Any] | None, token: v.CreateToken, more: dict[str, Any] | None
) -> Any:
    return replace(token, count=count, **(state or {}), **(more or {}))


def _copy(original: v.Ref, state: dict[str, Any] | None, exceptions: Changes | None) -> v.CreateToken:
    copy = copy_of(original, exceptions)
    need(copy == v.BecomeCopy(original, copy.exceptions))
    return v.CreateToken(original, exceptions=copy.exceptions, **(state or {}))


def _create(who: v.Ref, tokens: tuple[v.CreateToken, ...]) -> Noted:
    script = tuple(replace(each, player=who) for each in tokens)
    (first, *others) = tokens
    if others:  # only the last of them would be remembered
        return Noted(script, Mention(Unknown(), plural=True), Mention(Unknown()))
    types = first.token.types if isinstance(first.token, v.Face) else ("Creature", "Artifact")
    made = Mention(v.Result("created"), plural=first.count != 1, noun=words_for(types) | {"token"})
    return Noted(script, made, Fact("amount", v.Count(v.Result("created"))))


rules(
    "token-state",
    {
        "tapped": {"tapped": True},
        "tapped and attacking": {"tapped": True, "attacking": True},
        "attacking": {"attacking": True},
    },
)
rules(
    "token-detail",
    {
        "that (is|are) <token-state>": same,
        "attached to <things>": lambda host: {"attached_to": host},
        "that (is|are) tapped and attacking that player [{or} a planeswalker they control]": lambda either: {
            "tapped": True,
            "attacking": True,
            "at_player": not either,
        },
    },
)
rules(
    "token-extra",
    {
        "with <traits>": same,
        "named <name>": lambda name: (v.SetName(name),),
        "that is all colors": (v.SetColors(tuple(v.Color)),),
    },
)
rules(
    "token",
    {
        "<predefined> token/s": v.CreateToken,
        "<plain-body> token/s [<token-extra> [<token-extra>]]": lambda *parts: v.CreateToken(_face(*parts)),
        "token/s that (is a copy|are copies|are each a copy) of <original> [and that (is|are) <token-state>] "
        "[[,] except <exceptions>]": _copy,
    },
)
rules(
    "tokens",
    {
        "<count> [<token-state>] <token> [<token-detail>]": _tokens,
        "a number of [<token-state>] <token> equal to <amount>": lambda state, token, count: _tokens(
            count, state, token, None
        ),
        "<name> , a <plain-body> token [<token-extra>]": lambda name, body, extra: v.CreateToken(
            _face(body, extra, (v.SetName(name),))
        ),
    },
)
series("every-tokens", "tokens", "and")
series("any-tokens", "tokens", "or", alone=False)
rules(
    "action",
    {
        "create/s <who> <every-tokens>": _create,
        "create/s <who> [your choice of] <any-tokens>": lambda who, options: (
            v.Either(tuple(_create(who, (each,)).value for each in options), who),
        ),
    },
)
