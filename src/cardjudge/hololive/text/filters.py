"""Filters, as a kind of card ("blue 1st holomem") and as what is said of one ("is blue")."""

from itertools import zip_longest
from typing import Final, NamedTuple

from cardjudge.hololive.text import groups, terms
from cardjudge.hololive.text.grammar import (
    NOTHING,
    a,
    bounded,
    during,
    leading_on,
    listed,
    negative,
    plural_of,
    verb,
)
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import filters as f
from cardjudge.hololive.vocabulary.base import Filter, Filters
from cardjudge.hololive.vocabulary.groups import Stage, That, Those
from cardjudge.kernel.text import Text


class Sort(NamedTuple):
    """A kind of card, with no article."""

    one: str
    many: str
    ja: str

    def followed_by(self, en: str) -> "Sort":
        return Sort(f"{self.one} {en}", f"{self.many} {en}", self.ja)


class Predicate(NamedTuple):
    verb: str
    """`be` or `have`."""
    rest: str
    ja: str
    denied: bool = False

    def said(self, plural: bool) -> Text:
        if not self.denied:
            return Text(f"{verb(self.verb, plural)} {self.rest}", self.ja)
        denial = (
            f"{verb('be', plural)} not" if self.verb == "be" else f"{'do' if plural else 'does'} not have"
        )
        return Text(f"{denial} {self.rest}", negative(self.ja))


_QUALITIES: Final = {
    "buzz": Predicate("be", "a Buzz holomem", "Buzzホロメンである"),
    "limited": Predicate("be", "LIMITED", "LIMITEDである"),
    "unlimited": Predicate("have", 'the "any number in a deck" Extra', "枚数制限なしのエクストラを持つ"),
    "with_collab_effect": Predicate("have", "a collab effect", "コラボエフェクトを持つ"),
    "one_color": Predicate("be", "of just one colour", "単色である"),
    "resting": Predicate("be", "resting", "お休みしている"),
    "damaged": Predicate("be", "damaged", "HPが減っている"),
    "placed_this_turn": Predicate("be", "new on stage this turn", "このターンにステージに出た"),
    "bloomed_this_turn": Predicate("have", "a Bloom made this turn", "このターンにBloomした"),
}
_ADJECTIVES: Final[dict[Filter, Text]] = {
    f.Is("resting"): Text("resting", "お休みしている"),
    f.Except(f.Is("resting")): Text("active", "お休みしていない"),
    f.Is("damaged"): Text("damaged", "HPが減っている"),
    f.Is("limited"): Text("LIMITED", "LIMITEDの"),
    f.Except(f.Is("limited")): Text("non-LIMITED", "LIMITED以外の"),
    f.Except(f.Is("buzz")): Text("non-Buzz", "Buzz以外の"),
    f.Except(f.Level(("debut",))): Text("non-Debut", "Debut以外の"),
    f.Is("one_color"): Text("single-colour", "単色の"),
}
IS_THIS_CARD: Final = (f.Among(Those("this_card")),)
_OTHER: Final = f.Except(f.Among(That("this")))
_BLOOMED: Final = f.Is("bloomed_this_turn")
_BUZZ: Final = f.Is("buzz")


def sort_of(where: Filters, voice: Voice, head: str = "card", place: Text = NOTHING, owner: str = "") -> Sort:
    """`head` is what they are unless a filter says, and `place` is a position on the stage.

    `owner` (自分の) goes into the Japanese, after the clauses that qualify the noun.
    """
    either = next((each for each in where if isinstance(each, f.Either)), None)
    if either is not None:
        common = tuple(each for each in where if each is not either)
        options = [sort_of((*common, *option), voice, head, place) for option in either.options]
        one = listed(Text(each.one, each.ja) for each in options)
        return Sort(one.en, listed(Text(each.many, "") for each in options).en, f"{owner}［{one.ja}］")
    return _plain_sort(where, voice, head, place, owner)


def _plain_sort(where: Filters, voice: Voice, head: str, place: Text, owner: str) -> Sort:
    left = list(where)
    names, kinds, colors, levels, tags = (
        _take(left, word) for word in (f.Named, f.Kind, f.Colored, f.Level, f.Tagged)
    )
    buzz = Text("Buzz", "Buzz") if _BUZZ in left else NOTHING
    adjectives = [_ADJECTIVES[each] for each in left if each in _ADJECTIVES]
    clauses = [_clause(each, voice) for each in left if each not in _ADJECTIVES and each != _BUZZ]
    if (levels or buzz.ja) and head == "card":
        head = "holomem"
    nouns = names or kinds or [terms.KINDS[head]]
    if names and (kinds or head == "oshi"):
        kind = listed(kinds or [terms.KINDS[head]])
        place = Text(f"{place.en} {kind.en}".lstrip(), f"{place.ja}{kind.ja}")
    marks = [each for each in (listed(colors), listed(levels), buzz) if each.ja]

    en = " ".join(each.en for each in (*adjectives, *marks, listed(tags), place) if each.en)
    if _OTHER in left:
        en = f"other {en}".rstrip()
    many = listed(Text(plural_of(each.en), "") for each in nouns).en
    qualities = [*(each.ja for each in clauses), *([f"{listed(tags).ja}を持つ"] if tags else [])]
    return Sort(
        " ".join(
            filter(None, (en, listed(nouns).en, " and ".join(each.one for each in clauses if each.one)))
        ),
        " ".join(filter(None, (en, many, " and ".join(each.many for each in clauses if each.many)))),
        _qualities([*qualities, *(each.ja for each in adjectives)])
        + owner
        + _noun(place, marks, nouns, bool(names)),
    )


