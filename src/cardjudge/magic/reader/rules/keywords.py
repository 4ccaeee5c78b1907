"""Keyword abilities (702), with their costs, numbers and qualities. What they do is the engine's business."""

from typing import Final

from cardjudge.kernel.grammar import Found, Noted, need, refuse, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.finishing import with_x
from cardjudge.magic.reader.grammar import Parser, primitive, rules, run_together, series
from cardjudge.magic.reader.mentions import ASKED, Fact
from cardjudge.magic.reader.rules.nouns import Noun


def _names(text: str) -> str:
    return "{" + "|".join(" ".join(name.split()) for name in text.split(",")) + "}"


_PLAIN: Final = _names(
    """
    deathtouch, defender, double strike, first strike, flash, flying, haste, hexproof, indestructible,
    intimidate, lifelink, reach, shroud, trample, vigilance, banding, flanking, phasing, shadow,
    horsemanship, fear, provoke, storm, sunburst, epic, convoke, haunt, split second, delve, gravestorm,
    changeling, conspire, persist, wither, retrace, exalted, cascade, rebound, umbra armor, infect, battle
    cry, living weapon, undying, soulbond, unleash, cipher, evolve, extort, fuse, dethrone, hidden agenda,
    prowess, exploit, menace, devoid, ingest, myriad, skulk, melee, partner, undaunted, improvise,
    aftermath, ascend, assist, jump-start, mentor, riot, demonstrate, daybound, nightbound, decayed,
    training, compleated, enlist, read ahead, ravenous, living metal, bargain, spree, job select, tiered,
    station, increment, paradigm, vanishing, mayhem, hideaway, choose a background, friends forever, doctor
    's companion, for mirrodin !, start your engines !
    """
)
_WITH_COST: Final = _names(
    """
    equip, ward, cumulative upkeep, buyback, cycling, echo, kicker, multikicker, flashback, madness, morph,
    megamorph, entwine, ninjutsu, commander ninjutsu, transmute, replicate, recover, aura swap, fortify,
    transfigure, evoke, prowl, unearth, level up, miracle, overload, scavenge, bestow, outlast, dash, surge,
    emerge, escalate, embalm, eternalize, spectacle, escape, mutate, encore, foretell, disturb, cleave,
    reconfigure, blitz, squad, disguise, plot, freerunning, offspring, harmonize, warp, mayhem,
    web-slinging, sneak, more than meets the eye
    """
)
_WITH_NUMBER: Final = _names(
    """
    rampage, fading, amplify, modular, bushido, soulshift, dredge, bloodthirst, graft, ripple, vanishing,
    absorb, frenzy, poisonous, hideaway, devour, annihilator, tribute, renown, crew, fabricate, afflict,
    afterlife, casualty, toxic, backup, saddle, mobilize, firebending, teamwork
    """
)
_WITH_BOTH: Final = _names("suspend, reinforce, awaken, impending")


def _name(words: str) -> str:
    return words.replace(" 's", "'s").replace(" !", "!")


def _protection(name: str, qualities: tuple[tuple[v.Predicate | None, ...], ...]) -> tuple[v.Keyword, ...]:
    """702.16g: protection from two qualities is two abilities."""
    return tuple(v.Keyword(name, filter=quality) for each in qualities for quality in each)


def _enchant(noun: Noun) -> v.Keyword:
    if noun.zone == v.Zone.BATTLEFIELD:
        return v.Keyword("enchant", filter=noun.filter)
    return v.Keyword("enchant", filter=v.all_of(noun.filter, v.InZone(noun.zone or refuse())))


def _with_suffix(parser: Parser, at: int, suffix: str) -> Found:
    word = parser.words[at]
    stem = word.removesuffix(suffix).capitalize()
    if word.endswith(suffix) and (stem in v.LAND_TYPES or stem in v.CREATURE_TYPES or stem == "Land"):
        yield at + 1, stem


@primitive("walked", ".*walk")
def _walked(parser: Parser, at: int) -> Found:
    return _with_suffix(parser, at, "walk")


@primitive("cycled", ".*cycling")
def _cycled(parser: Parser, at: int) -> Found:
    return _with_suffix(parser, at, "cycling")


def _land_kind(adjective: v.Predicate | None, word: str) -> v.Predicate:
    return v.Is(word) if adjective is None else v.all_of(adjective, word)


def _from_noun(noun: Noun) -> tuple[v.Predicate]:
    if noun.zone == v.Zone.STACK:
        return (v.all_of(noun.filter, v.InZone(v.Zone.STACK)),)
    need(noun.tests)
    return (noun.filter,)


