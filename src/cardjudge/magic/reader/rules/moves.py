"""Moving cards between zones, and looking at them on the way."""

from dataclasses import replace
from typing import Any, TypeAlias

from cardjudge.kernel.grammar import Noted, fallback, idiom, need, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules
from cardjudge.magic.reader.mentions import PLACED, Fact, Group, Mention, Pronoun
from cardjudge.magic.reader.rules.nouns import Noun, Where
from cardjudge.magic.reader.rules.references import Span, mention

Zone = v.Zone
Details: TypeAlias = dict[str, Any]
"""Fields of a `Move`."""


def move(what: v.Ref, details: Details, who: v.Ref | None = None) -> Noted:
    to = details["to"]
    if to == Zone.BATTLEFIELD and "controller" not in details:
        details = details | {"controller": who}  # 110.2a
    moved = v.Result("moved")
    notes = [Mention(moved, was=what, gone=to != Zone.BATTLEFIELD), Fact("amount", v.Count(moved))]
    return Noted((v.Move(what, **details),), *notes, *([Fact("exiled", what)] if to == Zone.EXILE else []))


def _exile(what: v.Ref, details: Details | None) -> Noted:
    need("time" not in dict((details or {}).get("counters", ())))  # suspend is not run, and would then matter
    return move(what, {"to": Zone.EXILE} | (details or {}))


def _merged(first: Details, rest: Details | None) -> Details:
    need(not first.keys() & (rest or {}).keys())
    return first | (rest or {})


def _search(who: v.Ref, whose: v.Ref, at: int, counted: tuple[Span, Noun]) -> Noted:
    """Searching only names the cards. The "put" that follows does the picking (701.23b)."""
    (least, most), noun = counted
    need(noun.zone is None and (whose == v.You() or isinstance(whose, Pronoun)))
    found = v.Pick(noun.filter_or_none, Zone.LIBRARY, 0 if noun.tests else least, most, who, slot=PLACED + at)
    if isinstance(whose, Pronoun) and whose.kind == "player":  # "that player's library" is not the searcher's
        found = replace(found, filter=v.all_of(noun.filter, v.OwnedBy(whose)), own=False)
    return Noted((), *mention(found, noun, plural=most != 1).notes)


def _pile(where: Where, at: int) -> Noted:
    need(where.zone != Zone.EXILE)
    cards = Group(where.place(Noun(zone=None)).each(), at)
    return mention(cards, Noun(words=frozenset({"card"})), plural=True)


def _look(manner: str, what: v.Ref) -> v.Script:
    return (v.Reveal(what, "look at" if manner.startswith("look") else "reveal"),)


def _shuffle_in(who: v.Ref, what: v.Ref, owners: str | None) -> v.Script:
    return (v.Move(what, Zone.LIBRARY), v.Shuffle(v.OwnerOf(v.Result("moved")) if owners else who))


def _manifest(word: str, who: v.Ref, what: v.Ref) -> Noted:
    made = Mention(v.Result("moved"), was=what)
    return Noted((v.Manifest(what, word.startswith("cloak"), who),), made)


def _search_widely(who: v.Ref, where: str, at: int, counted: tuple[Span, Noun]) -> Noted:
    (_, most), noun = counted
    need(noun.zone is None)
    zones = v.any_of(
        *(v.InZone(zone) for zone in (Zone.LIBRARY, Zone.GRAVEYARD, Zone.HAND) if zone in f"library {where}")
    )
    found = v.Pick(v.all_of(noun.filter, zones), Zone.ELSEWHERE, 0, most, who, slot=PLACED + at)
    return Noted((), *mention(found, noun, plural=most != 1).notes)


def _dig(whose: v.Ref, at: int, noun: Noun) -> Noted:
    """ "Those cards" are all that were turned up, and "that card" is the last of them."""
    need(noun.zone is None)
    cards = Group(v.Top(v.Depth(noun.filter, whose), whose), at)
    found = v.Only(cards, noun.filter)
    notes = (
        Mention(cards, plural=True, noun=frozenset({"card"}), gone=True),
        Mention(found, noun=noun.words, gone=True),
    )
    return Noted((v.Reveal(cards),), *notes)


rules("owners", {"(its owner|their owners|their owner|his owner|her owner) 's": None})
rules("ones", {"<owners>": same, "(your|their|that player 's)": None})
rules(
    "arrival",
    {
        "tapped": {"tapped": True},
        "attacking": {"attacking": True},
        "transformed": {"transformed": True},
        "face down": {"face_down": True},
        "under <owners> control": idiom(lambda _: {"controller": None}),
        "under <whose> control": lambda who: {"controller": who},
        "attached to <things>": lambda host: {"attached_to": host},
        "with <every-counters> on (it|them|him|her|each of them)": lambda counters: {
            "counters": tuple((kind, count) for count, kind in counters)
        },
    },
    aside=True,
)
rules("arrivals", {"<arrival> [[and] <arrivals>]": _merged})
rules(
    "destination",
    {
        "(to|into) <ones> hand/s": lambda _: {"to": Zone.HAND},
        "(to|into) <ones> graveyard/s": lambda _: {"to": Zone.GRAVEYARD},
        "(to|onto|on) the battlefield [<arrivals>]": lambda details: _merged(
            {"to": Zone.BATTLEFIELD}, details
        ),
        "([back] on top [of <ones> (library|libraries)]|on top of <ones> library in any order)": lambda _: {
            "to": Zone.LIBRARY
        },
        "on the bottom [of <ones> (library|libraries)] [in (any|a random) order]": lambda _: {
            "to": Zone.LIBRARY,
            "bottom": True,
        },
        "back in any order": {"to": Zone.LIBRARY},
    },
)
rules("pile", {"<zone> <here>": _pile})
rules("shown", {"<things>": same, "<pile>": same})
rules(
    "action",
    {
        "(return/s|put/s) <who> <things> <destination>": lambda who, what, details: move(what, details, who),
        "(return/s|put/s) <who> <destination> <things>": lambda who, details, what: move(what, details, who),
        "put/s <who> <things> <destination> "
        "and <object> <destination>": lambda who, what, to, rest, elsewhere: Noted(
            (*move(what, to, who).value, *move(rest, elsewhere, who).value)
        ),
        "exile/s <shown> [<exile-detail>]": _exile,
        "search/es <who> <whose> library for <here> <counted>": _search,
        "{look/s at|reveal/s} <shown>": _look,
        "shuffle/s <who> <shown> into (your|their) library": lambda who, what: _shuffle_in(who, what, None),
        "shuffle/s <who> <things> into {<owners>} (library|libraries)": _shuffle_in,
        "{manifest/s|cloak/s} <who> <things>": _manifest,
        "search <who> your library {and/or graveyard|, hand , and/or "
        "graveyard|, graveyard , and/or hand} for <here> <counted>": _search_widely,
        "{look/s at|reveal/s} <hand-choice> (from|in) (your|their) hand": fallback(_look),
        "reveal/s cards from the top of <whose> library <here> until (you|they) reveal <a-noun>": _dig,
    },
)
rules(
    "exile-detail",
    {
        "until <self> leaves the battlefield": lambda _: {"until_this_leaves": True},
        "face down": {"face_down": True},
        "with <every-counters> on (it|them)": lambda counters: {
            "counters": tuple((kind, n) for n, kind in counters)
        },
    },
)
