"""What each keyword ability (702) stands for, in the vocabulary."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, TypeAlias

from cardjudge.magic import vocabulary as v
from cardjudge.magic.vocabulary.tokens import creature_token

Meaning: TypeAlias = tuple[v.Ability, ...]


def _names(text: str) -> frozenset[str]:
    return frozenset(name.strip() for name in text.split(","))


ADDITIONAL_COSTS: Final = _names("kicker, multikicker, buyback, entwine, bargain, offspring, squad")
"""Optional costs that an action's `kicked` pays."""
UNPLAYED_COSTS: Final = _names("replicate, conspire, casualty, teamwork, gift")
"""Optional costs that count as unread once they are paid."""
ALTERNATIVE_COSTS: Final = _names(
    """
    dash, blitz, evoke, overload, prototype, warp, flashback, madness, surge, spectacle, prowl, emerge,
    miracle, freerunning, escape, mayhem
    """
)
"""Other ways to cast a card, which an action's `paying` names."""
_IN_THE_RULES: Final = _names(
    """
    deathtouch, double strike, enchant, first strike, haste, hexproof, indestructible, intimidate,
    landwalk, lifelink, protection, reach, shroud, trample, vigilance, defender, flying, shadow,
    horsemanship, fear, skulk, menace, infect, wither, toxic, morph, megamorph, disguise, mutate,
    bestow, splice, umbra armor, totem armor, phasing, daybound, nightbound, ascend, start your engines!
    """
)
"""The rules of combat, damage, casting and so on look for these by name."""
_OUT_OF_SCOPE: Final = _names(
    """
    flash, affinity, convoke, delve, improvise, assist, undaunted, split second, suspend, foretell,
    plot, retrace, jump-start, aftermath, fuse, disturb, harmonize, offering, partner,
    companion, choose a background, friends forever, doctor's companion, hidden agenda,
    more than meets the eye, compleated, web-slinging, sneak, firebending, impending, awaken, cleave,
    escalate, spree, tiered, exhaust, boast, forecast
    """
)
"""They bear only on mana, timing, deck building, or a way of casting that no action asks for."""

_PLUS: Final = "+1/+1"
_TURN: Final = v.Until.END_OF_TURN
_MY_CREATURE: Final = v.all_of("Creature", v.YOURS)
_OTHER_OF_MINE: Final = v.all_of(_MY_CREATURE, v.OTHER)
_ATTACKING: Final = v.Has(v.Status.ATTACKING)
_POWER: Final = v.StatOf(v.Stat.POWER)
_UPKEEP: Final = v.Event(v.On.UPKEEP, player=v.You())
_END_STEP: Final = (v.Event(v.On.END_STEP),)
_HITS_PLAYER: Final = v.Event(v.On.DEALS_DAMAGE, v.SELF, other=v.IsPlayer(), detail="combat")
_HASTE: Final = v.Grant((v.Keyword("haste"),))
_DISCARD_THIS: Final = v.Discard(v.This())
_EXILE_THIS: Final = v.Move(v.This(), v.Zone.EXILE)
_BLACK, _WHITE, _RED = (v.Color.BLACK,), (v.Color.WHITE,), (v.Color.RED,)


def _when(on: v.On | v.Event, *do: v.Instruction, only_if: v.Predicate | None = None) -> v.Triggered:
    return v.Triggered((v.Event(on, v.SELF) if isinstance(on, v.On) else on,), do, only_if)


def _pump(amount: v.Amount, to: v.Ref | None = None, toughness: v.Amount | None = None) -> v.Apply:
    return v.Apply(to or v.This(), (v.ModifyPT(amount, amount if toughness is None else toughness),), _TURN)


def _enters_with(kind: str, count: v.Amount) -> v.AsEnters:
    return v.AsEnters((v.PutCounters(kind, count),))


def _paid(keyword: str) -> v.Predicate:
    return v.Compare(v.Paid(keyword), ">=", 1)


def _n(keyword: v.Keyword) -> v.Amount:
    return 1 if keyword.amount is None else keyword.amount


def _living(token: v.Face) -> Meaning:
    return (_when(v.On.ENTERS, v.CreateToken(token), v.Attach(v.This(), v.Result("created"))),)


def _attach(keyword: v.Keyword, to: v.Predicate) -> v.Activated:
    target = v.Target(v.all_of(to, keyword.filter) if keyword.filter else to)
    return v.Activated(keyword.cost, (v.Attach(v.This(), target),), timing="sorcery")


