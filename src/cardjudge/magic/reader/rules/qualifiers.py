"""What can follow a noun ("you control", "with flying"), and what can be said of an object ("is red")."""

from cardjudge.kernel.grammar import Noted, fallback, idiom, need, refuse, same
from cardjudge.kernel.tree import rewrite
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, series
from cardjudge.magic.reader.mentions import ASKED, Mention, Pronoun
from cardjudge.magic.reader.rules.amounts import best
from cardjudge.magic.reader.rules.nouns import Noun, Where, happened_to_it

Zone, Status, Stat, On = v.Zone, v.Status, v.Stat, v.On


def _as_test(noun: Noun) -> v.Predicate:
    """ "Is a creature card" asks about types, wherever the object is."""
    need(noun.zone != Zone.ANYWHERE)
    if noun.zone == Zone.BATTLEFIELD and not noun.tests:
        return v.Has(Status.PERMANENT)
    if noun.zone in (Zone.GRAVEYARD, Zone.EXILE, Zone.HAND, Zone.LIBRARY):
        return v.all_of(noun.filter, v.InZone(noun.zone))
    return noun.filter


def _counters(bound: tuple[v.Op, v.Amount], kind: str | None) -> v.Predicate:
    if bound == (">=", 1):
        return v.HasCounter(kind)
    if bound == ("==", 0):
        return v.Not(v.HasCounter(kind))
    return v.Compare(v.CountersOn(kind, v.Candidate()), *bound)


def extreme(word: str, stat: v.Stat, among: Noun) -> v.Predicate:
    return v.With(stat, "==", best(word, stat, among.each()))


def said_of(ref: v.Ref, test: v.Predicate) -> v.Predicate:
    """The condition that `ref` fits `test`."""
    if isinstance(test, v.Compare) and isinstance(test.left, v.CountersOn):
        return rewrite(test, lambda node: ref if node == v.Candidate() else node)
    return v.Fits(ref, test)


def _wearing(noun: Noun) -> v.Predicate:
    return v.Among(v.Host(noun.each()))


