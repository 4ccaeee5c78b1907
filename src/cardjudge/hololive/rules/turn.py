"""Chapter 7: the turn, from one play timing to the next, and so the whole game."""

from cardjudge.hololive.rules import (
    layers,
    main_step,
    moves,
    performance,
    powers,
    restrictions,
    setup,
    shuffles,
    triggers,
)
from cardjudge.hololive.rules.check_timing import check_timing, is_worth_checking
from cardjudge.hololive.rules.frame import Asking, Occurrence, ask_holomem
from cardjudge.hololive.rules.main_step import PASS, Action
from cardjudge.hololive.rules.rule_processing import GameOver, lose
from cardjudge.hololive.rules.state import DRAW, GameState, Holomem
from cardjudge.kernel.check import EndlessLoop
from cardjudge.kernel.decision import Decision, Flow


def play(game: GameState) -> Flow[None]:
    """The whole game, from its setup or from any play timing."""
    if game.winner is not None:
        return
    try:
        if game.step == "setup":
            yield from setup.set_up(game)
            yield from _begin_turn(game)
        while True:
            action = PASS
            options = main_step.actions(game) if game.step == "main" else performance.actions(game)
            if len(options) > 1:
                action = yield Decision(game.turn_player, game.step, options, None, True)  # 10.6.4.2
            yield from take(game, action)
    except GameOver:
        return
    except EndlessLoop:
        game.winner, game.ending = DRAW, "loop"  # 14.1.1.3


def take(game: GameState, action: Action) -> Flow[None]:
    """Take a legal action, and play on to the next play timing. Raises `GameOver` if the game ends first."""
    if action[0] == "pass":  # 10.6.4.3
        return _leave_main_step(game) if game.step == "main" else _leave_performance_step(game)
    if action[0] == "arts":
        return performance.take(game, action)
    return _take_main_action(game, action)


def _take_main_action(game: GameState, action: Action) -> Flow[None]:
    yield from main_step.take(game, action)
    yield from check_timing(game, "8.1.2")


def _start_step(game: GameState, step: str) -> None:
    game.step = step
    if game.tell:
        game.tell.step_started()
    if "step_start" in game.words and step != "reset":
        triggers.announce(game, Occurrence(game, "step_start", game.turn_player))


def _begin_turn(game: GameState) -> Flow[None]:
    index = game.turn_player
    player = game.players[index]
    game.turn += 1
    player.turns += 1
    if game.tell:
        game.tell.turn_started()

    if player.turns > 1:
        yield from _reset_step(game)
    elif game.tell:
        game.tell.step_skipped("reset")  # 7.2.1

    _start_step(game, "draw")
    if is_worth_checking(game):
        yield from check_timing(game, "7.3.1")
    if not player.deck:
        lose(game, {index: "deck"})  # 7.3.2.1
    if game.mixed:
        yield from shuffles.uncover(game, index, "deck", 1)
    moves.draw(game, None, index, 1)  # 7.3.2
    if is_worth_checking(game):
        yield from check_timing(game, "7.3.3")

    _start_step(game, "cheer")
    if is_worth_checking(game):
        yield from check_timing(game, "7.4.1")
    if player.cheer_deck:  # 7.4.2, Q133
        if game.mixed:
            yield from shuffles.uncover(game, index, "cheer_deck", 1)
        card = player.cheer_deck[-1]
        holomem = yield from ask_holomem(game, index, "send_cheer", player.stage, Asking(cards=[card]))
        moves.attach(game, None, card, holomem)
    if is_worth_checking(game):
        yield from check_timing(game, "7.4.3")

    _start_step(game, "main")
    if is_worth_checking(game):
        yield from check_timing(game, "7.5.1")


