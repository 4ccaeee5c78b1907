"""What a player does: "draw two cards", "sacrifices a creature". Each is a script."""

from dataclasses import replace
from typing import Any, Final

from cardjudge.kernel.grammar import Noted, idiom, need, refuse, same
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.grammar import rules, series
from cardjudge.magic.reader.mentions import PLACED, ByYou, Fact, Group, Mention, Pronoun, Unknown, plain
from cardjudge.magic.reader.rules.amounts import ENERGY_PAID, times
from cardjudge.magic.reader.rules.nouns import Noun
from cardjudge.magic.reader.rules.references import at_random, pick, player

Zone, Aspect = v.Zone, v.Aspect
THAT_MUCH: Final = Fact("amount", v.ThatMuch())
_AMOUNT_OF: Final[dict[type, str]] = {
    **dict.fromkeys((v.Draw, v.Mill, v.CreateToken, v.PutCounters, v.RemoveCounters), "count"),
    **dict.fromkeys((v.GainLife, v.LoseLife, v.DealDamage), "amount"),
}


def scaled(script: v.Script, count: v.Amount) -> v.Script:
    """ "... for each": the one number in a simple instruction is multiplied."""
    need(len(script) == 1)
    (instruction,) = script
    if isinstance(instruction, v.Unchecked | v.PayMana):
        return script
    need(type(instruction) in _AMOUNT_OF)
    need(not (isinstance(instruction, v.CreateToken) and isinstance(instruction.token, v.Ref)))
    field = _AMOUNT_OF[type(instruction)]
    need(isinstance(getattr(instruction, field), int))
    return (replace(instruction, **{field: times(getattr(instruction, field), count)}),)


def leaving(instruction: v.Instruction, what: v.Ref, outcome: v.Outcome) -> Noted:
    """An instruction after which `what` is known as its result."""
    count = Fact("amount", v.Count(v.Result(outcome)))
    if what == v.This():
        return Noted((instruction,))
    return Noted((instruction,), Mention(v.Result(outcome), was=what, gone=True), count)


def _sacrifice(who: v.Ref, what: v.Ref) -> Noted:
    return leaving(v.Sacrifice(what, v.You() if isinstance(what, v.Pick) else who), what, "sacrificed")


def _discard(what: v.Ref) -> Noted:
    noted = leaving(v.Discard(what), what, "discarded")
    return Noted(noted.value, Fact("zone", Zone.HAND)) if what == v.This() else noted


def _hand(who: v.Ref, at: int) -> Group:
    return Group(v.Each(v.OwnedBy(who), Zone.HAND), at)


def _life(word: type[v.GainLife | v.LoseLife], who: v.Ref, amount: v.Amount) -> Noted:
    return Noted((word(amount, who),), THAT_MUCH)


def _mill(who: v.Ref, count: v.Amount) -> Noted:
    cards = Mention(v.Result("milled"), plural=count != 1, noun=frozenset({"card"}), gone=True)
    return Noted((v.Mill(count, who),), cards)


def _draw_and_reveal(who: v.Ref) -> Noted:
    card = v.Result("drawn")
    return Noted((v.Draw(1, who), v.Reveal(card)), Mention(card, noun=frozenset({"card"}), gone=True))


def _put(counters: tuple[tuple[v.Amount, str], ...], on: v.Ref) -> v.Script:
    return tuple(v.PutCounters(kind, count, on) for count, kind in counters)


def _act(name: str, who: v.Ref, amount: v.Amount | None = None, **more: Any) -> v.Script:
    """`Act` is always done by the ability's controller."""
    return (ByYou(who, v.Act(name, 1 if amount is None else amount, **more)),)


def _choose(who: v.Ref, aspect: v.Aspect, excluding: str | None = None) -> v.Script:
    need(aspect not in (Aspect.POWER, Aspect.MANA_VALUE, Aspect.COUNTER_KIND))
    return (v.Choose(aspect, excluding=(excluding,) if excluding else (), by=who),)


