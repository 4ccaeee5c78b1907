"""Whole abilities (113.3): activated, mana, triggered and spell abilities, and the costs of each."""

from dataclasses import replace
from typing import Any, TypeAlias

from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import Noted, need, rules, same
from cardjudge.magic.oracle.mentions import Fact, Mention
from cardjudge.magic.oracle.rules.conditions import MAIN_PHASE
from cardjudge.magic.oracle.rules.triggers import Trigger

Limits: TypeAlias = dict[str, Any]
"""Fields of an `Activated`."""


def _cost(_: object, script: v.Script) -> Noted:
    """A cost is paid with what is one's own (118.3, 701.21a), and announces any X in it."""
    need(script and not any(isinstance(each, v.Target | v.Apply | v.May) for each in walk(script)))
    if len(script) == 1 and isinstance(script[0], v.Move) and script[0].what == v.This():
        return Noted(script, Mention(v.This()))
    return Noted(script, *([Fact("x")] if v.X() in walk(script) else []))


def _merged(first: Limits, rest: Limits | None) -> Limits:
    rest = rest or {}
    if "condition" in first and "condition" in rest:
        return first | rest | {"condition": v.all_of(first["condition"], rest["condition"])}
    return first | rest


def _activated(cost: v.Script, script: v.Script, limits: Limits | None) -> v.Ability:
    is_loyalty = any(isinstance(each, v.Loyalty) for each in cost)
    targets = any(isinstance(each, v.Target) for each in walk(script))
    need(is_loyalty or targets or v.Unchecked(v.Topic.MANA) not in walk(script))  # 605.1a
    return v.Activated(cost, script, **(limits or {}))


def _mana_ability(cost: v.Script, produces: Any, also: v.Script | None, limits: Limits | None) -> v.Ability:
    need(not any(isinstance(each, v.Target | v.Loyalty) for each in walk((cost, also))))
    rest = tuple(each for each in also or () if not isinstance(each, v.Unchecked))
    return v.ManaAbility(produces, cost, rest, condition=(limits or {}).get("condition"))


def _triggered(
    trigger: Trigger, condition: v.Predicate | None, script: v.Script, rider: str | None
) -> v.Triggered:
    need(not (condition and trigger.condition))
    recheck = trigger.condition is None or not trigger.events
    return v.Triggered(
        trigger.events,
        script,
        condition or trigger.condition,
        batch=trigger.batch,
        once_per_turn=trigger.once or rider == "once",
        resolves_anyway=rider == "anyway",
        recheck=recheck,
    )


def _exert(trigger: str | None, script: v.Script | None) -> v.Triggered:
    then = (v.Reflexive(script),) if script else ()
    return v.Triggered((v.Event(v.On.ATTACKS, v.SELF),), (v.May((v.Act("exert", subject=v.This()),), then),))


def one(abilities: tuple[v.Ability, ...]) -> v.Ability:
    return abilities[0] if len(abilities) == 1 else v.Several(abilities)


def _continuing(statics: tuple[v.Static, ...], ref: v.Ref) -> v.Several:
    return v.Several((*statics, v.Static(ref, (v.Rule(v.Law.LINGERS),))))


def _fleeting() -> v.AsEnters:
    """A situation casts spells only onto an empty stack, so your main phase is always sorcery time."""
    hasty = v.all_of(v.Fits(v.This(), v.Has(v.Status.CAST)), v.Not(MAIN_PHASE))
    return v.AsEnters((v.If(hasty, (v.Later((v.Event(v.On.CLEANUP),), (v.Sacrifice(),)),)),))


