"""Chapter 8: the actions of the main step.

An action is a tuple of card and holomem ids: ("place", card), ("bloom", card, holomem), ("collab", holomem),
("baton_pass", holomem), ("support", card, holomem or None), or ("activate", card, index of the clause), which
covers oshi skills. Each `bar_to_` function names what makes its action illegal, or returns None.
"""

from typing import Any, Final, TypeAlias

from cardjudge.hololive.rules import (
    effects,
    evaluate,
    feasibility,
    layers,
    moves,
    picking,
    playing,
    powers,
    restrictions,
    shuffles,
    triggers,
)
from cardjudge.hololive.rules.frame import Asking, Bar, Frame, Occurrence, ask_one_of
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.vocabulary.abilities import Activated
from cardjudge.kernel.decision import Flow

Action: TypeAlias = tuple[Any, ...]
PASS: Final[Action] = ("pass",)


def actions(game: GameState) -> list[Action]:
    """Every legal action. Of identical cards in the hand, one stands for all."""
    player = game.players[game.turn_player]
    found = [PASS]
    keys = set()
    has_room = restrictions.room_on_stage(game, game.turn_player) > 0  # saves asking for each card
    for card in player.hand:
        printed = game.cards[card]
        if printed.key in keys:
            continue
        keys.add(printed.key)
        if printed.placeable:
            if has_room and bar_to_place(game, card) is None:
                found.append(("place", card))
        elif printed.type == "holomem":
            for holomem in player.stage:
                if printed.names.isdisjoint(holomem.printed.names):
                    continue
                if restrictions.bar_to_bloom(game, holomem, card) is None:
                    found.append(("bloom", card, holomem.id))
        elif bar_to_support(game, card) is None:
            if printed.attachable:
                for holomem in player.stage:
                    if bar_to_holding(game, card, holomem) is None:
                        found.append(("support", card, holomem.id))
            else:
                found.append(("support", card, None))
    may_collab, may_pass_baton = bar_to_collab(game) is None, bar_to_baton_pass(game) is None
    if may_collab or may_pass_baton:
        for holomem in player.stage:
            if bar_to_stepping_up(game, holomem) is None:
                if may_collab:
                    found.append(("collab", holomem.id))
                if may_pass_baton:
                    found.append(("baton_pass", holomem.id))
    for frame in activated_abilities(game):
        if frame.power is not None and bar_to_activate(frame) is None:
            found.append(("activate", frame.card, frame.power.index))
    return found


def take(game: GameState, action: Action) -> Flow[None]:
    """Carry out a legal action, up to the check timing that follows it."""
    if game.tell:
        game.tell.action_begins(action)
    kind = action[0]
    if kind == "place":
        moves.put_on_stage(game, None, action[1])  # 8.2.1
    elif kind == "bloom":
        moves.bloom(game, None, game.holomem(action[2]), action[1])  # 8.3.4
    elif kind == "collab":
        yield from _collab(game, game.holomem(action[1]))
    elif kind == "baton_pass":
        yield from _baton_pass(game, game.holomem(action[1]))
    elif kind == "support":
        yield from _play_support(game, action[1], None if action[2] is None else game.holomem(action[2]))
    else:
        for frame in activated_abilities(game):
            if frame.power is not None and (frame.card, frame.power.index) == action[1:]:
                yield from playing.use(frame)  # 8.5.1
                break
    if game.tell:
        game.tell.ends()


def bar_to_place(game: GameState, card: int) -> str | None:
    if not game.cards[card].placeable:
        return "not_placeable"  # 8.2.2
    return "six_holomem" if restrictions.room_on_stage(game, game.turn_player) <= 0 else None  # 8.2.1


def bar_to_stepping_up(game: GameState, holomem: Holomem) -> str | None:
    """The back holomem of a collab (8.4.2) or a baton pass (8.7.1)."""
    if holomem.at != "back":
        return "not_in_back"
    if holomem.resting:
        return "resting"
    return "held_in_place" if layers.has_state(game, holomem, "immobile") else None


def bar_to_collab(game: GameState) -> str | None:
    if game.players[game.turn_player].collab is not None:
        return "collab_taken"  # 8.4.1
    return "collabed" if game.collabed else None  # 8.4.1


def _collab(game: GameState, holomem: Holomem) -> Flow[None]:
    game.collabed = True
    if game.mixed:
        yield from shuffles.uncover(game, holomem.owner, "deck", 1)
    yield from moves.move(game, None, game.players[holomem.owner].deck[-1:], "holo_power", rule="8.4.3")
    moves.reposition(game, None, [(holomem, "collab")], "8.4.4")
    triggers.announce_of(game, "collab", holomem, None)  # 13.2.2: no other way to get there is a collab