def _choose_among(who: v.Ref, words: tuple[Any, ...]) -> v.Script:
    kinds = (
        (Aspect.COLOR, v.Color),
        (Aspect.CARD_TYPE, v.CARD_TYPES),
        (Aspect.BASIC_LAND_TYPE, v.BASIC_LAND_TYPES),
    )
    aspect = next((aspect for aspect, values in kinds if set(words) <= set(values)), Aspect.CREATURE_TYPE)
    need(aspect != Aspect.CREATURE_TYPE or set(words) <= v.CREATURE_TYPES)
    return (v.Choose(aspect, words, by=who),)


def _waterbend(mana: str) -> v.Script:
    number = mana.strip("{}")
    need(number == "X" or number.isdigit())
    return (v.Act("waterbend", v.X() if number == "X" else int(number)),)


def _named(who: v.Ref, what: v.Ref) -> v.Script:
    """ "Choose target creature" only introduces it."""
    need(any(isinstance(each, v.Target | v.Pick) for each in walk(what)))
    choice = v.Reveal(what, "choose")
    return (ByYou(who, choice) if isinstance(what, v.Target) and what.by is None else choice,)


def _doubled_counters(kind: str, on: v.Ref) -> v.Script:
    if isinstance(plain(on), v.Each | v.Both) or (isinstance(on, v.Target) and on.most != 1):
        return (v.ForEach(on, (v.PutCounters(kind, v.CountersOn(kind, v.Affected()), v.Affected()),)),)
    need(not (isinstance(on, Pronoun) and on.kind in ("they", "those")))
    return (v.PutCounters(kind, v.CountersOn(kind, on), on),)


def _behold(at: int, noun: Noun) -> v.Script:
    """701.4a."""
    either_place = v.any_of(v.InZone(Zone.HAND), v.InZone(Zone.BATTLEFIELD))
    return (v.Reveal(v.Pick(v.all_of(noun.filter, either_place), Zone.ANYWHERE, slot=PLACED + at), "choose"),)


def _any_amount(who: v.Ref) -> v.Script:
    """107.3f: an X that is paid on resolution is chosen then."""
    return (v.Choose(Aspect.NUMBER, by=who), v.Let(v.Chosen(Aspect.NUMBER)))


def _number_between(who: v.Ref, least: int, most: int) -> v.Script:
    need(least < most <= 100)
    return (v.Choose(Aspect.NUMBER, tuple(range(least, most + 1)), by=who),)