def _from_graveyard(keyword: v.Keyword, *do: v.Instruction) -> Meaning:
    return (v.Activated((*keyword.cost, _EXILE_THIS), do, v.Zone.GRAVEYARD, timing="sorcery"),)


def _mummy(keyword: v.Keyword, *changes: v.Modification) -> Meaning:
    exceptions = (*changes, v.AddTypes(("Zombie",)), v.NoManaCost())
    return _from_graveyard(keyword, v.CreateToken(v.This(), exceptions=exceptions))


def _returns(kind: str) -> Meaning:
    back = v.Move(v.This(), v.Zone.BATTLEFIELD, counters=((kind, 1),))
    return (_when(v.On.DIES, back, only_if=v.Fits(v.This(), v.Not(v.HasCounter(kind)))),)


def _evolve(_: v.Keyword) -> Meaning:
    stats = (v.Stat.POWER, v.Stat.TOUGHNESS)
    bigger = v.any_of(*(v.Compare(v.StatOf(stat, v.That()), ">", v.StatOf(stat)) for stat in stats))
    return (_when(v.Event(v.On.ENTERS, _MY_CREATURE), v.PutCounters(_PLUS), only_if=bigger),)


def _unearth(keyword: v.Keyword) -> Meaning:
    changes = (_HASTE, v.Rule(v.Law.EXILE_INSTEAD_OF_LEAVING))
    do = (v.Move(v.This(), v.Zone.BATTLEFIELD, modifications=changes), v.Later(_END_STEP, (_EXILE_THIS,)))
    return (v.Activated(keyword.cost, do, v.Zone.GRAVEYARD, timing="sorcery"),)


def _craft(keyword: v.Keyword) -> Meaning:
    """702.167a. With no `amount`, it takes one or more materials."""
    places = v.any_of(v.InZone(v.Zone.BATTLEFIELD), v.InZone(v.Zone.GRAVEYARD))
    fits = v.all_of(keyword.filter or v.ANY_OBJECT, v.OTHER, places)
    materials = v.Move(v.Pick(fits, v.Zone.ANYWHERE, _n(keyword), keyword.amount), v.Zone.EXILE)
    back = v.Move(v.This(), v.Zone.BATTLEFIELD, transformed=True)
    return (v.Activated((*keyword.cost, materials, _EXILE_THIS), (back,), timing="sorcery"),)


def _soulbond(_: v.Keyword) -> Meaning:
    single = v.Not(v.Has(v.Status.PAIRED))
    free = v.all_of(_OTHER_OF_MINE, single)
    alone = v.Fits(v.This(), single)
    return (
        _when(v.On.ENTERS, v.May((v.Act("pair", subject=v.Pick(free)),)), only_if=v.Exists(v.Each(free))),
        _when(v.Event(v.On.ENTERS, free), v.May((v.Act("pair", subject=v.That()),)), only_if=alone),
    )


def _provoke(_: v.Keyword) -> Meaning:
    victim = v.Target(v.all_of("Creature", v.ControlledBy(v.DefendingPlayer())))
    must = v.Apply(victim, (v.Rule(v.Law.MUST_BLOCK, v.SELF),), v.Until.END_OF_COMBAT)
    return (_when(v.On.ATTACKS, v.May((must,), (v.Untap(victim),))),)


def _partner_with(keyword: v.Keyword) -> Meaning:
    """702.124j"""
    player = v.Target(players=v.EachPlayer())
    partner = v.Pick(keyword.filter, v.Zone.LIBRARY, least=0, by=player)
    return (_when(v.On.ENTERS, v.May((v.Move(partner, v.Zone.HAND), v.Shuffle(player)), player=player)),)


def _enlist(_: v.Keyword) -> Meaning:
    helper = v.Pick(v.all_of("Creature", v.Not(_ATTACKING), v.Not(v.Has(v.Status.TAPPED))))
    return (_when(v.On.ATTACKS, v.May((v.Tap(helper),), (_pump(v.StatOf(v.Stat.POWER, helper), None, 0),))),)


def _devour(keyword: v.Keyword) -> Meaning:
    meal = v.Sacrifice(v.Pick(keyword.filter or v.CREATURE, least=0, most=None))
    return (v.AsEnters((meal, v.PutCounters(_PLUS, v.Times(_n(keyword), v.Count(v.Result("sacrificed")))))),)


