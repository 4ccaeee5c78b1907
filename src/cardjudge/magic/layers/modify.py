"""What each modification does to one object's characteristics."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

from cardjudge.kernel.tree import rewrite
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.mana import mana_value
from cardjudge.magic.model.scope import Scope
from cardjudge.magic.model.settled_words import FaceDown, Flipped, Merge, Player, TextBox, Values
from cardjudge.magic.model.traits import Held, Name, Traits, from_face, hold, to_face, with_other_half
from cardjudge.magic.vocabulary.keywords import parts_of

W = TypeVar("W", bound=v.Word)
Change: TypeAlias = Callable[[Traits], Traits]

_CARD_TYPES: Final = frozenset(v.CARD_TYPES)
_SPELL_TYPES: Final = frozenset(("Instant", "Sorcery"))
_COLORS: Final = frozenset(v.Color)


class Author(NamedTuple):
    """The effect that makes a change, as the abilities that it gives will remember it."""

    key: Hashable
    origin: Name
    source: int | None = None
    timestamp: int = 0


class WholeText(v.Modification):
    """Layer 3: `FullText`, once it has been read."""

    face: v.Face


def _bonus(amount: v.Amount, scope: Scope) -> int:
    """107.1b: the X of "+X" or "-X" is never below 0. The sign in front of it is a `Times`."""
    if isinstance(amount, v.Times):
        return _bonus(amount.factor, scope) * _bonus(amount.amount, scope)
    value = scope.amount(amount)
    return value if isinstance(amount, int | v.Depending) else max(0, value)


def settle(
    modification: v.Modification, scope: Scope, copiable: Callable[[int], Traits]
) -> v.Modification | None:
    """The modification with every amount, choice and reference read: "what it does" (613.8a).

    None if it can do nothing, as when a colour was never chosen.
    """
    match modification:
        case v.ModifyPT(power, toughness, doubles=True):
            return v.ModifyPT(scope.amount(power), scope.amount(toughness))
        case v.ModifyPT(power, toughness):
            return v.ModifyPT(_bonus(power, scope), _bonus(toughness, scope))
        case v.SetPT(base_power, base_toughness):
            return v.SetPT(
                *(None if each is None else scope.amount(each) for each in (base_power, base_toughness))
            )
        case v.AddTypes(types) | v.SetTypes(types) | v.RemoveTypes(types):
            return type(modification)(scope.words(types))
        case v.SetColors(colors) | v.AddColors(colors):
            chosen = tuple(v.Color(word) for word in scope.words(colors) if word in _COLORS)
            unmade = not chosen and any(isinstance(each, v.Chosen) for each in colors)
            return None if unmade else type(modification)(chosen)
        case v.Control():
            players = scope.players(modification.player)
            return v.Control(Player(players[0])) if players else None
        case v.ChangeWord(old, new):
            words = scope.words((old, new))
            return v.ChangeWord(*words) if len(words) == 2 else None
        case v.SetName():
            return next(map(v.SetName, scope.words((modification.name,))), None)
        case v.Grant():
            return v.Grant(tuple(_settle_keyword(each, scope) for each in modification.abilities))
        case v.LoseThisAbility():
            return None if scope.context.ability is None else v.Lose((scope.context.ability,))
        case v.GrantAbilitiesOf():
            found = (held for each in scope.refs(modification.of) for held in scope.traits[each].abilities)
            return v.Grant(tuple(held.ability for held in found if _is_kind(held, modification)))
        case v.FullText():
            for original in scope.refs(modification.of):
                plus = v.Grant(modification.plus)
                return WholeText(to_face(with_exceptions(copiable(original), (plus,))))
            return None
        case v.CopyOfChosen():
            noted = scope.state.objects[scope.context.source].chosen_values
            return None if noted is None else Values(noted)
        case v.BecomeCopy():
            return _settle_copy(modification, scope, copiable)
        case v.Rule(law, test, amount, detail):
            return v.Rule(law, test, None if amount is None else scope.amount(amount), detail)
    return modification


def _settle_keyword(ability: v.Ability, scope: Scope) -> v.Ability:
    """ "Protection from the chosen colour" means the granting effect's choice, not the receiver's."""
    if not isinstance(ability, v.Keyword) or (ability.filter is None and ability.amount is None):
        return ability

    def fill(node: Any) -> Any:
        if isinstance(node, v.Is) and isinstance(node.quality, v.Chosen):
            return next((v.Is(_word(word)) for word in scope.words((node.quality,))), v.AnyOf(()))
        if isinstance(node, v.Named) and isinstance(node.name, v.Chosen):
            return next(map(v.Named, scope.words((node.name,))), v.AnyOf(()))
        if isinstance(node, v.Chosen) and isinstance(chosen := scope.chosen(node), int):
            return Player(chosen) if node.aspect is v.Aspect.PLAYER else chosen
        return node

    amount = None if ability.amount is None else scope.amount(ability.amount)
    return v.Keyword(ability.name, ability.cost, amount, rewrite(ability.filter, fill))


def _word(word: str) -> str:
    return v.Color(word) if word in _COLORS else word


def _is_kind(held: Held, wanted: v.GrantAbilitiesOf) -> bool:
    ability = held.ability
    if wanted.kind == "keyword":
        return isinstance(ability, v.Keyword) and ability.name in wanted.names
    if isinstance(ability, v.Unread):
        return ability.kind == wanted.kind
    if wanted.kind == "loyalty":
        return isinstance(ability, v.Activated) and any(isinstance(cost, v.Loyalty) for cost in ability.cost)
    kinds = (v.Triggered,) if wanted.kind == "triggered" else (v.Activated, v.ManaAbility)
    return any(isinstance(part, kinds) for part in held.parts)


def _settle_copy(copy: v.BecomeCopy, scope: Scope, copiable: Callable[[int], Traits]) -> Values | None:
    originals = scope.refs(copy.of)
    if not originals:
        return None
    exceptions = [each for part in copy.exceptions if (each := settle(part, scope, copiable))]
    own = copiable(scope.context.source if scope.affected is None else scope.affected)
    if copy.keep_ability and scope.context.ability is not None:  # 707.9a
        exceptions.append(v.Grant((scope.context.ability,)))
    if copy.keep_others:
        others = (held.ability for held in own.abilities if held.ability != scope.context.ability)
        exceptions.append(v.Grant(tuple(others)))
    if copy.keep_color:  # 707.9c
        exceptions.append(v.SetColors(to_face(own).colors))
    values = with_exceptions(copiable(originals[0]), exceptions)
    if copy.keep_name:
        half = values.other_half and replace(values.other_half, name=own.name.en, name_ja=own.name.ja)
        values = values._replace(name=own.name, other_half=half)
    return Values(to_face(values))


def with_exceptions(traits: Traits, exceptions: Sequence[v.Modification]) -> Traits:
    """Copiable values, changed as part of the copying (707.9)."""
    if traits.other_half is not None:
        half = with_exceptions(from_face(traits.other_half, traits.controller), exceptions)
        traits = traits._replace(other_half=to_face(half))
    for exception in exceptions:
        if isinstance(exception, v.SetPT | v.SetColors | v.SetTypes):  # 707.9d
            kinds = (v.AddTypes, v.SetTypes) if isinstance(exception, v.SetTypes) else type(exception)
            defining = {
                held.key
                for held, defines in traits.having(v.Defines)
                if any(isinstance(each, kinds) for each in defines.modifications)
            }
            traits = traits._replace(
                abilities=tuple(each for each in traits.abilities if each.key not in defining)
            )
        traits = change_of(exception, Author(exception, traits.name))(traits)
    return traits


def change_of(modification: v.Modification, author: Author) -> Change:
    """A settled modification as a function. It returns the very same traits if it changes nothing."""
    match modification:
        case v.ModifyPT(int(power), int(toughness)):
            return lambda old: _sized(old, (old.power or 0) + power, (old.toughness or 0) + toughness)
        case v.SetPT(new_power, new_toughness):
            return lambda old: _sized(
                old,
                new_power if isinstance(new_power, int) else old.power,
                new_toughness if isinstance(new_toughness, int) else old.toughness,
            )
        case v.SwitchPT():
            return lambda old: _sized(old, old.toughness, old.power)
        case v.AddTypes() | v.SetTypes() | v.RemoveTypes():
            return _type_change(modification)
        case v.SetColors() | v.AddColors():
            colors = frozenset(each for each in modification.colors if isinstance(each, str))
            if isinstance(modification, v.SetColors):
                return lambda old: old if old.colors == colors else old._replace(colors=colors)
            return lambda old: old if old.colors >= colors else old._replace(colors=old.colors | colors)
        case v.Grant():
            granted = hold(modification.abilities, author.key, author.origin, author.source, author.timestamp)
            return lambda old: old._replace(abilities=old.abilities + granted) if granted else old
        case v.LoseAllAbilities(except_mana):
            return lambda old: keeping(
                old, lambda held: except_mana and isinstance(held.ability, v.ManaAbility)
            )
        case v.Lose(lost):
            return lambda old: keeping(old, lambda held: not is_among(held.ability, lost))
        case v.Control(Player(player)):
            return lambda old: old if old.controller == player else old._replace(controller=player)
        case v.ChangeWord(str(word), str(replacement)):
            return lambda old: _reworded(old, word, replacement)
        case v.NoManaCost():
            return lambda old: old._replace(mana_cost="", mana_value=0)
        case v.SetName(str(name)):
            return lambda old: old._replace(name=Name(name))
        case Values(face) | FaceDown(face) | WholeText(face):
            return lambda old: from_face(face, old.controller, author.key, author.timestamp)
        case Flipped():
            return lambda old: with_other_half(old, author.key)
        case TextBox(origin, text):
            return lambda old: old._replace(abilities=hold(text, author.key, origin, None, author.timestamp))
        case Merge(face, over):
            return lambda old: _merged(
                old, from_face(face, old.controller, author.key, author.timestamp), over
            )
        case Prototype(cost, colors_, size):
            return lambda old: old._replace(
                mana_cost=cost,
                mana_value=mana_value(cost),
                colors=frozenset(colors_),
                power=size[0],
                toughness=size[1],
            )
    return lambda old: old


class Prototype(v.Modification):
    """Layer 1a: the cost, colours and size of a spell cast as a prototype (718.3b)."""

    mana_cost: str
    colors: tuple[v.Color, ...]
    size: tuple[int, int]


def _sized(old: Traits, power: int | None, toughness: int | None) -> Traits:
    return Traits(*old[:6], power, toughness, *old[8:])  # much faster than _replace, on the busiest path


def _merged(old: Traits, card: Traits, over: bool) -> Traits:
    top, bottom = (card, old) if over else (old, card)
    merged = top._replace(abilities=top.abilities + bottom.abilities)
    if top.other_half or bottom.other_half:  # 730.2h
        halves = (with_other_half(each)._replace(other_half=None) for each in (old, card))
        return merged._replace(other_half=to_face(_merged(next(halves), next(halves), over)))
    return merged


def keeping(old: Traits, keep: Callable[[Held], bool]) -> Traits:
    kept = tuple(filter(keep, old.abilities))
    return old if len(kept) == len(old.abilities) else old._replace(abilities=kept)


def is_among(ability: v.Ability, named: tuple[v.Ability, ...]) -> bool:
    return ability in named or (isinstance(ability, v.Keyword) and v.Keyword(ability.name) in named)


def type_words_of(modification: v.AddTypes | v.SetTypes | v.RemoveTypes) -> frozenset[str]:
    words = (word for word in modification.types if isinstance(word, str))
    return frozenset(each for word in words for each in v.FAMILIES.get(word, (word,)))


def _type_change(modification: v.AddTypes | v.SetTypes | v.RemoveTypes) -> Change:
    words = type_words_of(modification)
    kind: type = type(modification)
    wipes_text = kind is v.SetTypes and not words.isdisjoint(v.BASIC_LAND_TYPES)

    def change(old: Traits) -> Traits:
        types = _retyped(old.types, kind, words)
        if (
            wipes_text and "Land" in types and old.abilities
        ):  # 305.7. Granted abilities come later, in layer 6.
            return old._replace(types=types, abilities=())
        return old if types == old.types else Traits(old[0], old[1], old[2], types, *old[4:])

    return change


@lru_cache(maxsize=16384)
def _retyped(old: frozenset[str], kind: type, words: frozenset[str]) -> frozenset[str]:
    if kind is v.RemoveTypes:
        types = old - words
    elif kind is v.SetTypes:  # 205.1a
        replaced = {v.holders_of(word) for word in words - v.NOT_SUBTYPES}
        types = frozenset(
            word for word in old if word in v.NOT_SUBTYPES or v.holders_of(word) not in replaced
        )
        if words & _CARD_TYPES:
            types -= _CARD_TYPES - _SPELL_TYPES
        types |= words
    else:
        types = old | words
    # 205.1a, 205.3d: a subtype needs a card type to belong to.
    doubtful = (types if old & _CARD_TYPES - types else types - old) - v.NOT_SUBTYPES
    return types - {word for word in doubtful if v.holders_of(word).isdisjoint(types)}


def _reworded(old: Traits, word: str, replacement: str) -> Traits:
    """612.2: in the rules text and the type line. The name, the colour and mana symbols stay."""
    abilities = []
    for held in old.abilities:
        ability = reword(held.ability, word, replacement)
        abilities.append(held._replace(ability=ability, parts=parts_of(ability)))
    types = old.types - {word} | {replacement} if word in old.types else old.types
    return old._replace(types=types, abilities=tuple(abilities))


@lru_cache(maxsize=1024)
def reword(tree: W, word: str, replacement: str) -> W:
    def swapped(words: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(_word(replacement) if each == word else each for each in words)

    def change(node: Any) -> Any:
        if isinstance(node, v.Color):
            return swapped((node,))[0]
        if isinstance(node, v.Is):
            return v.Is(*swapped((node.quality,)))
        if isinstance(node, v.AddTypes | v.SetTypes | v.RemoveTypes):
            return type(node)(swapped(node.types))
        if isinstance(node, v.Rule) and node.law is v.Law.LANDWALK_IGNORED and node.detail == word:
            return v.Rule(node.law, node.filter, node.amount, replacement)
        if isinstance(node, v.Act) and node.detail == word:  # the type that is amassed
            return replace(node, detail=replacement)
        if isinstance(node, v.Face):  # a token that the text defines (612.2a)
            return v.Face(node.name, node.mana_cost, swapped(node.types), *node.field_values()[3:])
        return node

    return rewrite(tree, change)