def _reset_step(game: GameState) -> Flow[None]:
    player = game.players[game.turn_player]
    _start_step(game, "reset")
    for holomem in player.stage:  # 7.2.2
        if holomem.resting and not _is_held_back(game, holomem, "stays_resting"):
            moves.set_resting(game, None, holomem, False)
    collab = player.collab
    if collab is not None and not _is_held_back(game, collab, "immobile"):  # 7.2.3, Q36
        moves.reposition(game, None, [(collab, "back")], "7.2.3")
        if not _is_held_back(game, collab, "stays_active"):
            moves.set_resting(game, None, collab, True)
    if "step_start" in game.words:
        triggers.announce(game, Occurrence(game, "step_start", game.turn_player))  # 7.2.4
    if is_worth_checking(game):
        yield from check_timing(game, "7.2.5")
    if player.center is None:
        yield from _fill_center(game, "7.2.6")
    if is_worth_checking(game):
        yield from check_timing(game, "7.2.7")


def _is_held_back(game: GameState, holomem: Holomem, state: str) -> bool:
    is_held = layers.has_state(game, holomem, state)
    if is_held and game.tell:
        game.tell.held_back(holomem, state)
    return is_held


def _fill_center(game: GameState, rule: str) -> Flow[None]:
    """An active back holomem if there is one, else a resting one. The collab stays where it is (7.7.5.3)."""
    back = [
        h for h in game.players[game.turn_player].stage if h.at == "back" and restrictions.can_move(game, h)
    ]
    candidates = [holomem for holomem in back if not holomem.resting] or back
    if candidates:
        holomem = yield from ask_holomem(game, game.turn_player, "new_center", candidates, Asking())
        moves.reposition(game, None, [(holomem, "center")], rule)
    elif game.tell:
        game.tell.center_stays_empty("7.7.5.3" if game.step == "end" else rule)


def _leave_main_step(game: GameState) -> Flow[None]:
    if is_worth_checking(game):
        yield from check_timing(game, "7.5.3")
    if game.turn == 1:  # 7.6.1
        if game.tell:
            game.tell.step_skipped("performance")
        yield from _end_turn(game)
        return
    _start_step(game, "performance")  # 7.6.2
    if is_worth_checking(game):
        yield from check_timing(game, "7.6.3")


def _leave_performance_step(game: GameState) -> Flow[None]:
    if "step_end" in game.words or is_worth_checking(game):
        yield from _close(game, "step_end", "7.6.6")
    yield from _end_turn(game)


def _close(game: GameState, kind: str, rule: str) -> Flow[None]:
    """7.6.5 and 7.6.6, 7.7.3 to 7.7.6: each closing ability triggers once, until a check finds nothing."""
    triggered: list[str] = []
    while True:
        event = Occurrence(game, kind, game.turn_player)
        fresh = triggers.set_off_by(game, event, triggered)
        triggered += [frame.key for frame in fresh]
        triggers.put_on_standby(game, fresh)
        if not (yield from check_timing(game, rule)):
            return


def _end_turn(game: GameState) -> Flow[None]:
    player = game.players[game.turn_player]
    _start_step(game, "end")  # 7.7.1
    if is_worth_checking(game):
        yield from check_timing(game, "7.7.2")
    if "turn_end" in game.words or is_worth_checking(game):
        yield from _close(game, "turn_end", "7.7.4")
    if game.in_force:
        _expire(game)  # 7.7.4
    if player.center is None:
        yield from _fill_center(game, "7.7.5")
    while game.waiting:  # 7.7.6: the turn does not end while anything waits
        yield from check_timing(game, "7.7.6")

    player.last_turn = game.turn
    game.used_this_turn = {}
    game.collabed = game.baton_passed = False
    game.limited_played = 0
    game.performed = []
    game.repeats.clear()
    if game.history:
        triggers.forget_old_turns(game)
    game.turn_player = game.extra_turns.pop() if game.extra_turns else 1 - game.turn_player  # 5.26.2
    yield from _begin_turn(game)


def _expire(game: GameState) -> None:
    over = [effect for effect in game.in_force if powers.is_last_turn_of(game, effect)]
    if over:
        game.in_force = [effect for effect in game.in_force if effect not in over]
        game.changed = True
        if game.tell:
            game.tell.expired(over)
