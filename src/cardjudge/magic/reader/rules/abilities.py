"""Whole abilities (113.3): activated, mana, triggered and spell abilities, and the costs of each."""

from dataclasses import replace
from typing import Any, TypeAlias

from cardjudge.kernel.grammar import Noted, fallback, idiom, longest, need, same
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, run_together
from cardjudge.magic.reader.mentions import Fact, Mention, Pronoun
from cardjudge.magic.reader.rules.conditions import MAIN_PHASE
from cardjudge.magic.reader.rules.triggers import Trigger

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
    trigger: Trigger, condition: v.Predicate | None, script: v.Script, limit: str | None
) -> v.Triggered:
    need(not (condition and trigger.condition))
    recheck = trigger.condition is None or not trigger.events
    return v.Triggered(
        trigger.events,
        script,
        condition or trigger.condition,
        batch=trigger.batch,
        once_per_turn=trigger.once or limit == "once",
        resolves_anyway=limit == "anyway",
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


def _two_triggers(first: Trigger, second: Trigger, script: v.Script) -> v.Several:
    """One ability whose two events have conditions of their own. "It" would differ between them."""
    pronouns = [each for each in walk(script) if isinstance(each, Pronoun) and each.kind != "actor"]
    need(not pronouns and all(each.events and not each.once for each in (first, second)))
    return v.Several(
        tuple(
            v.Triggered(each.events, script, each.condition, batch=each.batch, recheck=False)
            for each in (first, second)
        )
    )


def _more_mana(cost: v.Script, produces: str, _: v.Predicate, instead: str) -> v.ManaAbility:
    """Only the kinds of mana are kept, so a condition that changes just the amount changes nothing."""
    need(produces == instead and not any(isinstance(each, v.Target | v.Loyalty) for each in walk(cost)))
    return v.ManaAbility(produces, cost)


rules(
    "cost",
    {
        "<mana>": lambda mana: (v.PayMana(mana),),
        "<tap-symbol>": lambda symbol: (symbol,),
        "<you> <bare-action>": _cost,
        "an opponent gains <numeral> life": lambda amount: (v.GainLife(amount, v.Opponent()),),
    },
)
rules("costs", {"<cost> [(,|and|, and) <costs>]": run_together})
rules("activation", {"<loyalty-change> :": lambda change: (v.Loyalty(change),), "<costs> :": same})
rules(
    "limit",
    {
        "as a sorcery": {"timing": "sorcery"},
        "as (a|an) instant": {},
        "once each turn": {"limit": "turn"},
        "once": {"limit": "game"},
        "during your (upkeep|turn [, before attackers are declared])": {
            "timing": "other",
            "condition": v.TurnOf(),
        },
        "(during|before|after) <time-of-turn>": fallback(lambda _: {"timing": "other"}),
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
        "(when|whenever) <state-trigger>": fallback(same),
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
        # A permission that follows the effect is a part of it.
        "<activation> <script> [<limits>]": longest(_activated),
        # 603.4: an "if" straight after the trigger is its condition, not a part of the effect.
        "<trigger-clause> , [if <condition> ,] <script> [this ability <trigger-limit> .]": longest(
            _triggered
        ),
        "you may exert <self> as it attacks . [when you do , <script-about-this>]": _exert,
        "<as-enters>": same,
        "<permissions>": v.OutOfScope,
        "<statics>": one,
        "(when|whenever) (you|a player) tap/s <a-noun> for [mana] [<mana>] , <more-mana> .": lambda *_: (
            v.OutOfScope(v.Topic.MANA)
        ),
        "whenever <party> is tapped for mana [of the chosen color] , <more-mana> .": lambda *_: v.OutOfScope(
            v.Topic.MANA
        ),
        "<statics> if <self> leaves the battlefield , this effect continues until end of turn .": _continuing,
        "<trigger-clause> (or|and) <trigger-clause> , <script>": fallback(_two_triggers),
        "<activation> add <mana-made> . if <condition> , add <mana-made> instead .": _more_mana,
        "you may <cost> rather than pay <self> 's crew cost .": lambda cost, _: v.Activated(
            cost, (v.Apply(v.This(), (v.AddTypes(("Artifact", "Creature")),), v.Until.END_OF_TURN),)
        ),
    },
)
rules("script-about-this", {"<this-is-it> <script>": lambda _, script: script})
rules("this-is-it", {"": Noted(None, Mention(v.This()))})
rules(
    "casting",
    {
        "as an additional cost to cast <self> , <costs> .": lambda _, cost: v.Spell(cost=cost),
        "as an additional cost to cast <self> , <you> you may <bare-actions> .": lambda _, __, cost: v.Spell(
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
    {"<casting> ¶ <script>": idiom(lambda casting, script: replace(casting, do=script)), "<script>": v.Spell},
)

rules(
    "more-mana", {"(add|its controller adds|that player adds) [an additional] (<mana-made>|<any-type>)": same}
)
rules("any-type", {"one mana of any type that (land|permanent) produced": None})

rules(
    "trigger-limit",
    {"triggers only once each turn": "once", "still resolves if its target becomes illegal": "anyway"},
)
