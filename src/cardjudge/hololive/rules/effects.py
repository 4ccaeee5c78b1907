"""10.9: carrying out a text, instruction by instruction. The words that steer the others are here."""

from collections.abc import Callable
from typing import Any

from cardjudge.hololive.rules import (
    card_effects,
    damage,
    dice,
    evaluate,
    feasibility,
    holomem_effects,
    picking,
    shuffles,
)
from cardjudge.hololive.rules.frame import YES_OR_NO, Asking, Bar, Frame, ask_one_of, ask_whether
from cardjudge.hololive.rules.printed import lasting_powers
from cardjudge.hololive.rules.state import Holomem, InForce
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.base import Effect, Effects, Modifier
from cardjudge.hololive.vocabulary.groups import Stage
from cardjudge.kernel.decision import CHANCE, Decision, Flow

Handler = Callable[[Frame, Any], Flow[None] | None]
_HANDLERS: dict[type[Effect], Handler] = {}


def carry_out(frame: Frame, effects: Effects) -> Flow[None]:
    if not _HANDLERS:  # filled on first use, since the modules import one another
        changes: dict[type[Effect], Handler] = {
            **dict.fromkeys((words.ChangeDamage, words.PreventDamage), damage.change),
            **dict.fromkeys((words.Reroll, words.SetDice, words.MultiplyDice), dice.change),
        }
        _HANDLERS.update(_STEERING | _OTHER | card_effects.HANDLERS | holomem_effects.HANDLERS | changes)
    for effect in effects:
        kind = type(effect)
        frame.doing = effect
        if frame.game.mixed:
            yield from shuffles.uncover_named(frame, effect)
        if kind not in _STEERING:
            frame.acted = True
        flow = _HANDLERS[kind](frame, effect)
        if flow is not None:
            yield from flow


def pay(frame: Frame, cost: Effects) -> Flow[None]:
    """10.4.2.1. The caller has made sure that it can be paid."""
    frame.paying = True
    yield from carry_out(frame, cost)
    frame.paying = False


def carry_out_support(frame: Frame, effects: Effects) -> Flow[None]:
    """10.7.2.3.7: a support card must change something, so its last chance to do so cannot be passed up."""
    for index, effect in enumerate(effects):
        rest = effects[index + 1 :]
        if isinstance(effect, words.Choose) and not feasibility.could_change(frame, rest):
            frame.doing = effect
            yield from _choose(frame, effect, feasibility.useful_choices(frame, effect.who, rest) or None)
            continue
        could_change = feasibility.could_change(frame, (effect,))
        frame.needed = could_change and not feasibility.could_change(frame, rest)  # Q285, Q429
        yield from carry_out(frame, (effect,))
        frame.needed = False
        if could_change:
            yield from carry_out(frame, rest)
            return


def _if(frame: Frame, effect: words.If) -> Flow[None]:
    holds = evaluate.holds(frame, effect.condition)
    if frame.game.tell:
        frame.game.tell.tested(frame, effect.condition, holds)
    return carry_out(frame, effect.then if holds else effect.otherwise)


def _accepts(frame: Frame, effect: Effect, bar: Bar | None, bound: bool) -> Flow[bool]:
    tell = frame.game.tell
    if bar is not None:
        if tell:
            tell.impossible(frame, effect, bar)
        return False
    accepted = yield from ask_whether(frame, "may", bound)
    if tell and not accepted:
        tell.declined(frame, effect)
    return accepted


def _may(frame: Frame, effect: words.May) -> Flow[None]:
    if (yield from _accepts(frame, effect, feasibility.bar_to_effect(frame, effect), frame.needed)):
        yield from carry_out(frame, effect.does)


def _pay(frame: Frame, effect: words.Pay) -> Flow[None]:
    bar = None if feasibility.can_pay(frame, effect.cost) else "cost"
    bound = frame.committed is effect or frame.needed
    if (bar is None and not effect.optional) or (yield from _accepts(frame, effect, bar, bound)):
        yield from pay(frame, effect.cost)
        yield from carry_out(frame, effect.then)


def _one_of(frame: Frame, effect: words.OneOf) -> Flow[None]:
    """10.7.2.2.1."""
    options = list(range(len(effect.options)))
    if frame.paying:
        options = [each for each in options if feasibility.can_pay(frame, effect.options[each])]
    elif frame.needed:
        options = [each for each in options if feasibility.could_change(frame, effect.options[each])]
    mode = yield from ask_one_of(frame.game, frame.player, "mode", options, Asking(frame))
    yield from carry_out(frame, effect.options[mode])


