"""Numbers that are read from the game."""

from typing import Any, Final

from cardjudge.kernel.grammar import fallback, idiom, need, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.grammar import rules
from cardjudge.magic.reader.mentions import MovedPermanents, SoMuch
from cardjudge.magic.reader.rules.nouns import Noun
from cardjudge.magic.reader.rules.references import mention

On, Stat = v.On, v.Stat
ENERGY_PAID: Final = v.Depending(v.Compare(v.Chosen(v.Aspect.NUMBER), ">=", 1), v.ThatMuch())
"""After "you may pay any amount": 0 if you declined, when `ThatMuch` would still be the trigger's."""


def times(factor: v.Amount, amount: v.Amount) -> v.Amount:
    if factor == 1 or amount == 0:
        return amount
    if amount == 1 or factor == 0:
        return factor
    return v.Times(factor, amount)


def happened(on: v.On, noun: Noun | None = None, player: v.Ref | None = None, **more: Any) -> v.Happened:
    return v.Happened(v.Event(on, noun.filter_or_none if noun else None, player, **more))


def total(on: v.On, player: v.Ref) -> v.Happened:
    return v.Happened(v.Event(on, player=player), total=True)


def this_way(noun: Noun, verb: str) -> v.Ref:
    outcome: Any = {"exiled": "moved", "returned": "moved", "dealt damage": "damaged"}.get(verb, verb)
    if outcome == "moved" and noun.tests and noun.zone == v.Zone.BATTLEFIELD:
        return MovedPermanents(noun.filter)
    return v.Only(v.Result(outcome), noun.filter) if noun.tests else v.Result(outcome)


def _devotion(colors: tuple[v.Color, ...]) -> v.Amount:
    return v.Symbols(colors, v.Each(v.YOURS))


def best(word: str, stat: v.Stat, ref: v.Ref) -> v.Amount:
    return v.StatOf(stat, ref, "greatest" if word in ("greatest", "highest") else "least")


def _energy_paid(symbols: int, context: Context) -> v.Amount:
    need(symbols == 1 and "pay any amount of {E}" in context.text)
    return ENERGY_PAID


def _greater(first: v.Amount, second: v.Amount) -> v.Amount:
    return v.Depending(v.Compare(first, ">=", second), first, second)


def _difference(first: v.Amount, second: v.Amount) -> v.Amount:
    return _greater(v.Sum((first, v.Times(-1, second))), v.Sum((second, v.Times(-1, first))))


def _if_lost_life(player: v.Ref) -> v.Amount:
    return v.Depending(v.Compare(total(On.LOSES_LIFE, player), ">=", 1), 1)


