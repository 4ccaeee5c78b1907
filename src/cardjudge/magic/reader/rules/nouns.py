"""Descriptions of objects: "nontoken artifact or creature you control with mana value 3 or less"."""

from dataclasses import dataclass, replace
from typing import Final

from cardjudge.kernel.grammar import idiom, longest, need, refuse, same
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import in_order, rules, series
from cardjudge.magic.reader.mentions import Pronoun

Zone = v.Zone
PERMANENT: Final = v.Has(v.Status.PERMANENT)
TOKEN: Final = v.Has(v.Status.TOKEN)
OUTLAW: Final = v.any_of("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")


@dataclass(frozen=True)
class Noun:
    tests: tuple[v.Predicate, ...] = ()
    zone: v.Zone | None = Zone.BATTLEFIELD
    """None for a card whose zone has not been said."""
    plural: bool | None = False
    """None if the words do not show it, as with "Merfolk"."""
    words: frozenset[str] = frozenset()

    @property
    def filter(self) -> v.Predicate:
        return v.all_of(*self.tests)

    @property
    def filter_or_none(self) -> v.Predicate | None:
        return self.filter if self.tests else None

    def also(self, *tests: v.Predicate) -> "Noun":
        return replace(self, tests=(*self.tests, *tests))

    def other(self, at: int) -> "Noun":
        return self.also(v.Not(v.Among(Pronoun("other", at, self.words))))

    def each(self) -> v.Each:
        return v.Each(self.filter_or_none, self.zone or refuse())


@dataclass(frozen=True)
class _Kind:
    """Adjectives and type words, up to but not including "card", "spell" or "permanent"."""

    adjectives: tuple[v.Predicate, ...]
    types: tuple[str, ...]
    plural: bool | None


@dataclass(frozen=True)
class Where:
    zone: v.Zone
    owner: v.Ref | None = None
    test: v.Predicate | None = None

    def place(self, noun: Noun) -> Noun:
        need(noun.zone is None)
        noun = noun.also(self.test) if self.test else noun
        return replace(noun.also(*([v.OwnedBy(self.owner)] if self.owner else [])), zone=self.zone)


def singular(noun: Noun) -> Noun:
    need(not noun.plural)
    return replace(noun, plural=False)


def plural(noun: Noun) -> Noun:
    need(noun.plural is not False)
    return replace(noun, plural=True)


def words_for(types: tuple[str, ...]) -> frozenset[str]:
    """The nouns that "that ..." could use for something with these type words."""
    holders = [v.holders_of(word) - {"Kindred"} for word in types if word not in v.NOT_SUBTYPES]
    return frozenset(types).union(*holders) - set(v.SUPERTYPES)


def _types(first: tuple[str, bool | None], rest: _Kind | None) -> _Kind:
    word, is_plural = first
    if rest is None:
        return _Kind((), (word,), is_plural)
    need(not is_plural)
    return replace(rest, types=(word, *rest.types))


def _alternatives(kinds: tuple[_Kind, ...]) -> Noun:
    """ "Legendary Elf or Warrior creature": the first's adjectives and the last's type serve for all."""
    first, last = kinds[0], kinds[-1]
    shared: list[v.Predicate] = []
    if len(kinds) > 1:
        if first.adjectives and first.types and not any(each.adjectives for each in kinds[1:]):
            basic_land = first.adjectives == (v.Is("Basic"),) and not set(last.types) & set(
                v.BASIC_LAND_TYPES
            )
            # In "enchanted creature or enchantment creature", sharing would leave the second with no use.
            narrower = any(set(first.types) < set(each.types) for each in kinds[1:])
            if not basic_land and not narrower:
                shared += first.adjectives
                kinds = (replace(first, adjectives=()), *kinds[1:])
        if len(last.types) > 1 and all(not set(each.types) & v.NOT_SUBTYPES for each in kinds[:-1]):
            need(last.types[0] not in v.NOT_SUBTYPES or all(not each.types for each in kinds[:-1]))
            shared.append(v.Is(last.types[-1]))
            kinds = (*kinds[:-1], replace(last, types=last.types[:-1]))
        elif len(last.types) > 1:
            need(len(first.types) > 1 or last.types[0] not in v.NOT_SUBTYPES or "Creature" in first.types)
        elif last.adjectives and last.types and not any(each.types for each in kinds[:-1]):
            shared.append(v.Is(last.types[0]))
            kinds = (*kinds[:-1], replace(last, types=()))
    options = v.any_of(*(v.all_of(*each.adjectives, *each.types) for each in kinds))
    types = tuple(word for each in (first, *kinds, last) for word in each.types)
    return Noun((*shared, options), plural=last.plural, words=words_for(types))