def _mobilize(keyword: v.Keyword) -> Meaning:
    warriors = v.CreateToken(creature_token(1, _RED, "Warrior"), _n(keyword), tapped=True, attacking=True)
    return (_when(v.On.ATTACKS, warriors, v.Later(_END_STEP, (v.Sacrifice(v.Result("created")),))),)


def _amplify(keyword: v.Keyword) -> Meaning:
    """702.38a"""
    kin = v.Pick(v.all_of(v.Shares(v.Aspect.CREATURE_TYPE, v.This()), v.OTHER), v.Zone.HAND, 0, None)
    return (v.AsEnters((v.Reveal(kin), v.PutCounters(_PLUS, v.Times(_n(keyword), v.Count(kin))))),)


def _champion(keyword: v.Keyword) -> Meaning:
    """702.72a"""
    exile = v.Move(v.Pick(v.all_of(keyword.filter or v.ANY_OBJECT, v.OTHER)), v.Zone.EXILE)
    return (
        _when(v.On.ENTERS, v.May((exile,), otherwise=(v.Sacrifice(),))),
        _when(v.On.LEAVES, v.Move(v.Linked(), v.Zone.BATTLEFIELD)),
    )


def _recover(keyword: v.Keyword) -> Meaning:
    """702.59a"""
    dies = v.Event(v.On.DIES, v.all_of("Creature", v.OwnedBy(), v.OTHER))
    pay = v.May(keyword.cost, (v.Move(v.This(), v.Zone.HAND),), (_EXILE_THIS,))
    return (v.Triggered((dies,), (pay,), zone=v.Zone.GRAVEYARD),)


def _cycling(keyword: v.Keyword, *do: v.Instruction) -> Meaning:
    return (v.Activated((*keyword.cost, _DISCARD_THIS), do, v.Zone.HAND),)


def _hasty_then(name: str, end: v.Instruction, *also: v.Ability) -> Meaning:
    gains = v.Static(v.This(), (v.Grant((v.Keyword("haste"), *also)),), _paid(name))
    return (gains, v.AsEnters((v.If(_paid(name), (v.Later(_END_STEP, (end,)),)),)))