def _alternative(frame: Frame, effect: words.Alternative) -> Flow[None]:
    """5.20.1, Q102: the whole text is exchanged."""
    bound = frame.needed and not feasibility.could_change(frame, effect.otherwise)
    if (yield from _accepts(frame, effect, feasibility.bar_to_alternative(frame, effect), bound)):
        frame.game.used_this_game[feasibility.alternative_key(frame)] = 1
        yield from carry_out(frame, effect.instead)
    else:
        yield from carry_out(frame, effect.otherwise)


def _repeat(frame: Frame, effect: words.Repeat) -> Flow[None]:
    for _ in range(evaluate.value_of(frame, effect.times)):
        yield from carry_out(frame, effect.does)


def _for_each(frame: Frame, effect: words.ForEach) -> Flow[None]:
    group = yield from picking.pick_holomem(frame, effect.who)
    for holomem in group:
        frame.chosen = [holomem]
        yield from carry_out(frame, effect.does)
    frame.chosen = group


def _they(frame: Frame, effect: words.They) -> Flow[None]:
    controller = frame.player
    for player in evaluate.players_on(frame, effect.side):  # 1.3.4.1
        frame.player = player
        yield from carry_out(frame, effect.does)
    frame.player = controller


def _choose(frame: Frame, effect: words.Choose, eligible: list[Holomem] | None = None) -> Flow[None]:
    frame.chosen = frame.affected = yield from picking.pick_holomem(frame, effect.who, eligible)
    if frame.game.tell:
        frame.game.tell.chose(frame, frame.chosen)


def _choose_number(frame: Frame, effect: words.ChooseNumber) -> Flow[None]:
    frame.number = yield from ask_one_of(
        frame.game, frame.player, "number", list(effect.options), Asking(frame)
    )
    if frame.game.tell:
        frame.game.tell.declared(frame, frame.number)


def _roll(frame: Frame, effect: words.Roll) -> Flow[None]:
    count = evaluate.value_of(frame, effect.count)
    values = (yield from dice.roll(frame, count)) if count > 0 else []
    frame.dice = [values if player == frame.player else frame.dice[player] for player in (0, 1)]


def _rock_paper_scissors(frame: Frame, effect: words.RockPaperScissors) -> Flow[None]:
    won = yield Decision(CHANCE, "rock_paper_scissors", YES_OR_NO, Asking(frame))
    if frame.game.tell:
        frame.game.tell.hand_game_played(frame, won)
    if won:
        yield from carry_out(frame, effect.then)


def _lasting(frame: Frame, effect: words.Lasting) -> Flow[None]:
    game = frame.game
    for power in lasting_powers(effect.part, frame.ability):
        settled_who = None
        if power.who is not None and not isinstance(power.who, Stage):
            if not (yield from holomem_effects.targets(frame, effect, power.who)):  # 10.7.2.3.4
                continue
            settled_who = [holomem.id for holomem in frame.affected]
        elif power.who is not None:
            frame.affected = evaluate.holomem_in(frame, power.who)
        lasting = InForce(game.next_serial(), power, frame.player, frame.card, effect.until, game.turn)
        lasting.settled_who = settled_who
        if isinstance(power.part, Modifier) and hasattr(power.part, "amount"):
            lasting.settled_amount = evaluate.value_of(frame, power.part.amount)  # Q417, Q555
        lasting.this = 0 if frame.this is None else frame.this.id
        lasting.chosen = [holomem.id for holomem in frame.chosen]
        lasting.number = frame.number
        game.in_force.append(lasting)
        if game.tell:
            game.tell.put_in_force(frame, lasting)


_STEERING: dict[type[Effect], Handler] = {
    words.If: _if,
    words.May: _may,
    words.Pay: _pay,
    words.OneOf: _one_of,
    words.Alternative: _alternative,
    words.Repeat: _repeat,
    words.ForEach: _for_each,
    words.They: _they,
}
_OTHER: dict[type[Effect], Handler] = {
    words.Choose: _choose,
    words.ChooseNumber: _choose_number,
    words.Roll: _roll,
    words.RockPaperScissors: _rock_paper_scissors,
    words.Lasting: _lasting,
}