rules(
    "zone",
    {
        "<whose> {graveyard/s|hand/s|library|libraries}": lambda owner, zone: Where(
            Zone(zone.replace("ies", "y").removesuffix("s")), owner
        ),
        "(a graveyard|graveyards|all graveyards|any graveyard|each graveyard)": Where(Zone.GRAVEYARD),
        "exile": Where(Zone.EXILE),
        "(all opponents|your opponents) 's graveyards": Where(Zone.GRAVEYARD, v.Opponent()),
    },
)
rules(
    "stat",
    {
        "{power|toughness|base power|base toughness|mana value}": Stat,
        "{powers|mana values}": lambda word: Stat(word[:-1]),
    },
)
rules(
    "aspect",
    {
        "{color/s|creature type/s|basic land type/s|land type/s|card type/s|name/s|power/s|mana value/s}": (
            lambda words: v.Aspect(words.removesuffix("s"))
        ),
        "kind/s of counter/s": v.Aspect.COUNTER_KIND,
    },
)
rules(
    "bound",
    {
        "<number> or (more|greater)": lambda number: (">=", number),
        "<number> or (less|fewer)": lambda number: ("<=", number),
        "at least <number>": lambda number: (">=", number),
        "exactly <number>": lambda number: ("==", number),
        "(more|greater) than <amount>": lambda amount: (">", amount),
        "(less|fewer) than <amount>": lambda amount: ("<", amount),
        "(less than or equal to|equal to or less than|no more than) <amount>": lambda amount: ("<=", amount),
        "(greater than or equal to|equal to or greater than) <amount>": lambda amount: (">=", amount),
        "equal to <amount>": lambda amount: ("==", amount),
    },
)
rules("value", {"<bound>": same, "<number>": lambda number: ("==", number)})
rules(
    "how-many", {"<bound>": same, "(a|an|any)": (">=", 1), "no": ("==", 0), "<number>": lambda n: (">=", n)}
)
rules(
    "possession",
    {
        "<stat> equal to its <stat>": idiom(
            lambda stat, other: v.With(stat, "==", v.StatOf(other, v.Candidate()))
        ),
        "<keyword-name>": v.HasKeyword,
        "<stat> {greater|less} than its <stat>": idiom(
            lambda stat, word, other: v.With(
                stat, ">" if word == "greater" else "<", v.StatOf(other, v.Candidate())
            )
        ),
        "<stat> <value>": lambda stat, value: v.With(stat, *value),
        "power or toughness <value>": lambda value: v.any_of(
            v.With(Stat.POWER, *value), v.With(Stat.TOUGHNESS, *value)
        ),
        "base power and toughness <size>": lambda size: v.all_of(
            v.With(Stat.BASE_POWER, "==", size[0]), v.With(Stat.BASE_TOUGHNESS, "==", size[1])
        ),
        "<how-many> [<counter-kind>] counter/s on (it|them|him|her)": _counters,
        "[<counter-kind>] counters on (it|them)": lambda kind: v.HasCounter(kind),
        "no abilities": v.Has(Status.VANILLA),
        "the same <aspect> as <object>": v.Shares,
        "(that|the chosen) name": v.Named(v.Chosen(v.Aspect.NAME)),
        "the {greatest|highest|least|lowest} <stat> among <nouns>": extreme,
        "<a-noun> attached to it": _wearing,
        "{lesser|greater} <here> <stat>": lambda word, at, stat: v.With(
            stat,
            "<" if word == "lesser" else ">",
            v.StatOf(stat, Pronoun("other", at, frozenset({"Creature"}))),
        ),
        "{lesser|greater} <stat> than <object>": lambda word, stat, ref: v.With(
            stat, "<" if word == "lesser" else ">", v.StatOf(stat, ref)
        ),
        "greater power or toughness than <object>": lambda ref: v.any_of(
            *(v.With(stat, ">", v.StatOf(stat, ref)) for stat in (Stat.POWER, Stat.TOUGHNESS))
        ),
        "base power or toughness <value>": lambda value: v.any_of(
            v.With(Stat.BASE_POWER, *value), v.With(Stat.BASE_TOUGHNESS, *value)
        ),
        "total power and toughness <value>": lambda value: v.Compare(
            v.Sum((v.StatOf(Stat.POWER, v.Candidate()), v.StatOf(Stat.TOUGHNESS, v.Candidate()))), *value
        ),
        "a {kicker|cycling|disguise} ability": v.HasKeyword,
        "(a morph ability|morph abilities)": v.any_of(
            v.HasKeyword("morph"), v.HasKeyword("megamorph")
        ),  # 702.37b
        "[an] equal or lesser <here> <stat>": lambda at, stat: v.With(
            stat, "<=", v.StatOf(stat, Pronoun("other", at))
        ),
        "<object> 's <stat>": lambda ref, stat: v.With(stat, "==", v.StatOf(stat, ref)),
    },
)
series("any-possession", "possession", "(or|and/or)")
series("every-possession", "possession", "and", alone=False)
rules(
    "possessions",
    {
        "<any-possession>": lambda tests: v.any_of(*tests),
        "<every-possession>": lambda tests: v.all_of(*tests),
    },
)
rules(
    "quality",
    {
        "<state>": same,
        "<a-noun>": _as_test,
        "<nouns>": _as_test,
        "both <color> and <color>": v.all_of,
        "(one or more colors)": idiom(v.Not(v.Has(Status.COLORLESS))),
        "<bound> colors": lambda bound: v.Compare(v.Distinct(v.Aspect.COLOR, v.Candidate()), *bound),
        "all colors": v.all_of(*v.Color),
        "face down": v.Has(Status.FACE_DOWN),
        "face up": v.Not(v.Has(Status.FACE_DOWN)),
        "attacking alone": v.Has(Status.ATTACKING_ALONE),
        "paired with (a|another) creature": v.Has(Status.PAIRED),
        "on the battlefield": v.InZone(Zone.BATTLEFIELD),
        "in your graveyard": v.InZone(Zone.GRAVEYARD),
        "[of] the chosen <chosen-type>": v.Is,
        "[of] the chosen color": v.Is(v.Chosen(v.Aspect.COLOR)),
        "(enchanted|equipped) by (<a-noun>|<nouns>)": _wearing,
        "<relation>": same,
    },
)
series("any-quality", "quality", "(or|and/or)", fewest=True)
rules("qualities", {"<any-quality>": lambda tests: v.any_of(*tests)})
rules(
    "relation",
    {
        "attached to (<object>|<player>)": v.AttachedTo,
        "blocking <object>": lambda ref: v.InCombatWith(ref, "blocking"),
        "blocked by <object>": lambda ref: v.InCombatWith(ref, "blocked by"),
        "blocking or blocked by <object>": v.InCombatWith,
        "named <name>": v.Named,
        "attached to (<a-noun>|<nouns>)": lambda noun: v.AttachedTo(noun.each()),
        "blocking <a-noun>": lambda noun: v.InCombatWith(noun.each(), "blocking"),
        "blocked by <a-noun>": lambda noun: v.InCombatWith(noun.each(), "blocked by"),
        "blocking or blocked by <a-noun>": lambda noun: v.InCombatWith(noun.each()),
        "attacking <player>": v.Attacking,
        "attacking a {battle|planeswalker}": lambda word: v.Attacking(v.Each(v.Is(word.capitalize()))),
    },
)
rules(
    "past",
    {
        "entered this turn": happened_to_it(On.ENTERS),
        "entered under your control this turn": v.all_of(happened_to_it(On.ENTERS), v.YOURS),
        "attacked this turn": happened_to_it(On.ATTACKS),
        "blocked this turn": happened_to_it(On.BLOCKS),
        "attacked or blocked this turn": v.any_of(happened_to_it(On.ATTACKS), happened_to_it(On.BLOCKS)),
        "(didn't attack|has not attacked) this turn": v.Not(happened_to_it(On.ATTACKS)),
        "didn't enter this turn": v.Not(happened_to_it(On.ENTERS)),
        "(was|were|has been) dealt damage this turn": happened_to_it(On.DEALT_DAMAGE),
        "[has] dealt damage this turn": happened_to_it(On.DEALS_DAMAGE),
        "dealt damage to you this turn": happened_to_it(On.DEALS_DAMAGE, other=v.Among(v.You())),
        "dealt damage to <object> this turn": lambda ref: happened_to_it(On.DEALS_DAMAGE, other=v.Among(ref)),
        "blocked <object> this turn": lambda ref: happened_to_it(On.BLOCKS, other=v.Among(ref)),
        "blocked or was blocked this turn": v.any_of(happened_to_it(On.BLOCKS), happened_to_it(On.BLOCKED)),
        "(was|were) dealt damage by <self> this turn": lambda ref: happened_to_it(
            On.DEALT_DAMAGE, other=v.Among(ref)
        ),
        "attacked <a-noun> this turn": lambda noun: happened_to_it(On.ATTACKS, other=_as_test(noun)),
        "attacked you this turn": happened_to_it(On.ATTACKS, other=v.Among(v.You())),
        "didn't deal combat damage to <a-noun> this turn": lambda noun: v.Not(
            happened_to_it(On.DEALS_DAMAGE, other=_as_test(noun), detail="combat")
        ),
    },
)
rules(
    "predicate",
    {
        "(is|are|was|were) <qualities>": same,
        "(is|are|was|were) not <qualities>": v.Not,
        "(has|have|had) <possessions>": same,
        "(doesn't|don't|didn't) have <possessions>": v.Not,
        "share/s (a|at least one) <aspect> with <object>": v.Shares,
        "share/s (a|at least one) <aspect> with <a-noun>": lambda aspect, noun: v.Shares(aspect, noun.each()),
        "(doesn't|don't) share a <aspect> with <object>": lambda aspect, ref: v.Not(v.Shares(aspect, ref)),
        "target/s <object>": lambda ref: v.Targeting(v.Among(ref)),
        "target/s (<a-noun>|one or more <nouns>)": lambda noun: v.Targeting(
            v.all_of(noun.filter, v.InZone(noun.each().zone))
        ),
        "<past>": same,
    },
)