def bar_to_baton_pass(game: GameState) -> str | None:
    center = game.players[game.turn_player].center
    if game.baton_passed:
        return "baton_passed"  # 8.7.4
    if center is None:
        return "no_center"
    if center.resting:
        return "center_resting"  # 8.7.2
    if len(center.cheer) < layers.baton_cost(game, center):
        return "baton_cost"  # 8.7.2
    return "held_in_place" if layers.has_state(game, center, "immobile") else None


def _baton_pass(game: GameState, holomem: Holomem) -> Flow[None]:
    center = game.players[holomem.owner].center
    assert center is not None
    game.baton_passed = True
    paid: list[int] = []
    for _ in range(layers.baton_cost(game, center)):
        options = picking.one_of_each(game, center.cheer, paid)
        paid.append(
            (yield from ask_one_of(game, center.owner, "baton_cheer", options, Asking(taken=paid.copy())))
        )
    yield from moves.move(game, None, paid, "archive", rule="8.7.2")
    moves.reposition(game, None, [(center, "back"), (holomem, "center")], "8.7.3")
    triggers.announce_of(game, "baton_pass", center, None)


def support_frame(game: GameState, card: int) -> Frame:
    frame = Frame(game, game.turn_player, card, None)
    frame.is_support = True
    return frame


def bar_to_support(game: GameState, card: int) -> Bar | None:
    printed = game.cards[card]
    if printed.type != "support":
        return "not_a_support"
    if printed.limited:  # 8.6.2
        if game.turn == 1:
            return "limited_first_turn"
        if game.limited_played and game.limited_played >= layers.limited_allowance(game, game.turn_player):
            return "limited"
    frame = support_frame(game, card)
    if printed.only_if and (unmet := evaluate.first_unmet(frame, printed.only_if)) is not None:
        return unmet
    if printed.play_cost and not feasibility.can_pay(frame, printed.play_cost):
        return "cost"  # 10.7.2.4.1
    return (
        None if printed.attachable else feasibility.bar_to_effects(frame, printed.when_played)
    )  # 10.7.2.3.7


def bar_to_holding(game: GameState, card: int, holomem: Holomem) -> str | None:
    """For a tool, mascot or fan that is played onto this holomem (10.7.2.3.6)."""
    printed = game.cards[card]
    if not restrictions.suits(game, card, holomem):
        return "unsuited"
    beside = holomem.attached
    if beside and printed.play_cost:  # Q475: the cost may make room
        spent = feasibility.could_spend(support_frame(game, card), printed.play_cost)
        beside = [each for each in beside if each not in spent]
    return None if layers.has_room_for(game, holomem, printed, beside) else "no_room"  # 5.17.3


def _play_support(game: GameState, card: int, holder: Holomem | None) -> Flow[None]:
    printed, frame = game.cards[card], support_frame(game, card)
    game.players[frame.player].hand.remove(card)
    game.resolving.append(card)  # Q180
    game.limited_played += printed.limited
    if game.tell:
        game.tell.ability_begins(frame)
    if printed.play_cost:
        if holder is not None and not restrictions.can_attach(game, card, holder):
            # Q475: it is playable only because the cost makes room, so it must be paid that way (10.7.2.3.7).
            frame.pays_from = holder.attached.copy()
        yield from effects.pay(frame, printed.play_cost)  # 10.7.2.4
    if holder is None:
        yield from effects.carry_out_support(frame, printed.when_played)  # 10.7.2.5.1.1
    elif restrictions.can_attach(game, card, holder):
        moves.attach(game, None, card, holder, played=True)  # 10.7.2.5.1.2
    if card in game.resolving:
        rule = "10.7.2.5.1.1" if holder is None else "10.7.2.5.1.2.1"
        yield from moves.move(game, None, [card], "archive", rule=rule)
    if "play" in game.words:
        event = Occurrence(game, "play", frame.player, holder, frame)
        event.cards = [card]
        triggers.announce(game, event)
    if game.tell:
        game.tell.ends()


def activated_abilities(game: GameState) -> list[Frame]:
    """The turn player's, whether or not they can be used now."""
    frames: list[Frame] = []
    powers.add_on_cards(game, game.turn_player, "Activated", frames)
    if "in archive" in game.words:
        for card in picking.one_of_each(game, game.players[game.turn_player].archive, []):
            for power in game.cards[card].archive_powers:
                frames.append(powers.frame_of(game, power, card, None))
    return frames


def bar_to_activate(frame: Frame) -> Bar | None:
    """One that would do nothing is still legal (Q1, Q43), unless it could be used for ever (14.1.1.2)."""
    power = frame.power
    assert power is not None and isinstance(power.part, Activated)
    bar = playing.bar_to_using(frame)
    if bar == "limit" or (bar == "holo_power" and not power.conditions):
        return bar
    is_free = bar is None and power.limit is None and power.holo_power is None and not power.part.cost
    return powers.bar_to_working(frame) or (
        feasibility.bar_to_effects(frame, power.part.does) if is_free else bar
    )