rules(
    "cards",
    {"<count> [additional] card/s": same, "[a number of] cards equal to <amount>": same, "another card": 1},
)
rules(
    "life",
    {
        "<count> [additional] life": same,
        "[an amount of] life equal to <amount>": same,
        "half <whose> life [,] rounded {up|down}": lambda who, way: v.Divided(
            v.StatOf(v.Stat.LIFE, who), 2, way == "up"
        ),
    },
)
rules(
    "counters",
    {
        "<count> [additional] <counter-kind> counter/s": lambda count, kind: (count, kind),
        "an additional <number> <counter-kind> counters": lambda count, kind: (count, kind),
        "another <counter-kind> counter": lambda kind: (1, kind),
    },
)
series("every-counters", "counters", "and")
series("any-counters", "counters", "or", alone=False)
rules(
    "own-choice",
    {
        "<here> <counted> [of (your|their) choice]": lambda at, counted: pick(at, *counted, own=True),
        "<here> <counted> at random": lambda at, counted: at_random(pick(at, *counted, own=True)),
    },
)
rules("own-thing", {"<own-choice>": same, "<object>": same})
series("own-things", "own-thing", "and", alone=False)
rules(
    "hand-choice",
    {
        "<here> <counted>": lambda at, counted: pick(at, *counted, own=True, zone=Zone.HAND),
        "<here> <counted> at random": lambda at, counted: at_random(
            pick(at, *counted, own=True, zone=Zone.HAND)
        ),
    },
)
rules("listed-word", {"<color>": same, "<type-word>": same})
series("listed-words", "listed-word", "or", alone=False)
rules("repeats", {"twice": 2, "<count> times": same})
rules(
    "action",
    {
        "draw/s <who> <cards>": lambda who, count: Noted(
            (v.Draw(count, who),), Fact("amount", v.Count(v.Result("drawn")))
        ),
        "mill/s <who> <cards>": _mill,
        "discard/s (<hand-choice>|<object>)": _discard,
        "discard/s [all the cards in] <whose> hand <here>": lambda who, at: _discard(_hand(who, at)),
        "gain/s <who> <life>": lambda who, amount: _life(v.GainLife, who, amount),
        "(lose/s|pay/s) <who> <life>": lambda who, amount: _life(v.LoseLife, who, amount),
        "pay/s <mana> <context>": lambda mana, context: (
            v.PayMana(mana if context.has_x or "where X" in context.text else _without_x(mana)),
        ),
        "pay <who> <x-mana>": lambda who, mana: (*_any_amount(who), v.PayMana(mana)),
        "pay <who> any amount of <energy>": lambda who, _: Noted(
            (*_any_amount(who), v.RemoveCounters("energy", v.X(), who)), Fact("amount", ENERGY_PAID)
        ),
        "choose/s <who> a color word": lambda who: _choose(who, Aspect.COLOR),
        "choose/s <who> two basic land types": lambda who: (
            *_choose(who, Aspect.BASIC_LAND_TYPE),
            v.Choose(Aspect.BASIC_LAND_TYPE, slot=1, by=who, differs=True),
        ),
        "pay/s <mana> and <who> <life>": lambda mana, who, amount: (
            v.PayMana(_without_x(mana)),
            v.LoseLife(amount, who),
        ),
        "pay/s <who> <energy-amount>": lambda who, count: (v.RemoveCounters("energy", count, who),),
        "get/s <who> <energy-amount>": lambda who, count: (v.PutCounters("energy", count, who),),
        "get/s <who> <counters>": lambda who, counters: _put((counters,), who),
        "get/s <who> an emblem with <every-trait>": lambda who, traits: (
            v.CreateEmblem(_quotations(traits), who),
        ),
        "win/s <who> the game": lambda who: (v.EndGame(who),),
        "lose/s <who> the game": lambda who: (v.EndGame(who, wins=False),),
        "take/s <who> an extra turn after this one": lambda who: (v.ExtraTurn(who),),
        "shuffle/s <who> [(your|their) library]": lambda who: (v.Shuffle(who),),
        "sacrifice/s <who> <own-thing>": _sacrifice,
        "sacrifice/s <who> <own-things>": lambda who, things: (v.Sacrifice(v.Both(things), who),),
        "sacrifice/s <who> (all|each) <noun>": lambda who, noun: (v.Sacrifice(_theirs(noun, who)),),
        "destroy/s <things>": lambda what: (v.Destroy(what),),
        "regenerate <objects>": lambda what: (v.Regenerate(what),),
        "tap/s <things>": lambda what: (v.Tap(what),),
        "untap/s <things>": lambda what: (v.Untap(what),),
        "tap or untap <object>": lambda what: (v.Either(((v.Tap(what),), (v.Untap(what),))),),
        "counter <object>": lambda what: (v.Counter(what),),
        "counter that spell or ability": (v.Counter(v.That("other")),),
        "attach/es <things> to <things>": lambda what, to: (v.Attach(what, to),),
        "unattach <things>": lambda what: (v.Attach(what, None),),
        "(transform|convert) <objects>": lambda what: (v.Turn(what, "transform"),),
        "flip <object>": lambda what: (v.Turn(what, "flip"),),
        "turn <things> {face up|face down}": lambda what, how: (v.Turn(what, how),),
        "remove <objects> from combat": lambda what: (v.RemoveFromCombat(what),),
        "prevent the next <count> damage that would be dealt to <recipient> this turn": lambda amount, to: (
            v.PreventNext(amount, to),
        ),
        # Counters.
        "put/s <every-counters> on <things>": _put,
        "put/s [your choice of] <any-counters> on <object>": lambda options, on: (
            v.Either(tuple(_put((each,), on) for each in options)),
        ),
        "put/s <every-counters> on <things> "
        "and <every-counters> on <things>": lambda first, on, second, also: (
            *_put(first, on),
            *_put(second, also),
        ),
        "put/s a number of <counter-kind> counters on <things> equal to <amount>": lambda kind, on, count: (
            _put(((count, kind),), on)
        ),
        "put/s a number of <counter-kind> counters equal to <amount> on <things>": lambda kind, count, on: (
            _put(((count, kind),), on)
        ),
        "put/s <its> counters on <object>": lambda source, to: (v.CopyCounters(source, to),),
        "distribute <counters> among <target>": lambda counters, on: (
            v.PutCounters(counters[1], counters[0], on, True),
        ),
        "double the number of <counter-kind> counters on <objects>": _doubled_counters,
        "remove/s <count> [<counter-kind>] counter/s from <things>": lambda count, kind, on: Noted(
            (v.RemoveCounters(kind, count, on),), THAT_MUCH
        ),
        "remove/s all [<counter-kind>] counters from <things>": lambda kind, on: Noted(
            (v.RemoveCounters(kind, None, on),), THAT_MUCH
        ),
        "move <counters> from <object> onto <object>": lambda counters, source, to: (
            v.May((v.RemoveCounters(counters[1], counters[0], source),), _put((counters,), to), must=True),
        ),
        # Choices.
        "choose/s <who> (a|an) <aspect> [other than <listed-word>]": _choose,
        "choose/s <who> a card name": idiom(lambda who: _choose(who, Aspect.NAME)),
        "choose/s <who> a color and a creature type": lambda who: (
            *_choose(who, Aspect.COLOR),
            *_choose(who, Aspect.CREATURE_TYPE),
        ),
        "choose/s <who> a number": lambda who: _choose(who, Aspect.NUMBER),
        "choose/s <who> a player": lambda who: Noted(
            _choose(who, Aspect.PLAYER), *player(v.Chosen(Aspect.PLAYER)).notes
        ),
        "choose (an opponent|one of your opponents|another player)": Noted(
            (v.Choose(Aspect.PLAYER, excluding=("you",)),), *player(v.Opponent()).notes
        ),
        "choose/s <who> <listed-words>": _choose_among,
        "choose/s <who> (<things>|<player>)": _named,
        "flip a coin": (v.FlipCoin(),),
        "roll <die>": lambda sides: Noted((v.RollDie(sides),), THAT_MUCH),
        # Keyword actions (701).
        "{scry|surveil|fateseal|bolster|blight|incubate|collect evidence} <who> <number>": _act,
        "manifest dread <who>": idiom(
            lambda who: Noted(
                _act("manifest dread", who), Mention(v.Result("moved"), noun=frozenset({"Creature"}))
            )
        ),
        "{investigate|proliferate|populate|learn|forage|manifest "
        "dread} <who> [<repeats>]": lambda name, who, count: (
            _act(name, who) if count is None else (v.Repeat(count, _act(name, who)),)
        ),
        "{adapt|monstrosity} <number>": lambda name, count: (v.Act(name, count, v.This()),),
        "amass <who> [<type>] <number>": lambda who, kind, count: Noted(
            _act("amass", who, count, detail=kind[0] if kind else "Zombie"), Mention(Unknown())
        ),
        "{goad|suspect|detain|exert|airbend|harness} <things>": lambda name, what: (
            v.Act(name, subject=what),
        ),
        "support <here> <number> <context>": lambda at, count, context: (
            v.Act("support", count, _supported(at, count, context)),
        ),
        "earthbend <here> <number>": lambda at, count: _earthbend(at, count),
        "waterbend <mana>": _waterbend,
        "become/s <who> the monarch": lambda who: _act("become the monarch", who),
        "clash with an opponent": (v.Act("clash"),),
        "choose a color and an opponent": Noted(
            (v.Choose(Aspect.COLOR), v.Choose(Aspect.PLAYER, excluding=("you",)))
        ),
        "pay/s its mana cost": (v.Unchecked(v.Topic.COST),),
        "untap and goad <object>": lambda what: (v.Untap(what), v.Act("goad", subject=what)),
        "reveal <self> from your hand": idiom(lambda ref: Noted((v.Reveal(ref),), Fact("zone", Zone.HAND))),
        "behold <here> <a-noun>": _behold,
        "get/s <who> an amount of <energy> equal to <amount>": lambda who, _, count: (
            v.PutCounters("energy", count, who),
        ),
        "investigates <who>": lambda who: (v.CreateToken("Clue", player=who),),
        "choose/s <who> <a-noun> name": lambda who, noun: (
            v.Choose(Aspect.NAME, by=who, filter=noun.filter),
        ),
        "double <whose> life total": lambda who: (v.SetLife(v.Times(2, v.StatOf(v.Stat.LIFE, who)), who),),
        "pay/s <who> <mana> or <life>": lambda who, mana, amount: (
            v.Either(((v.PayMana(_without_x(mana)),), (v.LoseLife(amount, who),)), who),
        ),
        "pay/s <who> an amount of <energy> equal to <amount>": lambda who, _, count: (
            v.RemoveCounters("energy", count, who),
        ),
        "incubate <who> <number> <repeats>": lambda who, amount, count: (
            v.Repeat(count, _act("incubate", who, amount)),
        ),
        "draw/s <who> a card and reveal/s it": _draw_and_reveal,
        "choose/s <who> a number between <numeral> and <numeral>": _number_between,
    },
)
rules("energy-amount", {"<energy>": same, "<count> <energy>": lambda count, one: times(count, one)})
rules(
    "die",
    {"a d20": 20, "a d12": 12, "a d10": 10, "a d8": 8, "a (d6|six-sided die)": 6, "a (d4|four-sided die)": 4},
)