rules(
    "set",
    {
        "<self>": idiom(mention),
        "<noun> revealed this way <those-cards>": lambda noun, cards: (
            v.Only(cards, noun.filter) if noun.tests else cards
        ),
        "<noun> {sacrificed|discarded|destroyed|exiled|returned|milled|drawn|tapped|dealt "
        "damage} this way": this_way,
        "<noun>": Noun.each,
        # "For each enchanted creature" counts them all.
        "<object>": fallback(same),
    },
)
rules(
    "history",
    {
        "<noun> that (died|(was|were) put into [a] graveyard/s "
        "from the battlefield) this turn": lambda noun: happened(On.DIES, noun),
        "<noun> that died under your control this turn": lambda noun: happened(On.DIES, noun, v.You()),
        "<noun> (that entered|you had enter) under your control this turn": lambda noun: happened(
            On.ENTERS, noun, v.You()
        ),
        "<noun> that attacked this turn": lambda noun: happened(On.ATTACKS, noun),
        "<noun> <player> [has|have] cast this turn": lambda noun, who: happened(On.CAST, noun, who),
        "<noun> cast this turn": lambda noun: happened(On.CAST, noun),
        "card/s <player> [has|have] drawn this turn": lambda who: happened(On.DRAWN, None, who),
        "card/s <player> [has|have] [cycled or] discarded this turn": lambda who: happened(
            On.DISCARDED, None, who
        ),
        "<noun> <player> [has|have] sacrificed this turn": lambda noun, who: happened(
            On.SACRIFICED, noun, who
        ),
        "time/s you descended this turn": happened(
            On.PUT_INTO_GRAVEYARD, Noun((v.Has(v.Status.PERMANENT), v.Not(v.Has(v.Status.TOKEN)))), v.You()
        ),
        "time/s this ability has resolved this turn": v.Resolutions(),
    },
)
# What follows "for each" or "the number of".
rules(
    "tally",
    {
        "<history>": idiom(same),
        "<set>": v.Count,
        "[<counter-kind>] counter/s (on|among) <set>": v.CountersOn,
        "<counter-kind> counter/s <player> (has|have)": v.CountersOn,
        "[<counter-kind>] counter/s removed [this way]": lambda _: v.ThatMuch(),
        "[different] <aspect> among <set>": v.Distinct,
        "of <its> colors": lambda ref: v.Distinct(v.Aspect.COLOR, ref),
        "of <its> creature types": lambda ref: v.Distinct(v.Aspect.CREATURE_TYPE, ref),
        "differently named <noun>": lambda noun: v.Distinct(v.Aspect.NAME, noun.each()),
        "creature/s in your party": v.Distinct(v.Aspect.PARTY_ROLE, v.Each(v.all_of(v.CREATURE, v.YOURS))),
        "<color> mana symbol/s in (<its> mana cost|the mana costs of <set>)": lambda color, ref: v.Symbols(
            (color,), ref
        ),
        "time/s <self> was kicked": lambda _: v.Paid(),
        "time/s <self> has mutated": lambda _: v.Mutations(),
        "time/s it was kicked": v.Paid(),
        "(opponent/s|opponent/s you have)": 1,
        "1 life <player> {gained|lost} this turn": lambda who, verb: total(
            On.GAINS_LIFE if verb == "gained" else On.LOSES_LIFE, who
        ),
        "<noun> beyond the first": lambda noun: v.Depending(
            v.Exists(noun.each()), v.Sum((v.Count(noun.each()), -1))
        ),
        "<noun> and each <noun>": lambda first, second: v.Sum(
            (v.Count(first.each()), v.Count(second.each()))
        ),
        "(opponent/s who lost life this turn)": _if_lost_life(v.Opponent()),
        "player/s who lost life this turn": v.Sum((_if_lost_life(v.You()), _if_lost_life(v.Opponent()))),
        "time/s you have cast (a|your) commander from the command zone this game": v.Count(
            v.Each(v.Has(v.Status.COMMANDER))
        ),
        "graveyard/s with <bound> cards in it": lambda bound: v.Sum(
            tuple(
                v.Depending(v.Compare(v.Count(v.Each(v.OwnedBy(who), v.Zone.GRAVEYARD)), *bound), 1)
                for who in (v.You(), v.Opponent())
            )
        ),
        "opponent/s who control/s more <nouns> than you": lambda noun: v.Depending(
            v.Compare(v.Count(noun.also(v.THEIRS).each()), ">", v.Count(noun.also(v.YOURS).each())), 1
        ),
        "cards in the hand of the opponent with the most cards in hand": v.Count(
            v.Each(v.OwnedBy(v.Opponent()), v.Zone.HAND)
        ),
        "player/s who discarded a card this turn": v.Sum(
            tuple(
                v.Depending(v.Compare(happened(On.DISCARDED, None, who), ">=", 1), 1)
                for who in (v.You(), v.Opponent())
            )
        ),
        "<energy> paid this way <context>": _energy_paid,
        "[<counter-kind>] counter/s on <object>": idiom(v.CountersOn),  # "on enchanted creature" is one
    },
    aside=True,
)
rules(
    "measure",
    {
        "<number>": same,
        "the [total] number of <tally>": same,
        "<its> <stat>": lambda ref, stat: v.StatOf(stat, ref),
        "<its> loyalty": lambda ref: v.CountersOn("loyalty", ref),
        "the <stat> of <object>": v.StatOf,
        "the total <stat> of <set>": v.StatOf,
        "the {greatest|highest|least|lowest} <stat> among <set>": best,
        "<whose> life total": lambda who: v.StatOf(Stat.LIFE, who),
        "(your|their) starting life total": 20,
        "your devotion to <colors>": _devotion,
        "your devotion to (that|the chosen) color": v.Symbols((v.Chosen(v.Aspect.COLOR),), v.Each(v.YOURS)),
        "your speed": v.CountersOn("speed", v.You()),
        "the [total] [amount of] life <player> [has|have] {gained|lost} this turn": lambda who, verb: total(
            On.GAINS_LIFE if verb == "gained" else On.LOSES_LIFE, who
        ),
        "the [amount of] (life lost|life gained|damage dealt) this way": v.ThatMuch(),
        "<here> (that (much|many|number|amount|damage)"
        "|the (result|amount of life you "
        "gained|[amount of] damage dealt))": SoMuch,
        "the [last] chosen number": v.Chosen(v.Aspect.NUMBER),
        "(twice|two times) <measure>": lambda amount: v.Times(2, amount),
        "<numeral> times <measure>": v.Times,
        "half <measure> [,] rounded {up|down} [,]": lambda amount, way: v.Divided(amount, 2, way == "up"),
        "the {highest|lowest} life total among [all] players": lambda word: best(
            word, Stat.LIFE, v.EachPlayer()
        ),
        "half your starting life total": 10,
        "the difference between <its> power and toughness": lambda ref: _difference(
            v.StatOf(Stat.POWER, ref), v.StatOf(Stat.TOUGHNESS, ref)
        ),
        "the greatest power and/or toughness among <set>": lambda ref: _greater(
            *(v.StatOf(stat, ref, "greatest") for stat in (Stat.POWER, Stat.TOUGHNESS))
        ),
        "the amount of <energy> paid this way <context>": _energy_paid,
        "the life paid as <itself> entered": lambda _: v.Chosen(v.Aspect.NUMBER),
    },
    aside=True,
)
rules(
    "amount",
    {
        "<measure>": same,
        "<measure> plus <measure>": lambda first, second: v.Sum((first, second)),
        "<measure> minus <measure>": lambda first, second: v.Sum(
            (first, -second if isinstance(second, int) else v.Times(-1, second))
        ),
    },
)
# What stands before a plural noun.
rules(
    "count",
    {
        "<number>": same,
        "(a|an)": 1,
        "<here> (that many|that much)": SoMuch,
        "twice <count>": lambda count: v.Times(2, count),
        "<here> (that many|that much) plus <numeral>": lambda at, more: v.Sum((SoMuch(at), more)),
    },
)
rules("for-each", {"for each <tally>": same})
