"""Single words: numbers, symbols, type words and names."""

import re
from functools import cache
from typing import Final

from cardjudge.kernel.grammar import END, Found, Noted, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import Parser, primitive, rules, series
from cardjudge.magic.reader.mentions import Fact
from cardjudge.magic.reader.tokenizer import PARAGRAPH

_UP_TO_TWENTY = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty
    """
NUMBERS: Final = {word: value for value, word in enumerate(_UP_TO_TWENTY.split())}
NUMBERS.update({"thirty": 30, "forty": 40, "fifty": 50, "ninety-nine": 99})
_IRREGULAR: Final = {
    "Elf": "Elves",
    "Dwarf": "Dwarves",
    "Wolf": "Wolves",
    "Werewolf": "Werewolves",
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Fungus": "Fungi",
    "Homunculus": "Homunculi",
    "Cyclops": "Cyclopes",
    "Hero": "Heroes",
    "Pegasus": "Pegasi",
    "Child": "Children",
    "Locus": "Loci",
}
_UNCHANGING = """
    Merfolk Treefolk Moonfolk Kithkin Kor Myr Eldrazi Samurai Sheep Fish Jellyfish Starfish Elk Kavu Djinn
    Efreet Aurochs Equipment Plains Vedalken Zubera Spawn Aetherborn Spacecraft Astartes Nephilim Ninja
    Thalakos Dauthi Soltari Food Bison Graveborn Squid
    """
_KEYWORD_COUNTERS: Final = ("first strike", "double strike")
_NOT_COUNTER_KINDS = (
    "a an all of that those each the another additional more any no and or x with had has have may"
)


@primitive("legend-rule", '"')
def _legend_rule(parser: Parser, at: int) -> Found:
    if parser.words[at] == '"legend rule"':
        yield at + 1, None


@cache
def _type_words() -> dict[str, tuple[str, bool | None]]:
    """Each spelling of a type word, with the word and whether it is plural (None: it could be either)."""
    subtypes = [v.CREATURE_TYPES, v.LAND_TYPES, v.ARTIFACT_TYPES, v.ENCHANTMENT_TYPES, v.PLANESWALKER_TYPES]
    spellings: dict[str, tuple[str, bool | None]] = {}
    unchanging = _UNCHANGING.split()
    for word in frozenset().union(*subtypes, v.SPELL_TYPES, v.BATTLE_TYPES, v.CARD_TYPES[:9]):
        if word.endswith(("s", "x", "ch", "sh")):
            plural = word + "es"
        else:
            plural = word[:-1] + "ies" if word[-1] == "y" and word[-2] not in "aeiou" else word + "s"
        forms = {
            plural: True,
            _IRREGULAR.get(word, plural): True,
            word: None if word in unchanging else False,
        }
        for form, is_plural in forms.items():
            spellings[form] = (word, is_plural)
            if word in v.CARD_TYPES:
                spellings[form.lower()] = (word, is_plural)
    return spellings


@primitive("type", "[A-Z]|kindred|artifact|enchantment|land|creature|planeswalker|battle|instant|sorcer")
def _type(parser: Parser, at: int) -> Found:
    """A card type or a subtype, as (word, plural). A subtype is known by its capital."""
    for length in (1, 2):
        found = _type_words().get(" ".join(parser.spelled[at : at + length]))
        if found:
            yield at + length, found


@primitive("numeral", "(?i)[0-9]|" + "|".join(NUMBERS))
def _numeral(parser: Parser, at: int) -> Found:
    word = parser.words[at]
    if word in NUMBERS:
        yield at + 1, NUMBERS[word]
    elif re.fullmatch(r"[0-9]{1,5}", word):
        yield at + 1, int(word)


def _part(text: str) -> v.Amount:
    if text[-1] == "x":
        return v.Times(-1, v.X()) if text[0] == "-" else v.X()
    return int(text)


@primitive("size", "[0-9X]")
def _size(parser: Parser, at: int) -> Found:
    if found := re.fullmatch(r"([0-9]{1,4}|x)/([0-9]{1,4}|x)", parser.words[at]):
        yield at + 1, (_part(found[1]), _part(found[2]))


@primitive("boost", "[+-]")
def _boost(parser: Parser, at: int) -> Found:
    if found := re.fullmatch(r"([+-](?:[0-9]{1,4}|x))/([+-](?:[0-9]{1,4}|x))", parser.words[at]):
        yield at + 1, (_part(found[1]), _part(found[2]))


@primitive("loyalty-change", "[-+0]")
def _loyalty_change(parser: Parser, at: int) -> Found:
    if re.fullmatch(r"[+-]([0-9]{1,3}|x)|0", word := parser.words[at]):
        yield at + 1, Noted(_part(word), Fact("x")) if "x" in word else _part(word)


@primitive("mana", "[{]")
def _mana(parser: Parser, at: int) -> Found:
    symbols = parser.words[at].upper()
    if re.fullmatch(r"(\{([0-9]{1,3}|[WUBRGCSX]|[WUBRGC2]/[WUBRGP](/P)?)\})+", symbols):
        yield at + 1, Noted(symbols, Fact("x")) if "X" in symbols else symbols


@primitive("energy", "[{]")
def _energy(parser: Parser, at: int) -> Found:
    if re.fullmatch(r"(\{e\})+", parser.words[at]):
        yield at + 1, parser.words[at].count("e")


@primitive("tap-symbol", "[{]")
def _tap_symbol(parser: Parser, at: int) -> Found:
    if parser.words[at] in ("{t}", "{q}"):
        yield at + 1, v.Tap(symbol=True) if parser.words[at] == "{t}" else v.Untap(symbol=True)


@primitive("counter-kind")
def _counter_kind(parser: Parser, at: int) -> Found:
    """The name of a counter, which must be followed by "counter". Any word can be one (122.1)."""
    for length in (1, 2):
        kind = " ".join(parser.words[at : at + length])
        if parser.words[at + length : at + length + 1] not in (["counter"], ["counters"]):
            continue
        is_word = kind.isalpha() and kind not in NUMBERS and kind not in _NOT_COUNTER_KINDS.split()
        if is_word or kind in _KEYWORD_COUNTERS or re.fullmatch(r"[+-][0-9]/[+-][0-9]", kind):
            yield at + length, kind


@primitive("own-name", "[^a-z]")
def _own_name(parser: Parser, at: int) -> Found:
    """Inside quotation marks, a card's name means the card that gave the ability (201.5a)."""
    for name in parser.context.own_names:
        if parser.spelled[at : at + len(name)] == name:
            yield at + len(name), v.Granter() if parser.context.quoted else v.This()


