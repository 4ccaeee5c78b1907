"""What follows "if", "as long as" and "unless"."""

from collections.abc import Callable
from dataclasses import replace

from cardjudge.kernel.grammar import Noted, fallback, idiom, need, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.grammar import rules, series
from cardjudge.magic.reader.mentions import Fact, Mention, Pronoun, plain
from cardjudge.magic.reader.rules.amounts import happened, this_way, total
from cardjudge.magic.reader.rules.nouns import TOKEN, Noun
from cardjudge.magic.reader.rules.qualifiers import extreme, said_of
from cardjudge.magic.reader.rules.references import every

On, Zone, Stat = v.On, v.Zone, v.Stat
Bound = tuple[v.Op, v.Amount]
Some = tuple[Bound, Noun]
SOME: Bound = (">=", 1)
MAIN_PHASE = v.all_of(v.TurnOf(), v.During("main phase"))
NONE: Bound = ("==", 0)


def there_are(bound: Bound, ref: v.Ref) -> v.Predicate:
    if bound == SOME:
        return v.Exists(ref)
    return v.Not(v.Exists(ref)) if bound == NONE else v.Compare(v.Count(ref), *bound)


def paid(keyword: str = "kicker") -> v.Predicate:
    return v.Compare(v.Paid(keyword), ">=", 1)


def _one(who: v.Ref) -> v.Ref:
    """ "Each player has ..." is not about the two of them added up."""
    need(who != v.EachPlayer())
    return who


def _controls(who: v.Ref, somes: tuple[Some, ...]) -> v.Predicate:
    need(all(noun.zone == Zone.BATTLEFIELD for _, noun in somes))
    return v.all_of(*(there_are(bound, noun.also(v.ControlledBy(_one(who))).each()) for bound, noun in somes))


def _holds(who: v.Ref, some: Some, zone: str) -> v.Predicate:
    bound, noun = some
    need(noun.zone is None)
    return there_are(bound, replace(noun.also(v.OwnedBy(_one(who))), zone=Zone(zone)).each())


def _controls_more(who: v.Ref, word: str, noun: Noun, other: v.Ref) -> v.Predicate:
    counts = [v.Count(noun.also(v.ControlledBy(_one(each))).each()) for each in (who, other)]
    return v.Compare(counts[0], ">" if word == "more" else "<", counts[1])


def _hand(who: v.Ref) -> v.Amount:
    return v.Count(v.Each(v.OwnedBy(_one(who)), Zone.HAND))


def _occurred(some: Some, on: v.On, who: v.Ref | None = None) -> v.Predicate:
    bound, noun = some
    if "card" in noun.words:
        noun = noun.also(v.Not(TOKEN))
    return v.Compare(happened(on, noun, who), *bound)


def _cast(who: v.Ref, some: Some) -> v.Predicate:
    return v.Compare(happened(On.CAST, some[1], _one(who)), *some[0])


def _is(ref: v.Ref, test: v.Predicate) -> Noted:
    if ref == v.This() and isinstance(test, v.InZone):
        return Noted(v.Fits(ref, test), Fact("zone", test.zone))  # 113.6b
    if isinstance(plain(ref), v.Each):
        return Noted(v.Not(v.Exists(v.Only(ref, v.Not(test)))))
    return Noted(said_of(ref, test))


def _was_paid(keyword: str, context: Context) -> v.Predicate:
    """Only a card's own kicker is known, so "it was kicked" must be on a card that has one."""
    need(keyword in context.text.lower())
    return paid(keyword)


def _last_turn(who: v.Ref | None) -> v.Amount:
    return v.Happened(v.Event(On.CAST, player=who), last_turn=True)


def _either_player(test: Callable[[v.Ref], v.Predicate]) -> v.Predicate:
    return v.any_of(test(v.You()), test(v.Opponent()))


def _first_combat(context: Context) -> v.Predicate:
    """Counted by the combats that have ended, as a situation may start in the middle of one."""
    need("end of combat" not in context.text)
    return v.all_of(v.During("combat"), v.Compare(happened(On.END_OF_COMBAT), "==", 0))


def _damage_to(who: v.Ref, kind: str | None) -> v.Amount:
    return v.Happened(v.Event(On.DEALT_DAMAGE, v.Among(who), detail=kind), total=True)