rules("land-adjective", {"<state>": same, "nonbasic": v.non("Basic"), "artifact": v.Is("Artifact")})
rules(
    "keyword-cost",
    {
        "<mana>": lambda mana: (v.PayMana(mana),),
        "(—|-) <costs> [.]": same,
        "<mana> or <mana>": lambda *options: (v.Either(tuple((v.PayMana(each),) for each in options)),),
    },
)
rules(
    "protected-from",
    {
        "<state>": lambda test: (test,),
        "everything": (None,),
        "(all colors|each color)": tuple(map(v.Is, v.Color)),
        "(the [last] chosen|that) color": (v.Is(v.Chosen(v.Aspect.COLOR)),),
        "the color of your choice": (v.Is(v.Chosen(v.Aspect.COLOR, ASKED)),),
        "the card type of your choice": (v.Is(v.Chosen(v.Aspect.CARD_TYPE, ASKED)),),
        "the chosen card type": (v.Is(v.Chosen(v.Aspect.CARD_TYPE)),),
        "the chosen player": (v.ControlledBy(v.Chosen(v.Aspect.PLAYER)),),
        "[each of] your opponents": (v.THEIRS,),
        "instants": (v.Is("Instant"),),
        "sorceries": (v.Is("Sorcery"),),
        "<nouns>": _from_noun,
        "the chosen card name": (v.Named(v.Chosen(v.Aspect.NAME)),),
        "(its colors|each of its colors)": (v.Shares(v.Aspect.COLOR, v.This()),),
        "the colors of permanents you control <context>": lambda context: (
            (v.Shares(v.Aspect.COLOR, v.Each(v.YOURS)),) if "Creature" in context.types else refuse()
        ),
    },
)
rules("from-quality", {"from <protected-from>": same})
series("from-qualities", "from-quality", "and")
rules(
    "keyword",
    {
        f"{_PLAIN}": lambda name: v.Keyword(_name(name)),
        f"{_WITH_COST} <keyword-cost>": v.Keyword,
        f"{_WITH_NUMBER} <number>": lambda name, amount: v.Keyword(name, amount=amount),
        f"{_WITH_BOTH} <number> <keyword-cost>": lambda name, amount, cost: Noted(
            v.Keyword(name, cost, amount), *([Fact("x")] if amount == v.X() else [])
        ),
        "[<land-adjective>] <walked>": lambda adjective, word: v.Keyword(
            "landwalk", filter=_land_kind(adjective, word)
        ),
        "[<land-adjective>] <cycled> <keyword-cost>": lambda adjective, word, cost: v.Keyword(
            "typecycling", cost, filter=_land_kind(adjective, word)
        ),
        "enchant <one-noun>": _enchant,
        "enchant player": v.Keyword("enchant", filter=v.IsPlayer()),
        "enchant opponent": v.Keyword("enchant", filter=v.all_of(v.IsPlayer(), v.Among(v.Opponent()))),
        "equip <one-noun> <keyword-cost>": lambda noun, cost: v.Keyword("equip", cost, filter=noun.filter),
        "splice onto <any-kind-of-spell> <keyword-cost>": lambda test, cost: v.Keyword(
            "splice", cost, filter=test
        ),
        "affinity for <nouns>": lambda noun: v.Keyword("affinity", filter=noun.filter),
        "<type> offering": lambda word: v.Keyword("offering", filter=v.Is(word[0])),
        "champion <a-noun>": lambda noun: v.Keyword("champion", filter=noun.filter),
        "devour <type> <number>": lambda word, amount: v.Keyword(
            "devour", amount=amount, filter=v.Is(word[0])
        ),
        "prototype <mana> (—|-) <size>": lambda mana, size: v.Keyword(
            "prototype", (v.PayMana(mana),), size[0], v.With(v.Stat.TOUGHNESS, "==", size[1])
        ),
        "partner — <anything>": lambda _: v.Keyword("partner"),
        "companion — <anything> .": lambda _: v.Keyword("companion"),
        "gift (a|an) <anything>": lambda _: v.Keyword("gift"),
        "landwalk of the chosen <chosen-type>": lambda chosen: v.Keyword("landwalk", filter=v.Is(chosen)),
        "partner with <name>": lambda name: v.Keyword("partner with", filter=v.Named(name)),
        "enchant creature put onto the battlefield with <self>": lambda _: v.Keyword(
            "enchant", filter=v.all_of(v.CREATURE, v.Among(v.Linked(v.Zone.BATTLEFIELD)))
        ),
        "craft with [<numeral>] <noun> <keyword-cost>": lambda count, noun, cost: v.Keyword(
            "craft", cost, count or 1, noun.filter
        ),
        "craft with one or more [<nouns>] <keyword-cost>": lambda noun, cost: v.Keyword(
            "craft", cost, filter=noun and noun.filter
        ),
    },
)
rules("any-kind-of-spell", {"arcane": v.Is("Arcane"), "instant or sorcery": v.any_of("Instant", "Sorcery")})
rules(
    "keywords",
    {"<keyword>": lambda keyword: (keyword,), "{protection|hexproof} <from-qualities>": _protection},
)
rules(
    "keyword-line",
    {
        "<keywords> [(,|;) <keyword-line>]": run_together,
        "<keywords> . <permissions>": lambda keywords, _: keywords,
        "<keywords> , where x is <amount>": lambda keywords, amount: with_x(keywords, amount),
    },
)
rules(
    "keyword-name",
    {_PLAIN: _name, _WITH_COST: same, _WITH_NUMBER: same, "{protection|landwalk|suspend|enchant}": same},
)