@primitive("token-name", "[A-Z]")
def _token_name(parser: Parser, at: int) -> Found:
    """In older wording, the quoted ability of a token that has a name calls it by that name."""
    named = re.search(r'tokens? named ([A-Z][\w ]*?)\. (?:It has|They have) [^".]*"', parser.context.text)
    if parser.context.quoted and named:
        name = named[1].split()
        if parser.spelled[at : at + len(name)] == name:
            yield at + len(name), v.This()


@primitive("name", "[^a-z]")
def _name(parser: Parser, at: int) -> Found:
    """A name: this card's, or else the whole of a run of capitalised words."""
    spelled = parser.spelled
    for name in parser.context.own_names[:1]:
        if spelled[at : at + len(name)] == name:
            yield at + len(name), parser.context.name
            return
    end = at
    while spelled[end][:1].isupper():
        end += 1
        for joint in (["'s"], ["of", "the"], ["of"], ["the"], [",", "the"], [","]):
            if spelled[end : end + len(joint)] == joint and spelled[end + len(joint)][:1].isupper():
                end += len(joint)
                break
    if end > at:
        name_as_read = re.sub(r" (?='s\b|,)", "", " ".join(spelled[at:end]))
        # `tokenize` spells a plural's apostrophe as "'s".
        yield (
            end,
            name_as_read if name_as_read in parser.context.text else name_as_read.replace("s's ", "s' "),
        )


@primitive("chosen-type", "type")
def _chosen_type(parser: Parser, at: int) -> Found:
    if parser.words[at] == "type" and parser.context.chosen_type is not None:
        yield at + 1, v.Chosen(parser.context.chosen_type)


@primitive("anything")
def _anything(parser: Parser, at: int) -> Found:
    """The rest of a sentence whose main verb has put all of it out of scope, as "costs less if" does."""
    end = at
    while parser.words[end] not in (".", END, PARAGRAPH, ":") and not parser.words[end].startswith('"'):
        end += 1
    if end > at:
        yield end, None


rules("number", {"<numeral>": same, "x": v.X()})
rules("color", {color.value: color for color in v.Color})
rules("supertype", {word.lower(): word for word in v.SUPERTYPES})
rules("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5})


series("colors", "color", "and")
