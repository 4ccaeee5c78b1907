"""10.7: playing and resolving an ability, and 12.1: the cost of an oshi skill."""

from cardjudge.hololive.rules import effects, feasibility, layers, moves, powers, shuffles, triggers
from cardjudge.hololive.rules.frame import Asking, Frame, ask_one_of, ask_whether
from cardjudge.hololive.vocabulary.abilities import Activated, Replacement, Triggered
from cardjudge.kernel.decision import Flow


def bar_to_using(frame: Frame) -> str | None:
    assert frame.power is not None
    if powers.is_spent(frame):
        return "limit"  # 10.7.2.1.1, 12.1.4
    if len(frame.game.players[frame.player].holo_power) < layers.holo_power_cost(frame):
        return "holo_power"  # 12.1.3
    part = frame.power.part
    if isinstance(part, (Activated, Replacement)) and not feasibility.can_pay(frame, part.cost):
        return "cost"  # 10.4.2.2
    return None


def offer(frame: Frame) -> Flow[bool]:
    """Whether the player takes it up. A declined ability does not count against its limit (12.1.5.3, Q55)."""
    assert frame.power is not None
    if not frame.power.optional or (yield from ask_whether(frame, "use")):
        return True
    if frame.game.tell:
        frame.game.tell.declined(frame, None)
    return False


def play_triggered(frame: Frame) -> Flow[None]:
    """10.8.3, and 11.3.1.1 for an on-down ability. Its card may have left the stage by now (10.8.7)."""
    bar = bar_to_using(frame)
    if bar is not None:
        if frame.game.tell:
            frame.game.tell.unusable(frame, bar)  # 10.8.3.2
    elif (yield from offer(frame)):
        yield from use(frame)


def use(frame: Frame) -> Flow[None]:
    """Pay the costs (10.7.2.4), and resolve (10.7.2.5.2)."""
    game, power = frame.game, frame.power
    assert power is not None and isinstance(power.part, (Activated, Triggered, Replacement))
    part = power.part
    if game.tell:
        if isinstance(part, Replacement):
            game.tell.replacement_begins(frame)
        else:
            game.tell.ability_begins(frame)
    powers.count_use(frame)
    is_skill = power.holo_power is not None
    if is_skill:
        yield from _pay_holo_power(frame)
    if not isinstance(part, Triggered) and part.cost:
        yield from effects.pay(frame, part.cost)
    yield from effects.carry_out(frame, part.does)
    if isinstance(part, Triggered) and not power.optional and not frame.acted:
        powers.count_use(frame, -1)  # 10.8.3.1.1: it was not played after all
    if is_skill:
        triggers.announce_skill(frame)
    game.changed = True
    if game.tell:
        game.tell.ends()


def _pay_holo_power(frame: Frame) -> Flow[None]:
    game = frame.game
    pile = game.players[frame.player].holo_power
    cost = layers.holo_power_cost(frame)
    if frame.power is not None and frame.power.holo_power == "X":  # 12.1.3.1
        cost = frame.x = yield from ask_one_of(
            game, frame.player, "x", list(range(1, len(pile) + 1)), Asking(frame)
        )
    if game.mixed:
        yield from shuffles.uncover(game, frame.player, "holo_power", cost)
    yield from moves.move(game, frame, pile[: -cost - 1 : -1], "archive", rule="12.1.3")  # Q156: newest first
