"""Wordings of triggers, mana and costs that few cards have."""

from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.grammar import need, rules
from cardjudge.magic.oracle.mentions import Pronoun
from cardjudge.magic.oracle.rules.joining import Rider
from cardjudge.magic.oracle.rules.nouns import Noun
from cardjudge.magic.oracle.rules.triggers import Trigger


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


def _when_exiled(noun: Noun, script: v.Script) -> Rider:
    fitting = v.Exists(v.Only(v.Result("moved"), noun.filter))

    def amend(previous: v.Script) -> v.Script:
        need(previous and isinstance(previous[-1], v.Move) and previous[-1].to == v.Zone.EXILE)
        return (*previous, v.If(fitting, (v.Reflexive(script),)))

    return amend


rules(
    "ability",
    {
        "<trigger-clause> (or|and) <trigger-clause> , <script>": _two_triggers,
        "<activation> add <mana-made> . if <condition> , add <mana-made> instead .": _more_mana,
    },
)
rules("rider", {"when <a-noun> is exiled this way , <instructions>": _when_exiled})
rules("permission", {"this ability doesn't affect its color identity": v.Topic.DECK})
rules("destination", {"on top of <ones> library in any order": lambda _: {"to": v.Zone.LIBRARY}})
rules("cost", {"an opponent gains <numeral> life": lambda amount: (v.GainLife(amount, v.Opponent()),)})
