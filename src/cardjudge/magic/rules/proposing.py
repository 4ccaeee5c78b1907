"""The steps that casting a spell and activating an ability share (601.2, 602.2b): X, targets and costs."""

from dataclasses import replace

from cardjudge.intake import limits
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Context, Parts
from cardjudge.magic.rules.asking import MOST_LISTED, MOST_TRIED, choose, number_options, pinned_number
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.perform import perform, why_not_payable
from cardjudge.magic.rules.stack import announce_choices
from cardjudge.magic.rules.targets import all_targets, can_be_aimed, is_possible, wanted


def has_x(cost: v.Script) -> bool:
    return any(
        isinstance(word, v.X) or (isinstance(word, v.PayMana) and "{X}" in word.mana) for word in walk(cost)
    )


def choose_x(game: MagicGame, context: Context, costs: v.Script, script: v.Script = ()) -> Flow[int]:
    """601.2b. Mana is not checked, so nothing bounds X but the other costs and the targets."""

    def is_payable(x: int) -> bool:
        return not why_not_payable(game, replace(context, x=x), costs)

    player = context.controller
    most = MOST_TRIED if is_payable(limits.NUMBER) else MOST_LISTED
    past = replace(context, x=most + 1)
    counts_targets = any(word.least == v.X() for word in wanted(game, past, script))
    is_open = is_payable(most + 1) and (not counts_targets or is_possible(game, past, script))
    beyond = Text("X above {n}", "{m}以上のX", n=most, m=most + 1) if is_open else None
    if beyond and (x := (yield from pinned_number(player))) is not None:
        return x
    values = list(filter(is_payable, range(most + 1))) or [0]
    values = [x for x in values if can_be_aimed(game, replace(context, x=x), script)] or values
    text, default = Text("what is X?", "Xの値はいくつですか？"), values.index(1) if 1 in values else 0
    options = number_options(values)
    return (yield from choose(game, player, text, "601.2b", options, context, default, beyond=beyond))


def choose_for(
    game: MagicGame, context: Context, parts: Parts, costs: v.Script, may_pass_on: bool
) -> Flow[Parts]:
    """With `may_pass_on`, targets that it has no use for are left for the abilities that follow."""
    chosen = yield from announce_choices(game, context, parts, strict=True)
    if isinstance(chosen, Illegal):
        raise chosen
    given = game.given
    if given.targets and not may_pass_on:
        if any(isinstance(word, v.Reflexive | v.Modal) for word in walk(chosen)):
            return chosen
        if any(game.traits(context.source).having(v.Unread)):
            given.targets = None
        elif any(isinstance(word, v.Pick | v.TapForPower) for word in walk(costs)):
            given.payment, given.targets = given.targets, None
        else:
            text = Text(
                "{card} has no further target, so {name} can't be one.",
                "{card}はそれ以上の対象を取らないので、{name}を対象にできない。",
            )
            raise Illegal("601.2c", text(card=context.origin.text, name=game.name(given.targets[0][0])))
    return chosen


def pay(game: MagicGame, context: Context, costs: v.Script) -> Flow[None]:
    for cost in costs:
        if refusal := why_not_payable(game, context, (cost,)):
            raise refusal
        context.paying = True
        yield from perform(game, context, (cost,))
        context.paying = False
        if costs.count(cost) > 1:
            context.picks.clear()
    if game.given.payment:
        text = Text(
            "{name} is no target of {card}, and can't be used to pay its cost.",
            "{name}は{card}の対象ではなく、そのコストの支払いにも使えない。",
        )
        raise Illegal("118.3", text(name=game.name(game.given.payment[0][0]), card=context.origin.text))


def targeting(game: MagicGame, context: Context) -> Text:
    targets = all_targets(context)
    names = game.names(targets)
    return Text(", targeting {names}", "{names}を対象として", names=names) if targets else Text("", "")