def _typed(kinds: tuple[_Kind, ...]) -> Noun:
    need(all(each.types for each in kinds) and not {"Instant", "Sorcery"} & set(kinds[0].types))
    need(len({each.plural for each in kinds} - {None}) < 2)
    return _alternatives(kinds)


def _headed(kinds: tuple[_Kind, ...] | None, head: Noun) -> Noun:
    if kinds is None:
        return head
    need(not any(each.plural for each in kinds))
    noun = _alternatives(kinds)
    return replace(head.also(*noun.tests), words=head.words | noun.words)


def _head(word: str) -> Noun:
    is_plural = word.endswith("s")
    return {
        "permanent": Noun(plural=is_plural),
        "card": Noun((), None, is_plural, frozenset({"card"})),
        "permanent card": Noun((PERMANENT,), None, is_plural, frozenset({"card"})),
        "spell": Noun((), Zone.STACK, is_plural, frozenset({"spell"})),
        "permanent spell": Noun((PERMANENT,), Zone.STACK, is_plural, frozenset({"spell"})),
        "token": Noun((TOKEN,), plural=is_plural, words=frozenset({"token"})),
        "source": Noun((), Zone.ANYWHERE, is_plural),
        "commander": Noun((v.Has(v.Status.COMMANDER),), plural=is_plural, words=frozenset({"Creature"})),
        "outlaw": Noun((OUTLAW,), plural=is_plural, words=frozenset({"Creature"})),
    }[word.removesuffix("s")]


def either(nouns: tuple[Noun, ...]) -> Noun:
    """Any of several whole descriptions. Spells and permanents may be mixed."""
    if len(nouns) == 1:
        return nouns[0]
    zones = {noun.zone for noun in nouns}
    if len(zones) > 1:
        nouns = tuple(_with_zone_as_test(noun) for noun in nouns)
    words = frozenset().union(*(noun.words for noun in nouns))
    zone = zones.pop() if len(zones) == 1 else Zone.ANYWHERE
    return Noun((v.any_of(*(noun.filter for noun in nouns)),), zone, nouns[-1].plural, words)


def _with_zone_as_test(noun: Noun) -> Noun:
    return noun.also(v.InZone(noun.zone or refuse()))


def _qualified(noun: Noun, qualifiers: tuple[v.Predicate | Where, ...] | None) -> Noun:
    for qualifier in qualifiers or ():
        if qualifier == Where(Zone.BATTLEFIELD):
            need(noun.zone == Zone.BATTLEFIELD)
        elif isinstance(qualifier, Where):
            noun = qualifier.place(noun)
        else:
            # 122.2: in "exile a card from your graveyard with a counter on it", the card has none yet.
            need(noun.zone != Zone.GRAVEYARD or not isinstance(qualifier, v.HasCounter))
            noun = _for_creatures_only(noun, qualifier) or noun.also(qualifier)
    return noun


def _for_creatures_only(noun: Noun, qualifier: v.Predicate) -> Noun | None:
    """In "artifact, enchantment, or creature with flying", only the creature needs flying."""
    options = next((test for test in noun.tests if isinstance(test, v.AnyOf)), None)
    if options is None or not {"Artifact", "Enchantment", "Land", "Planeswalker"} & set(walk(options)):
        return None
    parts = list(walk(qualifier))
    if not any(isinstance(each, v.HasKeyword) or each in (v.Stat.POWER, v.Stat.TOUGHNESS) for each in parts):
        return None
    need(options.tests[-1] == v.CREATURE)
    narrowed = v.any_of(*options.tests[:-1], v.all_of(v.CREATURE, qualifier))
    return replace(noun, tests=tuple(narrowed if test is options else test for test in noun.tests))


def happened_to_it(on: v.On, **parties: v.Predicate | str) -> v.Predicate:
    return v.Compare(v.Happened(v.Event(on, v.Among(v.Candidate()), **parties)), ">=", 1)  # type: ignore[arg-type]


def permanents(noun: Noun) -> v.Each:
    need(noun.zone == v.Zone.BATTLEFIELD)
    return noun.each()


