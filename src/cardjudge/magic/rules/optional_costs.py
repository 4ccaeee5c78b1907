"""Deciding on a spell's optional additional costs, such as kicker and buyback (601.2b)."""

from dataclasses import replace
from math import inf
from typing import Final

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Context
from cardjudge.magic.model.traits import Traits
from cardjudge.magic.rules import asking
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.perform import why_not_payable
from cardjudge.magic.rules.targets import can_be_aimed, is_possible, wanted
from cardjudge.magic.rules.unread_text import doubt
from cardjudge.magic.text import describe, term
from cardjudge.magic.vocabulary.keywords import ADDITIONAL_COSTS, UNPLAYED_COSTS

_REPEATED: Final = {"multikicker": asking.MOST_TRIED, "squad": 5}
"""How many payments are tried. Each squad token brings triggers of its own."""
_BARGAIN: Final = (v.Sacrifice(v.Pick(v.any_of("Artifact", "Enchantment", v.Has(v.Status.TOKEN)))),)


def paid_as(keyword: v.Keyword) -> str:
    return "kicker" if keyword.name == "multikicker" else keyword.name  # 702.33c


def cost_of(keyword: v.Keyword) -> v.Script:
    return _BARGAIN if keyword.name == "bargain" else keyword.cost  # 702.166a


def choose_optional_costs(
    game: MagicGame, context: Context, card: Traits, script: v.Script, kicked: int | None
) -> Flow[list[v.Keyword]]:
    """Each once for every time that it is paid. `kicked` settles all that the engine plays out."""
    # The card's name means its cost only if nothing else about the card is optional.
    optional = any(
        isinstance(word, v.May) or (isinstance(word, v.Pick | v.Target) and word.least == 0)
        for word in walk(tuple(held.ability for held in card.abilities))
    )
    names = () if optional else (*asking.words_for(game, context.source), *filter(None, card.name))
    paid: list[v.Keyword] = []
    for _, each in card.having(v.Keyword):
        if each.name in ADDITIONAL_COSTS and kicked is not None:
            paid += [each] * (kicked if each.name in _REPEATED else min(kicked, 1))
        elif each.name in ADDITIONAL_COSTS | UNPLAYED_COSTS:
            trial = replace(context, paid=(*(context.paid or ()), *map(paid_as, (*paid, each))))
            about = (each.name, term(each.name).ja, *names)
            paid += [each] * (yield from _times_paid(game, trial, each, script, about))
    for each in paid:
        if each.name in UNPLAYED_COSTS:
            doubt(game, card.name, each.name.capitalize())
    return paid


def spell_script(traits: Traits) -> v.Script:
    return tuple(instruction for _, ability in traits.having(v.Spell) for instruction in ability.do)


def choose_splices(game: MagicGame, context: Context) -> Flow[tuple[v.MagicCard, ...]]:
    """702.47b: any cards in hand whose choices can be made and whose costs can be paid, in any order."""
    costs = {
        card: keyword.cost
        for card in game.state.piles[v.Zone.HAND, context.controller]
        for keyword in game.traits(card).keywords("splice")
        if game.scope(context).fits(keyword.filter, context.source)
        and is_possible(game, context, spell_script(game.traits(card)))
    }
    chosen: list[int] = []

    def is_payable(cost: v.Script) -> bool:
        times = 1 + sum(costs[each] == cost for each in chosen)
        return not why_not_payable(game, context, (*cost, v.Repeat(times, cost)))

    text = Text("which card is spliced onto it next?", "次にどのカードを連繋しますか？")
    about = ("splice", term("splice").ja)
    while left := [card for card, cost in costs.items() if card not in chosen and is_payable(cost)]:
        options = [(None, asking.NO_MORE if chosen else asking.NONE), *asking.object_options(game, left)]
        card = yield from asking.choose(
            game, context.controller, text, "702.47a", options, context, about=about
        )
        if card is None:
            break
        chosen.append(card)
    return tuple(game.obj(each).card for each in chosen)


def _times_paid(
    game: MagicGame, context: Context, keyword: v.Keyword, script: v.Script, about: tuple[str, ...]
) -> Flow[int]:
    player, repeats = context.controller, keyword.name in _REPEATED
    if repeats and (times := (yield from asking.pinned_number(player))) is not None:
        return times
    possible = _is_possible(game, context, keyword, script)
    if (repeats or not possible) and (yield from asking.pinned(player, [(True, asking.YES)], about)):
        return 1  # `use` pays it once, or makes the action illegal
    if not possible:
        return 0
    text = Text("is this cost paid? {cost:^}", "次のコストを支払いますか？ {cost}")
    options, beyond = [(1, asking.YES)], None
    if repeats:
        text = Text("how many times is this cost paid? {cost:^}", "次のコストを何回支払いますか？ {cost}")
        most = _REPEATED[keyword.name]
        costs = {n: (v.Repeat(n, keyword.cost),) for n in range(1, most + 1)}
        counts = [n for n, cost in costs.items() if not why_not_payable(game, context, cost)]
        options = asking.number_options(counts)
        if len(counts) == most:
            beyond = Text("paying {cost} more than {n} times", "{cost}の{m}回以上の支払い")
            beyond = beyond(cost=term(keyword.name), n=most, m=most + 1)
    binding = None
    if _is_needed(game, context, keyword, script):
        why = Text(
            "Without {cost}, {card} can't have that many targets.",
            "{cost}のコストを支払わなければ、{card}はその数の対象を取れない。",
        )
        binding = Illegal("601.2c", why(cost=term(keyword.name), card=context.origin.text))
    else:
        options = [(0, asking.NO), *options]
    text = text(cost=describe(keyword))
    return (
        yield from asking.choose(
            game, player, text, "601.2b", options, context, about=about, beyond=beyond, binding=binding
        )
    )


def _is_needed(game: MagicGame, context: Context, keyword: v.Keyword, script: v.Script) -> bool:
    """Whether the action names more targets than the spell can have without this cost."""

    def room(paid: tuple[str, ...], text: v.Script) -> float:
        trial = replace(context, paid=paid)
        counts = (word.most for word in wanted(game, trial, text))
        return sum(inf if most is None else game.scope(trial).amount(most) for most in counts)

    paid, named = context.paid or (), len(game.given.targets or ())
    if keyword.name == "entwine":
        modes = [room(paid, mode) for each in script if isinstance(each, v.Modal) for mode in each.modes]
        return max(modes, default=0) < named <= sum(modes)
    return room(paid[:-1], script) < min(named, room(paid, script))


def _is_possible(game: MagicGame, context: Context, keyword: v.Keyword, script: v.Script) -> bool:
    """Whether the spell, with the modes and targets that the action names, can be cast with this cost."""
    if keyword.name == "entwine":
        if game.given.modes:
            return False
        modals = [each for each in script if isinstance(each, v.Modal)]
        script = tuple(instruction for each in modals for mode in each.modes for instruction in mode)
    awaits_x = context.x is None and v.X() in walk(script)
    has_targets = awaits_x or can_be_aimed(game, context, script)
    return has_targets and not why_not_payable(game, context, cost_of(keyword))