def _controls_the_greatest(noun: Noun, stat: v.Stat, again: v.Stat) -> v.Predicate:
    need(stat == again)
    return v.Exists(noun.also(v.YOURS, extreme("greatest", stat, noun)).each())


def _controls_all_the_greatest(noun: Noun, stat: v.Stat) -> v.Predicate:
    return v.Not(v.Exists(noun.also(v.THEIRS, extreme("greatest", stat, noun)).each()))


def _is_the_greatest(ref: v.Ref, stat: v.Stat, again: v.Stat, among: Noun) -> v.Predicate:
    need(stat == again)
    return v.Fits(ref, extreme("greatest", stat, among))


def _the_one(at: int, noun: Noun) -> Noted:
    only = noun.also(v.YOURS).each()
    return Noted(there_are(("==", 1), only), Mention(only, noun=noun.words))


def _damaged(some: Some) -> Noted:
    bound, noun = some
    those = v.Only(v.Result("damaged"), noun.filter)
    return Noted(there_are(bound, those), Mention(those, noun=noun.words))


rules(
    "some",
    {
        "<a-noun>": lambda noun: (SOME, noun),
        "<bound> <noun>": lambda bound, noun: (bound, noun),
        "no <noun>": lambda noun: (NONE, noun),
        "any <noun>": lambda noun: (SOME, noun),
        "<number> <nouns>": lambda number, noun: ((">=", number), noun),
    },
)
series("somes", "some", "and")
rules("itself", {"it": None, "<self>": lambda ref: Noted(None, Mention(ref))})
rules(
    "fact",
    {
        "you control exactly one <here> <one-noun>": idiom(_the_one),
        # The board.
        "<player> control/s [both] <somes>": _controls,
        "<player> (don't|doesn't) control <some>": lambda who, some: v.Not(_controls(who, (some,))),
        "no opponent controls <some>": lambda some: v.Not(_controls(v.Opponent(), (some,))),
        "(a|any) player controls <some>": lambda some: _either_player(lambda who: _controls(who, (some,))),
        "<player> control/s {more|fewer} <nouns> than <player> [do|does]": _controls_more,
        "<player> control/s <bound> <nouns> with different <aspect>": lambda who, bound, noun, aspect: (
            v.Compare(v.Distinct(aspect, noun.also(v.ControlledBy(_one(who))).each()), *bound)
        ),
        "<player> control/s <object>": lambda who, ref: v.Fits(
            ref, v.all_of(v.ControlledBy(_one(who)), v.InZone(Zone.BATTLEFIELD))
        ),
        "you control (your commander|a commander as you cast this spell)": v.Exists(
            v.Each(v.all_of(v.Has(v.Status.COMMANDER), v.YOURS))
        ),
        "there (is|are) <somes>": lambda somes: v.all_of(*(there_are(b, n.each()) for b, n in somes)),
        "<some> (is|are) in <zone>": lambda some, where: there_are(some[0], where.place(some[1]).each()),
        "<some> (is|are) on the battlefield": idiom(lambda some: there_are(some[0], some[1].each())),
        "<some> (is|are) <quality>": lambda some, test: there_are(some[0], some[1].also(test).each()),
        "there (is|are) <how-many> <tally>": fallback(lambda bound, amount: v.Compare(amount, *bound)),
        "<nouns> have total <stat> <value>": lambda noun, stat, value: v.Compare(
            v.StatOf(stat, noun.each()), *value
        ),
        "<amount> (is|remains) <value>": lambda amount, value: v.Compare(amount, *value),
        # How this card was cast.
        "<itself> was kicked <context>": idiom(lambda _, context: _was_paid("kicker", context)),
        "<itself> was not kicked <context>": idiom(lambda _, context: v.Not(_was_paid("kicker", context))),
        "<itself> was bargained <context>": lambda _, context: _was_paid("bargain", context),
        "the gift was promised": paid("gift"),
        "the gift was not promised": v.Not(paid("gift")),
        "(you cast <object>|<object> was cast)": lambda ref: v.Fits(ref, v.Has(v.Status.CAST)),
        "you didn't cast <object> from your hand": lambda ref: v.Not(
            v.Fits(ref, v.Has(v.Status.CAST_FROM_HAND))
        ),
        "you cast <object> from your hand": lambda ref: v.Fits(ref, v.Has(v.Status.CAST_FROM_HAND)),
        # One object.
        "<object> <predicate>": _is,
        "<object> <predicate> and <predicate>": lambda ref, first, second: v.all_of(
            said_of(ref, first), said_of(ref, second)
        ),
        "all <here> <nouns> <predicate>": lambda at, noun, test: Noted(
            v.Not(v.Exists(noun.also(v.Not(test)).each())), *every(at, noun).notes
        ),
        "<object> remain/s <quality>": lambda ref, test: v.Fits(
            ref, v.all_of(test, v.InZone(Zone.BATTLEFIELD))
        ),
        "<some> (is|was|are|were) {sacrificed|discarded|destroyed|milled|exiled} this way": (
            lambda some, verb: there_are(some[0], this_way(some[1], verb))
        ),
        # Players.
        "it is <whose> turn": v.TurnOf,
        "it is not <whose> turn": lambda who: v.Not(v.TurnOf(who)),
        "<player> (has|have) <some> in [your|their] {hand|graveyard|library}": _holds,
        "<player> (has|have) {more|fewer} cards in hand than <player>": lambda who, word, other: v.Compare(
            _hand(who), ">" if word == "more" else "<", _hand(other)
        ),
        "<player> (has|have) <bound> life": lambda who, bound: v.Compare(
            v.StatOf(Stat.LIFE, _one(who)), *bound
        ),
        "each player has <bound> life": lambda bound: v.all_of(
            *(v.Compare(v.StatOf(Stat.LIFE, who), *bound) for who in (v.You(), v.Opponent()))
        ),
        "<object> is enchanted by <bound> auras": lambda ref, bound: there_are(
            bound, v.Each(v.all_of("Aura", v.AttachedTo(ref)))
        ),
        "a player has <bound> life": lambda bound: _either_player(
            lambda who: v.Compare(v.StatOf(Stat.LIFE, who), *bound)
        ),
        "<player> (has|have) {more|less} life than <player>": lambda who, word, other: v.Compare(
            v.StatOf(Stat.LIFE, _one(who)), ">" if word == "more" else "<", v.StatOf(Stat.LIFE, _one(other))
        ),
        "(you have at least <numeral> life more|your life total is at least <numeral> greater) "
        "than your starting life total": lambda more: v.Compare(
            v.StatOf(Stat.LIFE, v.You()), ">=", 20 + more
        ),
        "<player> (has|have) <how-many> <counter-kind> counter/s": lambda who, bound, kind: v.Compare(
            v.CountersOn(kind, _one(who)), *bound
        ),
        "<player> (is|are) poisoned": lambda who: v.Compare(v.CountersOn("poison", _one(who)), ">=", 1),
        "<player> (is|are) the monarch": lambda who: v.Fits(_one(who), v.Marked("monarch")),
        "you have the city 's blessing": v.Fits(v.You(), v.Marked("city's blessing")),
        "you have the initiative": v.Fits(v.You(), v.Marked("initiative")),
        "you have max speed": v.Compare(v.CountersOn("speed", v.You()), ">=", 4),
        "you have a full party": v.Compare(
            v.Distinct(v.Aspect.PARTY_ROLE, v.Each(v.all_of(v.CREATURE, v.YOURS))), ">=", 4
        ),
        # What has happened.
        "<some> ([has|have] died|(was|were) put into (a graveyard|graveyards) from the "
        "battlefield) this turn": lambda some: _occurred(some, On.DIES),
        "<some> died under your control this turn": lambda some: _occurred(some, On.DIES, v.You()),
        "(<some> [has|have] entered|you had <some> enter) under your control this turn": lambda some: (
            _occurred(some, On.ENTERS, v.You())
        ),
        "<some> [has|have] entered this turn": lambda some: _occurred(some, On.ENTERS),
        "<some> left the battlefield this turn": lambda some: _occurred(some, On.LEAVES),
        "<some> (you controlled left the battlefield|left the battlefield under your control) "
        "this turn": lambda some: _occurred(some, On.LEAVES, v.You()),
        "<some> left your graveyard this turn": lambda some: _occurred(some, On.LEAVES_GRAVEYARD, v.You()),
        "<some> (was|were) put into your graveyard from anywhere this turn": lambda some: _occurred(
            some, On.PUT_INTO_GRAVEYARD, v.You()
        ),
        "<some> attacked this turn": lambda some: _occurred(some, On.ATTACKS),
        "you [have] attacked [with a creature] this turn": idiom(
            v.Compare(happened(On.ATTACKS, None, v.You()), ">=", 1)
        ),
        "you didn't attack with a creature this turn": v.Compare(
            happened(On.ATTACKS, None, v.You()), "==", 0
        ),
        "you [have] attacked with <some> this turn": lambda some: _occurred(some, On.ATTACKS, v.You()),
        "<player> [has|have] cast <some> this turn": _cast,
        "<player> (has not cast|have not cast|didn't cast) <some> this turn": lambda who, some: v.Not(
            _cast(who, some)
        ),
        "<player> (has drawn|have drawn|drew) <some> this turn": lambda who, some: v.Compare(
            happened(On.DRAWN, some[1], _one(who)), *some[0]
        ),
        "<player> [has|have] discarded <some> this turn": lambda who, some: _occurred(
            some, On.DISCARDED, _one(who)
        ),
        "<player> [has|have] sacrificed <some> this turn": lambda who, some: _occurred(
            some, On.SACRIFICED, _one(who)
        ),
        "<player> [has|have] {gained|lost} [<bound>] life this turn": lambda who, verb, bound: v.Compare(
            total(On.GAINS_LIFE if verb == "gained" else On.LOSES_LIFE, _one(who)), *(bound or SOME)
        ),
        "you [have] gained or lost life this turn": v.Compare(
            v.Sum((total(On.GAINS_LIFE, v.You()), total(On.LOSES_LIFE, v.You()))), ">=", 1
        ),
        "<player> (was|were|has been|have been) dealt damage this turn": lambda who: v.Compare(
            v.Happened(v.Event(On.DEALT_DAMAGE, v.Among(who))), ">=", 1
        ),
        "you [have] committed a crime this turn": v.Compare(
            happened(On.ACTS, None, v.You(), detail="commit a crime"), ">=", 1
        ),
        "you [have] descended this turn": _occurred(
            (SOME, Noun((v.Has(v.Status.PERMANENT), v.Not(TOKEN)))), On.PUT_INTO_GRAVEYARD, v.You()
        ),
        "no spells were cast last turn": v.Compare(_last_turn(None), "==", 0),
        "a player cast two or more spells last turn": _either_player(
            lambda who: v.Compare(_last_turn(who), ">=", 2)
        ),
        "<some> <predicate>": fallback(lambda some, test: there_are(some[0], some[1].also(test).each())),
        "<somes> are in <zone>": lambda somes, where: v.all_of(
            *(there_are(b, where.place(n).each()) for b, n in somes)
        ),
        "<player> control/s <a-noun> or <some>": fallback(
            lambda who, noun, some: v.any_of(_controls(who, ((SOME, noun),)), _controls(who, (some,)))
        ),
        "<player> own/s <some>": lambda who, some: there_are(
            some[0], some[1].also(v.OwnedBy(_one(who))).each()
        ),
        "<some> (is|are) exiled with <exiler>": lambda some, _: there_are(
            some[0], v.Only(v.Linked(), some[1].filter)
        ),
        "<some> (is|was|are|were) dealt damage this way": _damaged,
        "there are <bound> cards in a single graveyard": lambda bound: _either_player(
            lambda who: _holds(who, (bound, Noun(zone=None)), "graveyard")
        ),
        "a {library|graveyard} has <some> in it": lambda zone, some: _either_player(
            lambda who: _holds(who, some, zone)
        ),
        "a player has <some> in hand": lambda some: _either_player(lambda who: _holds(who, some, "hand")),
        "a player lost <bound> life this turn": lambda bound: _either_player(
            lambda who: v.Compare(total(On.LOSES_LIFE, who), *bound)
        ),
        "<player> (is|are) not the monarch": lambda who: v.Not(v.Fits(_one(who), v.Marked("monarch"))),
        "no opponent has more life than <player>": lambda who: v.Compare(
            v.StatOf(Stat.LIFE, v.Opponent()), "<=", v.StatOf(Stat.LIFE, who)
        ),
        "tribute was not paid": v.Fits(v.This(), v.Not(v.Marked("tribute"))),
        "<own> {madness|surge|spectacle|prowl|mayhem|emerge|freerunning} cost was paid": lambda _, keyword: (
            paid(keyword)
        ),
        "you attacked with creatures with total power <value> this combat": lambda value: v.Compare(
            v.StatOf(Stat.POWER, v.Each(v.all_of(v.YOURS, v.Has(v.Status.ATTACKING)))), *value
        ),
        "<some> died under an opponent 's control this turn": lambda some: _occurred(
            some, On.DIES, v.Opponent()
        ),
        "<some> (was|were) put into (a graveyard|graveyards) from anywhere this turn": lambda some: _occurred(
            some, On.PUT_INTO_GRAVEYARD
        ),
        "you have {surveilled|scried} this turn": lambda verb: v.Compare(
            happened(On.ACTS, None, v.You(), detail="scry" if verb == "scried" else "surveil"), ">=", 1
        ),
        "<object> is in the command zone or on the battlefield": lambda ref: v.Fits(
            ref, v.InZone(Zone.BATTLEFIELD)
        ),
        "it is your main phase": MAIN_PHASE,
        "you cast <itself> during your main phase": lambda _: v.all_of(
            MAIN_PHASE, v.Fits(v.This(), v.Has(v.Status.CAST))
        ),
        "this is the <ordinal> time this ability has resolved this turn": lambda nth: v.Compare(
            v.Resolutions(), "==", nth
        ),
        "it is the <ordinal> time <after-resolutions>": lambda nth, _: v.Compare(v.Resolutions(), "==", nth),
        "it is {day|night}": lambda time: v.Fits(v.You(), v.Marked(time)),
        "it is neither day nor night": v.Fits(
            v.You(), v.all_of(v.Not(v.Marked("day")), v.Not(v.Marked("night")))
        ),
        "<color> is the most common color among all permanents or is tied for most common": lambda color: (
            v.all_of(
                *(
                    v.Compare(v.Count(v.Each(v.Is(color))), ">=", v.Count(v.Each(v.Is(each))))
                    for each in v.Color
                    if each != color
                )
            )
        ),
        "this ability has been activated <bound> times this turn": lambda bound: v.Compare(
            v.Resolutions(), *bound
        ),
        "you have been attacked this step": v.all_of(
            v.During("combat"), v.Compare(v.Happened(v.Event(On.ATTACKS, other=v.Among(v.You()))), ">=", 1)
        ),
        "it is the first combat phase of the turn <context>": _first_combat,
        "there is no monarch": v.Not(_either_player(lambda who: v.Fits(who, v.Marked("monarch")))),
        "<player> (was|were) dealt <bound> <damage-kind> this turn": lambda who, bound, kind: v.Compare(
            _damage_to(_one(who), kind), *bound
        ),
        "a player was dealt <bound> <damage-kind> this turn": lambda bound, kind: _either_player(
            lambda who: v.Compare(_damage_to(who, kind), *bound)
        ),
        "<its> <stat> was <value>": lambda ref, stat, value: v.Compare(v.StatOf(stat, ref), *value),
        "<its> <stat> (is|was) different from its <stat>": lambda ref, stat, other: v.Compare(
            v.StatOf(stat, ref), "!=", v.StatOf(other, ref)
        ),
        "<its> <stat> is {greater|less} than <self> 's": lambda ref, stat, word, other: v.Compare(
            v.StatOf(stat, ref), ">" if word == "greater" else "<", v.StatOf(stat, other)
        ),
        "you control <nouns> named <name> and <name>": lambda noun, *names: v.all_of(
            *(v.Exists(noun.also(v.YOURS, v.Named(name)).each()) for name in names)
        ),
        "you control the <simple-noun> with the (greatest|highest) <stat> "
        "or tied for the (greatest|highest) <stat>": _controls_the_greatest,
        "<object> has the greatest <stat> or is tied for greatest <stat> among <nouns>": _is_the_greatest,
        "you control each <one-noun> with the greatest <stat>": _controls_all_the_greatest,
        "you had <some> enter under your control last turn": lambda some: v.Compare(
            replace(happened(On.ENTERS, some[1], v.You()), last_turn=True), *some[0]
        ),
        "<player> (has not cast|have not cast) a spell from your hand this turn": lambda who: v.Compare(
            happened(On.CAST, Noun((v.Has(v.Status.CAST_FROM_HAND),)), _one(who)), "==", 0
        ),
        "you control <here> neither creature": lambda at: v.Not(
            v.Exists(v.Only(Pronoun("they", at), v.YOURS))
        ),
    },
)
rules(
    "condition",
    {"<fact>": same, "<fact> [,] and [if] <fact>": v.all_of, "<fact> [,] or [if] <fact>": v.any_of},
)

rules("own", {"(its|his|her)": None, "<self> 's": same})