rules(
    "cost",
    {
        "<mana>": lambda mana: (v.PayMana(mana),),
        "<tap-symbol>": lambda symbol: (symbol,),
        "<you> <bare-deed>": _cost,
    },
)
rules("costs", {"<cost> [(,|and|, and) <costs>]": lambda first, rest: (*first, *(rest or ()))})
rules("activation", {"<loyalty-change> :": lambda change: (v.Loyalty(change),), "<costs> :": same})
rules(
    "limit",
    {
        "as a sorcery": {"timing": "sorcery"},
        "as a instant": {},
        "as an instant": {},
        "once each turn": {"limit": "turn"},
        "once": {"limit": "game"},
        "during your turn [, before attackers are declared]": {"timing": "other", "condition": v.TurnOf()},
        "during your upkeep": {"timing": "other", "condition": v.TurnOf()},
        "(during|before|after) <time-of-turn>": lambda _: {"timing": "other"},
        "if <condition>": lambda condition: {"condition": condition},
    },
)
rules("limit-list", {"only <limit> [(and|,|, and) <limit-list>]": _merged})
rules(
    "limit-sentence",
    {
        "activate <limit-list> .": same,
        "any player may activate this ability [but <limit-list>] .": lambda more: _merged(
            {"by": v.EachPlayer()}, more
        ),
        "only your opponents may activate this ability [and <limit-list>] .": lambda more: _merged(
            {"by": v.Opponent()}, more
        ),
        "<permission> .": lambda _: {},
        "only any opponent may activate this ability .": {"by": v.Opponent()},
        "activate [this ability] no more than <repeats> each turn .": lambda most: {"limit": most},
        "activate as a sorcery and <limit-list> .": lambda more: _merged({"timing": "sorcery"}, more),
        "you can't activate this ability during combat .": {"condition": v.Not(v.During("combat"))},
    },
)
rules("limits", {"<limit-sentence> [<limits>]": _merged})
rules(
    "trigger-clause",
    {
        "(when|whenever) <trigger>": same,
        "at <beginning>": same,
        "(when|whenever) <state-trigger>": same,
    },
)
rules(
    "permissions",
    {
        "[(if <condition>|as long as <condition>) ,] <permission> . [<permissions>]": lambda _, topic, __: (
            topic
        ),
        "<permission> [,] and <permissions>": lambda topic, _: topic,
    },
)
rules(
    "ability",
    {
        "you may cast <self> as though it had flash . if you cast it any time a sorcery couldn't have "
        "been cast , the controller of the permanent it becomes "
        "sacrifices it at the beginning of the next cleanup step .": lambda _: _fleeting(),
        "<activation> add <mana-made> . [<script>] [<limits>]": _mana_ability,
        "<activation> <script> [<limits>]": _activated,
        "<trigger-clause> , [if <condition> ,] <script> [this ability <trigger-rider> .]": _triggered,
        "you may exert <self> as it attacks . [when you do , <exerted>]": _exert,
        "<as-enters>": same,
        "<object> is a copy of the chosen creature .": lambda ref: v.Static(ref, (v.CopyOfChosen(),)),
        "<permissions>": v.OutOfScope,
        "<statics>": one,
        "(when|whenever) (you|a player) tap/s <a-noun> for [mana] [<mana>] , <more-mana> .": lambda *_: (
            v.OutOfScope(v.Topic.MANA)
        ),
        "whenever <party> is tapped for mana [of the chosen color] , <more-mana> .": lambda *_: v.OutOfScope(
            v.Topic.MANA
        ),
        "<statics> if <self> leaves the battlefield , this effect continues until end of turn .": _continuing,
    },
)
rules("exerted", {"<this-is-it> <script>": lambda _, script: script})
rules("this-is-it", {"": Noted(None, Mention(v.This()))})
rules(
    "casting",
    {
        "as an additional cost to cast <self> , <costs> .": lambda _, cost: v.Spell(cost=cost),
        "as an additional cost to cast <self> , <you> you may <bare-deeds> .": lambda _, __, cost: v.Spell(
            cost=(v.May(cost),)
        ),
        "cast <self> only if <condition> .": lambda _, condition: v.Spell(condition=condition),
        "cast <self> only during <time-of-turn> and only if <condition> .": lambda _, __, condition: v.Spell(
            condition=condition
        ),
    },
)
rules("ability", {"<casting>": same})
rules(
    "spell",
    {
        "<casting> ¶ <script>": lambda casting, script: replace(casting, do=script),
        "<script>": v.Spell,
    },
)

rules(
    "more-mana", {"(add|its controller adds|that player adds) [an additional] (<mana-made>|<any-type>)": same}
)
rules("any-type", {"one mana of any type that (land|permanent) produced": None})

rules(
    "trigger-rider",
    {"triggers only once each turn": "once", "still resolves if its target becomes illegal": "anyway"},
)