def _without_x(mana: str) -> str:
    need("X" not in mana)
    return mana


def _theirs(noun: Noun, who: v.Ref) -> v.Each:
    need(noun.zone == Zone.BATTLEFIELD)
    controlled = any(isinstance(test, v.ControlledBy) for test in noun.tests)
    return (noun if controlled else noun.also(v.ControlledBy(who))).each()


def _quotations(traits: tuple[tuple[v.Modification, ...], ...]) -> tuple[v.Ability, ...]:
    changes = [change for trait in traits for change in trait]
    need(all(isinstance(change, v.Grant) for change in changes))
    return tuple(ability for change in changes if isinstance(change, v.Grant) for ability in change.abilities)


def _supported(at: int, count: v.Amount, context: Context) -> v.Target:
    test = v.CREATURE if context.is_spell else v.all_of(v.CREATURE, v.OTHER)  # 701.41a
    return v.Target(test, least=0, most=count, slot=PLACED + at)


def _earthbend(at: int, count: v.Amount) -> Noted:
    land = v.Target(v.all_of("Land", v.YOURS), slot=PLACED + at)
    return Noted((v.Act("earthbend", count, land),), Mention(land, noun=frozenset({"Land", "Creature"})))


rules(
    "x-mana",
    {
        "<mana> <context>": lambda mana, context: (
            mana if "X" in mana and not context.has_x and "where X" not in context.text else refuse()
        )
    },
)