rules(
    "qualifier",
    {
        "(you control|your team controls)": v.YOURS,
        "(an opponent controls|your opponents control|you don't control)": v.THEIRS,
        "<player> control/s": fallback(v.ControlledBy),
        "you own": v.OwnedBy(),
        "(you don't own|an opponent owns|your opponents own)": v.OwnedBy(v.Opponent()),
        "you (both own and control|own and control)": v.all_of(v.YOURS, v.OwnedBy()),
        "you control but don't own": v.all_of(v.YOURS, v.OwnedBy(v.Opponent())),
        "on the battlefield": Where(Zone.BATTLEFIELD),
        "that (are|is) not on the battlefield": Where(Zone.ELSEWHERE),
        "(in|from) <zone>": same,
        "with <possessions>": same,
        "without <possessions>": v.Not,
        "that <predicate>": same,
        "of (the chosen|that) <chosen-type>": v.Is,
        "of (the chosen|that) color": v.Is(v.Chosen(v.Aspect.COLOR)),
        "of (the chosen|that) creature type": v.Is(v.Chosen(v.Aspect.CREATURE_TYPE)),
        "of the <aspect> of your choice": lambda aspect: v.Is(v.Chosen(aspect, slot=ASKED)),
        "other than <object>": lambda ref: v.Not(v.Among(ref)),
        "not named <name>": lambda name: v.Not(v.Named(name)),
        "dealt damage by <self> this turn": lambda ref: happened_to_it(On.DEALT_DAMAGE, other=v.Among(ref)),
        "<relation>": same,
        "<player> own/s": fallback(v.OwnedBy),
        "controlled by <player>": v.ControlledBy,
        "you own that your opponents control": v.all_of(v.OwnedBy(), v.THEIRS),
        "<object> is blocking": lambda ref: v.InCombatWith(ref, "blocked by"),
        "exiled with <exiler>": lambda _: Where(Zone.EXILE, test=v.Among(v.Linked())),
        "(in|from) <whose> hand or graveyard": lambda who: Where(
            Zone.ELSEWHERE, who, v.any_of(v.InZone(Zone.HAND), v.InZone(Zone.GRAVEYARD))
        ),
        "in exile and in your graveyard": Where(
            Zone.ELSEWHERE, v.You(), v.any_of(v.InZone(Zone.EXILE), v.InZone(Zone.GRAVEYARD))
        ),
        "of the first chosen type": v.Is(v.Chosen(v.Aspect.BASIC_LAND_TYPE)),
        "other than <nouns>": lambda noun: v.Not(noun.filter),
        "each with <possessions>": same,
        "whose controller controls <a-noun>": lambda noun: v.ControlledBy(v.ControllerOf(noun.each())),
    },
    aside=True,
)

rules(
    "exiler", {"<self>": lambda ref: Noted(None, Mention(ref)) if ref == v.This() else refuse(), "it": None}
)
