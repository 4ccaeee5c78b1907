"""What an object does: "gets +1/+1", "deals 2 damage", "fights". Each makes a script of its subject."""

from collections.abc import Callable
from typing import Any, TypeAlias

from cardjudge.kernel.grammar import Noted, longest, need, same
from cardjudge.kernel.tree import rewrite, walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import in_order, rules, series
from cardjudge.magic.reader.mentions import Fact, Group, Pronoun, plain
from cardjudge.magic.reader.rules.amounts import times
from cardjudge.magic.reader.rules.effects import start
from cardjudge.magic.reader.rules.player_actions import THAT_MUCH

Action: TypeAlias = Callable[[v.Ref], v.Script]
Damage: TypeAlias = tuple[v.Amount, v.Ref | None, bool]
"""An amount of damage, who takes it (None: the source itself), and whether it is divided."""


def done_by(subject: v.Ref, actions: tuple[Action, ...]) -> Noted:
    script = tuple(instruction for action in actions for instruction in action(subject))
    deals = any(isinstance(each, v.DealDamage) for each in script)
    return Noted(script, *([Fact("dealer", subject)] if deals else []))


def _deals(damages: tuple[Damage, ...]) -> Noted:
    def deal(source: v.Ref) -> v.Script:
        return tuple(_damage(source, *each) for each in damages)

    return Noted(deal, THAT_MUCH)


def _damage(source: v.Ref, amount: v.Amount, to: v.Ref | None, divided: bool) -> v.Instruction:
    several = isinstance(plain(source), v.Each | v.Both) or getattr(source, "most", 1) != 1
    several = several or (isinstance(source, Pronoun) and source.kind in ("they", "those"))
    dealer = v.Affected() if several else source

    def its(node: Any) -> Any:
        return dealer if isinstance(node, Pronoun) and node.kind in ("it", "they") else node

    # "Equal to its power" is about the source, but after "to each creature" it may not be.
    own = rewrite(amount, its)
    if own != amount and isinstance(to, Group):
        need(all(each.at < to.at for each in walk(amount) if isinstance(each, Pronoun)))
    if several and (own != amount or to is None):
        return v.ForEach(source, (v.DealDamage(own, to or dealer, dealer, divided),))
    return v.DealDamage(own, to or source, source, divided)


def _act(name: str, amount: v.Amount | None = None) -> Action:
    return lambda subject: (v.Act(name.removesuffix("s"), 1 if amount is None else amount, subject),)


rules("damaged", {"<recipients>": same, "(itself|himself|herself)": None})
rules(
    "damage",
    {
        "[an additional] <count> damage to <damaged> [<for-each>]": lambda amount, to, count: (
            amount if count is None else times(amount, count),
            to,
            False,
        ),
        "[an amount of] damage equal to <amount> to <damaged>": lambda amount, to: (amount, to, False),
        "damage to <damaged> equal to <amount>": lambda to, amount: (amount, to, False),
        "(<count> damage|damage equal to <amount>) "
        "divided as you choose among <recipient>": lambda amount, to: (amount, to, True),
    },
)
series("damages", "damage", "and")
rules(
    "object-action",
    {
        "<timed-changes>": lambda parts: lambda subject: start(subject, parts),
        "[also] deal/s <damages>": _deals,
        "fight/s <things>": lambda other: lambda subject: (v.Fight(subject, other),),
        "fight each other": lambda: lambda subject: (v.Fight(subject),),
        "{explore/s|connive/s}": _act,
        "{connive/s|endure/s} <number>": _act,
        "phase/s out": lambda: lambda subject: (v.PhaseOut(subject),),
        "become/s {renowned|monstrous|solved|prepared}": lambda mark: (
            lambda subject: (v.Mark(mark, subject),)
        ),
        "become/s saddled until end of turn": lambda: (
            lambda subject: (v.Mark("saddled", subject, this_turn=True),)
        ),
    },
)
rules(
    "object-actions",
    {
        # "Gets +1/+0 and gains first strike until end of turn" is one effect, with one duration.
        "<object-action> [(and|, then|, and) <object-actions>]": longest(in_order)
    },
)