_MEANINGS: Final[dict[str, Callable[[v.Keyword], Meaning]]] = {
    "changeling": lambda _: (v.Defines((v.AddTypes((v.Family.CREATURE,)),)),),
    "devoid": lambda _: (v.Defines((v.SetColors(()),)),),
    "equip": lambda k: (_attach(k, v.YOURS if k.filter == v.Is("Planeswalker") else _MY_CREATURE),),
    "fortify": lambda k: (_attach(k, v.all_of("Land", v.YOURS)),),
    "reconfigure": lambda k: (
        _attach(k, _OTHER_OF_MINE),
        v.Activated(
            k.cost, (v.Attach(v.This(), None),), condition=v.Fits(v.This(), v.Has(v.Status.ATTACHED))
        ),
        v.Static(v.This(), (v.RemoveTypes(("Creature",)),), v.Fits(v.This(), v.Has(v.Status.ATTACHED))),
    ),
    "crew": lambda k: (
        v.Activated(
            (v.TapForPower(_n(k)),), (v.Apply(v.This(), (v.AddTypes(("Artifact", "Creature")),), _TURN),)
        ),
    ),
    "saddle": lambda k: (v.Activated((v.TapForPower(_n(k)),), (v.Mark("saddled", this_turn=True),)),),
    "station": lambda _: (
        v.Activated(
            (v.Tap(v.Pick(v.all_of("Creature", v.OTHER))),),
            (v.PutCounters("charge", v.StatOf(v.Stat.POWER, v.Result("tapped"))),),
        ),
    ),
    "living metal": lambda _: (v.Static(v.This(), (v.AddTypes(("Artifact", "Creature")),), v.TurnOf()),),
    "living weapon": lambda _: _living(creature_token(0, _BLACK, "Phyrexian", "Germ")),
    "for mirrodin!": lambda _: _living(creature_token(2, _RED, "Rebel")),
    "job select": lambda _: _living(creature_token(1, (), "Hero")),
    "level up": lambda k: (v.Activated(k.cost, (v.PutCounters("level"),), timing="sorcery"),),
    "outlast": lambda k: (
        v.Activated((*k.cost, v.Tap(symbol=True)), (v.PutCounters(_PLUS),), timing="sorcery"),
    ),
    "ward": lambda k: (
        _when(
            v.Event(v.On.TARGETED, v.SELF, v.Opponent()),
            v.May(k.cost, otherwise=(v.Counter(v.That("other")),), player=v.That("player")),
        ),
    ),
    "prowess": lambda _: (_when(v.Event(v.On.CAST, v.non("Creature"), v.You()), _pump(1)),),
    "extort": lambda _: (
        _when(
            v.Event(v.On.CAST, player=v.You()),
            v.May((v.PayMana("{W/B}"),), (v.LoseLife(1, v.Opponent()), v.GainLife(1))),
        ),
    ),
    "exalted": lambda _: (
        _when(v.Event(v.On.ATTACKS, v.all_of(v.YOURS, v.Has(v.Status.ATTACKING_ALONE))), _pump(1, v.That())),
    ),
    "battle cry": lambda _: (_when(v.On.ATTACKS, _pump(1, v.Each(v.all_of(_ATTACKING, v.OTHER)), 0)),),
    "melee": lambda _: (_when(v.On.ATTACKS, _pump(1)),),
    "bushido": lambda k: (
        v.Triggered((v.Event(v.On.BLOCKS, v.SELF), v.Event(v.On.BLOCKED, v.SELF)), (_pump(_n(k)),)),
    ),
    "flanking": lambda _: (
        _when(
            v.Event(v.On.BLOCKED, v.SELF, other=v.Not(v.HasKeyword("flanking"))), _pump(-1, v.That("other"))
        ),
    ),
    "rampage": lambda k: (
        _when(
            v.On.BLOCKED, _pump(v.Times(_n(k), v.Sum((v.Count(v.Each(v.InCombatWith(role="blocking"))), -1))))
        ),
    ),
    "frenzy": lambda k: (_when(v.On.UNBLOCKED, _pump(_n(k), None, 0)),),
    "afflict": lambda k: (_when(v.On.BLOCKED, v.LoseLife(_n(k), v.DefendingPlayer())),),
    "annihilator": lambda k: (
        _when(v.On.ATTACKS, v.Sacrifice(v.Pick(least=_n(k), most=_n(k), by=v.DefendingPlayer()))),
    ),
    "provoke": _provoke,
    "enlist": _enlist,
    "partner with": _partner_with,
    "mobilize": _mobilize,
    "myriad": lambda _: (),  # there is no other opponent
    "mentor": lambda _: (
        _when(
            v.On.ATTACKS,
            v.PutCounters(_PLUS, 1, v.Target(v.all_of(_ATTACKING, v.With(v.Stat.POWER, "<", _POWER)))),
        ),
    ),
    "training": lambda _: (
        v.Triggered(
            (v.Event(v.On.ATTACKS, v.SELF),),
            (v.PutCounters(_PLUS),),
            v.Exists(v.Each(v.all_of(_ATTACKING, v.With(v.Stat.POWER, ">", _POWER)))),
            recheck=False,
        ),
    ),
    "dethrone": lambda _: (
        v.Triggered(
            (v.Event(v.On.ATTACKS, v.SELF, other=v.IsPlayer()),),
            (v.PutCounters(_PLUS),),
            v.Compare(v.StatOf(v.Stat.LIFE, v.Opponent()), ">=", v.StatOf(v.Stat.LIFE, v.You())),
            recheck=False,
        ),
    ),
    "renown": lambda k: (
        _when(
            _HITS_PLAYER,
            v.PutCounters(_PLUS, _n(k)),
            v.Mark("renowned"),
            only_if=v.Fits(v.This(), v.Not(v.Marked("renowned"))),
        ),
    ),
    "poisonous": lambda k: (_when(_HITS_PLAYER, v.PutCounters("poison", _n(k), v.That("other"))),),
    "ingest": lambda _: (_when(_HITS_PLAYER, v.Move(v.Top(1, v.That("other")), v.Zone.EXILE)),),
    "decayed": lambda _: (
        v.Static(v.This(), (v.Rule(v.Law.CANT_BLOCK),)),
        _when(v.On.ATTACKS, v.Later((v.Event(v.On.END_OF_COMBAT),), (v.Sacrifice(),))),
    ),
    "absorb": lambda k: (v.Static(v.This(), (v.Rule(v.Law.PREVENT_DAMAGE_TO, amount=_n(k)),)),),
    "persist": lambda _: _returns("-1/-1"),
    "undying": lambda _: _returns(_PLUS),
    "afterlife": lambda k: (
        _when(v.On.DIES, v.CreateToken(creature_token(1, _WHITE + _BLACK, "Spirit", has="flying"), _n(k))),
    ),
    "soulshift": lambda k: (
        _when(
            v.On.DIES,
            v.May(
                (
                    v.Move(
                        v.Target(
                            v.all_of("Spirit", v.OwnedBy(), v.With(v.Stat.MANA_VALUE, "<=", _n(k))),
                            zone=v.Zone.GRAVEYARD,
                        ),
                        v.Zone.HAND,
                    ),
                )
            ),
        ),
    ),
    "modular": lambda k: (
        _enters_with(_PLUS, _n(k)),
        _when(
            v.On.DIES,
            v.May((v.PutCounters(_PLUS, v.CountersOn(_PLUS), v.Target(v.all_of("Artifact", "Creature"))),)),
        ),
    ),
    "graft": lambda k: (
        _enters_with(_PLUS, _n(k)),
        _when(
            v.Event(v.On.ENTERS, v.all_of("Creature", v.OTHER)),
            v.May((v.RemoveCounters(_PLUS),), (v.PutCounters(_PLUS, 1, v.That()),)),
            only_if=v.Fits(v.This(), v.HasCounter(_PLUS)),
        ),
    ),
    "amplify": _amplify,
    "champion": _champion,
    "recover": _recover,
    "evolve": _evolve,
    "devour": _devour,
    "soulbond": _soulbond,
    "bloodthirst": lambda k: (
        v.AsEnters(
            (
                v.If(
                    v.Compare(v.Happened(v.Event(v.On.DEALT_DAMAGE, v.Among(v.Opponent()))), ">=", 1),
                    (v.PutCounters(_PLUS, _n(k)),),
                ),
            )
        ),
    ),
    "unleash": lambda _: (
        v.AsEnters((v.May((v.PutCounters(_PLUS),)),)),
        v.Static(v.This(), (v.Rule(v.Law.CANT_BLOCK),), v.Fits(v.This(), v.HasCounter(_PLUS))),
    ),
    "riot": lambda _: (v.AsEnters((v.Either(((v.PutCounters(_PLUS),), (v.Apply(v.This(), (_HASTE,)),))),)),),
    "tribute": lambda k: (
        v.AsEnters((v.May((v.PutCounters(_PLUS, _n(k)),), (v.Mark("tribute"),), player=v.Opponent()),)),
    ),
    "ravenous": lambda _: (
        _enters_with(_PLUS, v.X()),
        _when(v.On.ENTERS, v.Draw(), only_if=v.Compare(v.X(), ">=", 5)),
    ),
    "fabricate": lambda k: (
        _when(
            v.On.ENTERS,
            v.Either(
                (
                    (v.PutCounters(_PLUS, _n(k)),),
                    (v.CreateToken(creature_token(1, (), "Artifact", "Servo"), _n(k)),),
                )
            ),
        ),
    ),
    "exploit": lambda _: (
        _when(v.On.ENTERS, v.May((v.Sacrifice(v.Pick(v.CREATURE)),), (v.Act("exploit", subject=v.This()),))),
    ),
    "offspring": lambda _: (
        _when(v.On.ENTERS, v.CreateToken(v.This(), exceptions=(v.SetPT(1, 1),)), only_if=_paid("offspring")),
    ),
    "squad": lambda _: (
        _when(v.On.ENTERS, v.CreateToken(v.This(), v.Paid("squad")), only_if=_paid("squad")),
    ),
    "fading": lambda k: (
        _enters_with("fade", _n(k)),
        _when(_UPKEEP, v.May((v.RemoveCounters("fade"),), otherwise=(v.Sacrifice(),), must=True)),
    ),
    "vanishing": lambda k: (
        _enters_with("time", k.amount or 0),
        _when(_UPKEEP, v.RemoveCounters("time"), only_if=v.Fits(v.This(), v.HasCounter("time"))),
        _when(
            v.Event(v.On.COUNTERS_REMOVED, v.all_of(v.SELF, v.Not(v.HasCounter("time"))), detail="time"),
            v.Sacrifice(),
        ),
    ),
    "cumulative upkeep": lambda k: (
        _when(
            _UPKEEP,
            v.PutCounters("age"),
            v.May((v.Repeat(v.CountersOn("age"), k.cost),), otherwise=(v.Sacrifice(),)),
        ),
    ),
    "echo": lambda k: (
        _when(
            _UPKEEP,
            v.May(k.cost, otherwise=(v.Sacrifice(),)),
            only_if=v.Fits(v.This(), v.Marked("newly controlled")),
        ),
    ),
    "cycling": lambda k: _cycling(k, v.Draw()),
    "typecycling": lambda k: _cycling(
        k, v.Move(v.Pick(k.filter, v.Zone.LIBRARY, least=0), v.Zone.HAND), v.Shuffle()
    ),
    "transmute": lambda k: _cycling(
        k,
        v.Move(v.Pick(v.Shares(v.Aspect.MANA_VALUE, v.This()), v.Zone.LIBRARY, least=0), v.Zone.HAND),
        v.Shuffle(),
    ),
    "reinforce": lambda k: _cycling(k, v.PutCounters(_PLUS, _n(k), v.Target(v.CREATURE))),
    "ninjutsu": lambda k: (
        v.Activated(
            (*k.cost, v.Move(v.Pick(v.Has(v.Status.UNBLOCKED)), v.Zone.HAND)),
            (v.Move(v.This(), v.Zone.BATTLEFIELD, tapped=True, attacking=True),),
            v.Zone.HAND,
        ),
    ),
    "unearth": _unearth,
    "craft": _craft,
    "scavenge": lambda k: _from_graveyard(k, v.PutCounters(_PLUS, _POWER, v.Target(v.CREATURE))),
    "embalm": lambda k: _mummy(k, v.SetColors(_WHITE)),
    "eternalize": lambda k: _mummy(k, v.SetColors(_BLACK), v.SetPT(4, 4)),
    "encore": lambda k: _from_graveyard(
        k,
        v.CreateToken(v.This()),
        v.Apply(v.Result("created"), (_HASTE, v.Rule(v.Law.MUST_ATTACK))),
        v.Later(_END_STEP, (v.Sacrifice(v.Result("created")),)),
    ),
    "dash": lambda _: _hasty_then("dash", v.Move(v.This(), v.Zone.HAND)),
    "blitz": lambda _: _hasty_then("blitz", v.Sacrifice(), _when(v.On.DIES, v.Draw())),
    "warp": lambda _: (v.AsEnters((v.If(_paid("warp"), (v.Later(_END_STEP, (_EXILE_THIS,)),)),)),),
    "evoke": lambda _: (_when(v.On.ENTERS, v.Sacrifice(), only_if=_paid("evoke")),),
}
_UNREAD_UNTIL: Final = {
    **dict.fromkeys(("storm", "cascade", "gravestorm", "ripple", "demonstrate"), v.Event(v.On.CAST, v.SELF)),
    **dict.fromkeys(("hideaway", "sunburst", "backup"), v.Event(v.On.ENTERS, v.SELF)),
    "rebound": v.Event(v.On.UPKEEP),
    "banding": v.Event(v.On.BLOCKS),
    "haunt": v.Event(v.On.DIES, v.SELF),
    "increment": v.Event(v.On.CAST, player=v.You()),
}
"""Keywords that the engine does not run, and the event without which each cannot matter."""


def is_known(name: str) -> bool:
    """Whether the engine runs the keyword, or knows it to be out of scope."""
    costs = (ADDITIONAL_COSTS, UNPLAYED_COSTS, ALTERNATIVE_COSTS)
    return any(name in names for names in (_MEANINGS, _IN_THE_RULES, _OUT_OF_SCOPE, *costs))


@lru_cache(maxsize=32768)
def parts_of(ability: v.Ability) -> tuple[v.Ability, ...]:
    """The ability as simple ones. A keyword is followed by what it stands for."""
    if isinstance(ability, v.Several):
        return tuple(part for each in ability.abilities for part in parts_of(each))
    if not isinstance(ability, v.Keyword):
        return (ability,)
    name = ability.name
    if name in _MEANINGS:
        return (ability, *_MEANINGS[name](ability))
    if name in _UNREAD_UNTIL:
        return (ability, v.Unread(name.capitalize(), "triggered", (_UNREAD_UNTIL[name],)))
    return (ability,) if is_known(name) else (ability, v.Unread(name.capitalize()))