def _or_another(*nouns: Noun) -> Noun:
    """ "A Plains or an Island you control" would leave open which of them the last words are about."""
    need(len({v.YOURS in noun.tests for noun in nouns}) == 1 and len({noun.zone for noun in nouns}) == 1)
    return either(nouns)


rules(
    "state",
    {
        "<color>": v.Is,
        "<supertype>": v.Is,
        "{tapped|attacking|blocking|blocked|unblocked|enchanted|equipped|modified|transformed|paired}": (
            lambda word: v.Has(v.Status(word))
        ),
        "{colorless|monocolored|multicolored|historic|face-down}": lambda word: v.Has(v.Status(word)),
        "untapped": v.Not(v.Has(v.Status.TAPPED)),
        "face-up": v.Not(v.Has(v.Status.FACE_DOWN)),
        "{monstrous|renowned|saddled|suspected|prepared}": v.Marked,
        "non <state>": v.Not,
        "non <type>": lambda word: v.non(word[0]),
        "non token": v.Not(TOKEN),
        "non outlaw": v.Not(OUTLAW),
        "non commander": v.Not(v.Has(v.Status.COMMANDER)),
        "kicked": v.Has(v.Status.KICKED),
    },
)
series("any-state", "state", "(or|and/or)")
rules(
    "adjective",
    {
        "<any-state>": lambda states: v.any_of(*states),
        "token": TOKEN,
        "commander": v.Has(v.Status.COMMANDER),
        "outlaw": OUTLAW,
        "<size>": lambda size: v.all_of(
            v.With(v.Stat.POWER, "==", size[0]), v.With(v.Stat.TOUGHNESS, "==", size[1])
        ),
    },
)
rules(
    "adjectives",
    {
        # "Blue, black, or red" is one adjective.
        "<adjective> [[,] <adjectives>]": longest(in_order)
    },
)
rules("types", {"<type> [<types>]": _types})
rules(
    "kind",
    {
        "[<adjectives>] <types>": lambda adjectives, kind: replace(kind, adjectives=adjectives or ()),
        "<adjectives>": lambda adjectives: _Kind(adjectives, (), False),
    },
)
series("any-kind", "kind", "(or|and/or)", fewest=True)
series("every-kind", "kind", "and", alone=False)
rules(
    "head",
    {
        "{permanent/s|card/s|permanent card/s|spell/s|permanent "
        "spell/s|token/s|source/s|commander/s|outlaw/s}": _head
    },
)
rules(
    "simple-noun",
    {
        "[<any-kind>] <head>": _headed,
        "<any-kind>": _typed,
        "<every-kind> <head>": _headed,
        "<every-kind>": _typed,
    },
)
series("any-simple-noun", "simple-noun", "(or|and/or)", alone=False)
series("every-simple-noun", "simple-noun", "and", alone=False)
rules(
    "noun",
    {
        # "Tapped artifacts or creatures" are one noun, so that both are tapped.
        "<simple-noun> [<qualifiers>]": idiom(_qualified),
        "<any-simple-noun> [<qualifiers>]": lambda nouns, more: _qualified(either(nouns), more),
        "<every-simple-noun> [<qualifiers>]": lambda nouns, more: _qualified(
            either(tuple(map(plural, nouns))), more
        ),
        "<simple-noun> (or|and/or) other "
        "<here> <simple-noun> [<qualifiers>]": lambda first, at, second, more: _qualified(
            either((first, second.other(at))), more
        ),
        "<simple-noun> <qualifiers> "
        "(or|and/or) <simple-noun> <qualifiers>": lambda first, its, second, more: either(
            (_qualified(first, its), _qualified(second, more))
        ),
        "other <here> <noun>": lambda at, noun: noun.other(at),
    },
)
rules("one-noun", {"<noun>": singular})
rules("nouns", {"<noun>": plural})
rules(
    "a-noun",
    {
        "(a|an) <one-noun>": same,
        "another <here> <one-noun>": lambda at, noun: noun.other(at),
        "(a|an) <one-noun> or <a-noun>": _or_another,
        "another <here> <one-noun> or <a-noun>": lambda at, first, second: _or_another(
            first.other(at), second
        ),
        "(a|an) <one-noun> , <a-noun> , or <a-noun>": _or_another,
    },
)


rules(
    "qualifiers",
    {
        # A qualifier belongs to the nearest noun that can take it: "enchanted by Auras you control".
        "<qualifier> [<qualifiers>]": longest(in_order)
    },
)
