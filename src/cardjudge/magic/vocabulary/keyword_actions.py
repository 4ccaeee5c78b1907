"""Keyword actions (701), written in the vocabulary. In each script the subject is `Affected()`."""

from collections.abc import Callable
from typing import Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.vocabulary.tokens import creature_token

_IT: Final = v.Affected()
_ITS_CONTROLLER: Final = v.ControllerOf(_IT)
_PLUS: Final = "+1/+1"
_MINE: Final = v.all_of("Creature", v.YOURS)


def _sift(count: int, to: v.Zone, player: v.Ref) -> v.Script:
    seen = v.Same(v.Top(count, player))
    away = v.Move(v.Pick(least=0, most=count, among=seen, own=False), to, bottom=True)
    return (away, v.Move(seen, v.Zone.LIBRARY)) if count > 1 else (away,)  # the rest go back in any order


def _explore(_: int, __: str | None) -> v.Script:
    top = v.Same(v.Top(1, _ITS_CONTROLLER))
    grow = (v.PutCounters(_PLUS, 1, _IT), v.May((v.Move(top, v.Zone.GRAVEYARD),), player=_ITS_CONTROLLER))
    return (v.If(v.Fits(top, v.Is("Land")), (v.Move(top, v.Zone.HAND),), grow),)


def _connive(count: int, _: str | None) -> v.Script:
    nonlands = v.Count(v.Only(v.Result("discarded"), v.non("Land")))
    discard = v.Discard(v.Pick(None, v.Zone.HAND, count, count, _ITS_CONTROLLER))
    return (v.Draw(count, _ITS_CONTROLLER), discard, v.PutCounters(_PLUS, nonlands, _IT))


def _amass(count: int, kind: str | None) -> v.Script:
    kind = kind or "Zombie"
    army = v.Pick(v.all_of("Army", "Creature"))
    token = v.CreateToken(creature_token(0, (v.Color.BLACK,), kind, "Army"))
    return (
        v.If(v.Not(v.Exists(v.Each(v.all_of("Army", _MINE)))), (token,)),
        v.PutCounters(_PLUS, count, army),
        v.If(v.Fits(army, v.non(kind)), (v.Apply(army, (v.AddTypes((kind,)),)),)),
    )


def _bolster(count: int, _: str | None) -> v.Script:
    least = v.With(v.Stat.TOUGHNESS, "==", v.StatOf(v.Stat.TOUGHNESS, v.Each(_MINE), "least"))
    return (v.PutCounters(_PLUS, count, v.Pick(v.all_of("Creature", least))),)


def _earthbend(count: int, _: str | None) -> v.Script:
    changes = (v.AddTypes(("Creature",)), v.Grant((v.Keyword("haste"),)), v.SetPT(0, 0))
    gone = v.all_of(v.Among(_IT))
    back = v.Move(v.That(), v.Zone.BATTLEFIELD, v.You(), tapped=True)
    to_exile = v.Event(v.On.LEAVES, gone, detail=v.Zone.EXILE)
    return (
        v.Apply(_IT, changes),
        v.PutCounters(_PLUS, count, _IT),
        v.Later((v.Event(v.On.DIES, gone), to_exile), (back,)),
    )


def _manifest_dread(_: int, __: str | None) -> v.Script:
    seen = v.Same(v.Top(2))
    kept = v.Pick(among=seen)
    # Manifested last, so that it is `Result("moved")` for "attach this Equipment to that creature".
    return (v.Move(v.Only(seen, v.Not(v.Among(kept))), v.Zone.GRAVEYARD), v.Manifest(kept))


def _rules(until: v.Until, *laws: v.Law) -> v.Apply:
    return v.Apply(_IT, tuple(map(v.Rule, laws)), until)


def _exert(_: int, __: str | None) -> v.Script:
    """701.43a: it stays tapped only in your next untap step, so a borrowed one untaps for its owner."""
    while_yours = v.Each(v.all_of(v.Among(_IT), v.YOURS))
    stays = v.Apply(while_yours, (v.Rule(v.Law.DOESNT_UNTAP),), v.Until.YOUR_NEXT_UPKEEP)
    return stays, v.Mark("exerted", _IT, True)


_FORAGE: Final = v.Either(
    ((v.Move(v.Pick(None, v.Zone.GRAVEYARD, 3, 3), v.Zone.EXILE),), (v.Sacrifice(v.Pick(v.Is("Food"))),))
)

SCRIPTS: Final[dict[str, Callable[[int, str | None], v.Script]]] = {
    "scry": lambda n, _: _sift(n, v.Zone.LIBRARY, v.You()),
    "fateseal": lambda n, _: _sift(n, v.Zone.LIBRARY, v.Opponent()),
    "surveil": lambda n, _: _sift(n, v.Zone.GRAVEYARD, v.You()),
    "investigate": lambda n, _: (v.CreateToken("Clue", n),),
    "explore": _explore,
    "connive": _connive,
    "amass": _amass,
    "adapt": lambda n, _: (v.If(v.Fits(_IT, v.Not(v.HasCounter(_PLUS))), (v.PutCounters(_PLUS, n, _IT),)),),
    "monstrosity": lambda n, _: (
        v.If(
            v.Fits(_IT, v.Not(v.Marked("monstrous"))),
            (v.PutCounters(_PLUS, n, _IT), v.Mark("monstrous", _IT)),
        ),
    ),
    "bolster": _bolster,
    "support": lambda _, __: (v.PutCounters(_PLUS, 1, _IT),),
    "populate": lambda _, __: (v.CreateToken(v.Pick(v.all_of("Creature", v.Has(v.Status.TOKEN)))),),
    "manifest dread": _manifest_dread,
    "goad": lambda _, __: (_rules(v.Until.YOUR_NEXT_TURN, v.Law.MUST_ATTACK), v.Mark("goaded", _IT, True)),
    "suspect": lambda _, __: (v.Mark("suspected", _IT),),
    "detain": lambda _, __: (
        _rules(v.Until.YOUR_NEXT_TURN, v.Law.CANT_ATTACK, v.Law.CANT_BLOCK, v.Law.CANT_ACTIVATE),
    ),
    "exert": _exert,
    "harness": lambda _, __: (v.Mark("harnessed", _IT),),
    "earthbend": _earthbend,
    "exploit": lambda _, __: (),  # announces the sacrifice that the keyword has just made
    "airbend": lambda _, __: (v.Move(_IT, v.Zone.EXILE),),
    "waterbend": lambda _, __: (),  # a way to pay mana
    "blight": lambda n, _: (v.PutCounters("-1/-1", n, v.Pick(v.CREATURE)),),
    "endure": lambda n, _: (
        v.Either(
            (
                (v.PutCounters(_PLUS, n, _IT),),
                (v.CreateToken(creature_token(n, (v.Color.WHITE,), "Spirit"), player=_ITS_CONTROLLER),),
            )
        ),
    ),
    "incubate": lambda n, _: (v.CreateToken("Incubator"), v.PutCounters(_PLUS, n, v.Result("created"))),
    "learn": lambda _, __: (v.May((v.Discard(v.Pick(zone=v.Zone.HAND)),), (v.Draw(),)),),
    "forage": lambda _, __: (_FORAGE,),
    "become the monarch": lambda _, __: (v.Mark("monarch", v.You()),),
}
NATIVE: Final = frozenset(("proliferate", "collect evidence", "clash", "pair"))
"""Those that the vocabulary cannot spell out. The engine has a function for each."""
ACTIONS: Final = frozenset(SCRIPTS) | NATIVE