def _qualities(phrases: list[str]) -> str:
    """Two verbs in a row are joined: エールが付いていて#JPを持つ."""
    return "".join(
        f"{leading_on(each)}、" if after and not each.endswith("の") and not after.endswith("の") else each
        for each, after in zip_longest(phrases, phrases[1:], fillvalue="")
    )


def _noun(place: Text, marks: list[Text], nouns: list[Text], named: bool) -> str:
    """センターホロメン and 青ホロメン are single words, but センターの青ホロメン is not."""
    noun = f"［{listed(nouns).ja}］" if len(nouns) > 1 else nouns[0].ja
    before = [each.ja for each in (place, *marks) if each.ja]
    if not before:
        return noun
    joins = not named and len(nouns) == 1 and "か" not in before[-1] and "と" not in before[-1]
    return "の".join(before) + ("" if joins else "の") + noun


def _take(left: list[Filter], word: type[Filter]) -> list[Text]:
    """Remove the first filter of this word, and give the values that it allows."""
    found = next((each for each in left if isinstance(each, word)), None)
    if found is None:
        return []
    left.remove(found)
    return _values(found)


def _values(test: Filter) -> list[Text]:
    match test:
        case f.Named(names):
            return [terms.card_name(each) for each in names]
        case f.Tagged(tags):
            return [terms.tag(each) for each in tags]
        case f.Colored(colors):
            return [terms.COLORS[each] for each in colors]
        case f.Level(levels):
            return [terms.LEVELS[each] for each in levels]
        case f.Kind(kinds):
            return [terms.KINDS[each] for each in kinds]
    return []


def _clause(test: Filter, voice: Voice) -> Sort:
    """A filter as words that follow the English noun, and that precede the Japanese one."""
    match test:
        case f.Except(f.Among(That("this"))):
            return Sort("", "", f"{voice.this.ja}以外の")  # English says "other" before the noun
        case f.BloomedFrom():
            said = predicate(test, voice)
            return Sort(f"that {said.rest}", f"that {said.rest}", during(said.ja, ""))
        case f.Except(f.Among(group)):
            other = groups.whole(group, voice)
            return Sort(f"other than {other.en}", f"other than {other.en}", f"{other.ja}以外の")
        case f.Except(f.Named() | f.Kind() | f.Level() as inner):
            en, ja = listed(_values(inner)).en, listed(_values(inner), "and").ja
            return Sort(f"other than {en}", f"other than {en}", f"{ja}以外の")
        case f.Except(f.Colored() as inner):
            en, ja = listed(_values(inner)).en, listed(_values(inner), "and").ja
            return Sort(f"that is not {en}", f"that are not {en}", f"{ja}以外の")
    if test == _BLOOMED:
        return Sort("that Bloomed this turn", "that Bloomed this turn", predicate(test, voice).ja)
    said = predicate(test, voice)
    ja = during(said.said(False).ja, "")
    if said.verb == "have":
        en = f"{'without' if said.denied else 'with'} {said.rest}"
        return Sort(en, en, ja)
    return Sort(f"that {said.said(False).en}", f"that {said.said(True).en}", ja)


def predicate(test: Filter, voice: Voice) -> Predicate:
    values = listed(_values(test))
    match test:
        case f.Named() | f.Colored():
            return Predicate("be", values.en, f"{values.ja}である")
        case f.Tagged():
            return Predicate("have", values.en, f"{values.ja}を持つ")
        case f.Level() | f.Kind() | f.Either():
            sort = sort_of((test,), voice)
            return Predicate("be", a(sort.one), f"{sort.ja}である")
        case f.NameHas(text):
            return Predicate("have", f'"{text}" in the name', f"カード名に「{text}」を含む")
        case f.Is(quality):
            return _QUALITIES[quality]
        case f.Holds(where, count):
            colored = any(isinstance(each, f.Colored) for each in where)
            sort = sort_of(where, voice, "cheer" if colored else "card")
            if count == 1:
                return Predicate("have", f"{a(sort.one)} attached", f"{sort.ja}が付いている")
            return Predicate(
                "have", f"{count} or more {sort.many} attached", f"{sort.ja}が{count}枚以上付いている"
            )
        case f.Has(stat, op, value):
            name, bound = terms.STATS[stat], bounded(op, value)
            en = f"a {name.en} of {bound.en}" if stat == "baton_cost" else f"{bound.en} {name.en}"
            return Predicate("have", en, f"{name.ja}が{bound.ja}である")
        case f.BloomedFrom(where):
            sort = sort_of(where, voice, "holomem")
            return Predicate("be", f"Bloomed from {a(sort.one)}", f"Bloom元が{sort.ja}である")
        case f.Among(Stage("you", at, ())) if at and not voice.they:
            places = listed(terms.POSITIONS[each] for each in at)
            return Predicate("be", f"in your {places.en} position", f"自分の{places.ja}ポジションにいる")
        case f.Among(group):
            member = groups.whole(group, voice) if isinstance(group, That) else groups.any_one(group, voice)
            return Predicate("be", member.en, f"{member.ja}である")
        case f.Shares(trait, group):
            name, other = terms.TRAITS[trait], groups.any_one(group, voice)
            return Predicate("have", f"the same {name.en} as {other.en}", f"{other.ja}と同じ{name.ja}を持つ")
        case f.OtherColor(group):
            others = groups.whole(group, voice)
            en = f"a colour that {others.en} {verb('lack', others.plural)}"
            return Predicate("have", en, f"{others.ja}にない色を持つ")
        case f.Except(inner):
            said = predicate(inner, voice)
            return said._replace(denied=not said.denied)
    raise TypeError(test)
