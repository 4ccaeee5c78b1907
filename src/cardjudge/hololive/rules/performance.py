"""Chapter 9 and 12.3: playing an Arts.

An action is ("arts", holomem, index into `layers.arts_of`, target). With no legal target, that is None.
"""

from cardjudge.hololive.rules import check_timing, damage, effects, evaluate, feasibility, layers, triggers
from cardjudge.hololive.rules.frame import Asking, Bar, Frame, ask_holomem
from cardjudge.hololive.rules.main_step import PASS, Action
from cardjudge.hololive.rules.printed import PrintedArts
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.vocabulary.effects import Pay
from cardjudge.hololive.vocabulary.modifiers import ArtsHit, MayTarget, MustTarget, Tokkou
from cardjudge.kernel.check import MAX_ROUNDS, EndlessLoop
from cardjudge.kernel.decision import Flow


def actions(game: GameState) -> list[Action]:
    player = game.players[game.turn_player]
    found = [PASS]
    for holomem in (player.center, player.collab):
        if holomem is None or bar_to_performer(game, holomem) is not None:
            continue
        for index, (arts, card) in enumerate(layers.arts_of(game, holomem)):
            frame = arts_frame(game, holomem, arts, card)
            if bar_to_arts(frame) is None:
                ids: list[int | None] = [target.id for target in targets(frame)]
                found += [("arts", holomem.id, index, target) for target in ids or [None]]  # Q44
    return found


def bar_to_performer(game: GameState, holomem: Holomem, again: bool = False) -> str | None:
    if holomem.gone or holomem.at == "back":
        return "not_in_front"  # 9.2.1
    if holomem.resting:
        return "resting"  # 9.2.1.2
    if not again and holomem.id in game.performed:
        return "holomem_done"  # 9.2.1.5
    if not again and holomem.at in game.performed:
        return "center_done" if holomem.at == "center" else "collab_done"  # 9.2.1.3, 9.2.1.4
    return None


def arts_frame(game: GameState, holomem: Holomem, arts: PrintedArts, card: int) -> Frame:
    frame = Frame(game, holomem.owner, card, holomem)
    frame.arts = arts
    frame.is_holomems = True
    return frame


def bar_to_arts(frame: Frame) -> Bar | None:
    assert frame.arts is not None and frame.this is not None
    if not layers.meets_cost(frame.game, frame.this, frame.arts, frame.card):
        return "cost"  # 12.3.3.1
    return evaluate.first_unmet(frame, frame.arts.only_if) if frame.arts.only_if else None


def modifiers_of(frame: Frame, word: str) -> list[Frame]:
    """The continuous effects under this heading that bear on this use of the Arts."""
    assert frame.this is not None
    return layers.applying(frame.game, word, frame.this, frame.arts, frame.card)


def targets(frame: Frame) -> dict[Holomem, Pay | None]:
    """Each legal target, with the optional cost that choosing it commits the player to (Q205)."""
    assert frame.arts is not None
    opponent = frame.game.players[1 - frame.player]
    found: dict[Holomem, Pay | None] = {
        holomem: None for holomem in (opponent.center, opponent.collab) if holomem is not None
    }  # 12.3.3.2
    for effect in modifiers_of(frame, "MayTarget"):
        found.update(dict.fromkeys(evaluate.on_stage(effect, effect.part_as(MayTarget).targets)))
    for pay, reach in frame.arts.paid_reach:
        if feasibility.can_pay(frame, pay.cost):
            for holomem in evaluate.on_stage(frame, reach):
                found.setdefault(holomem, pay)
    for effect in modifiers_of(frame, "MustTarget"):  # 1.3.3: a prohibition wins
        part = effect.part_as(MustTarget)
        found = {each: pay for each, pay in found.items() if evaluate.is_among(effect, part.targets, each)}
    return found


def take(game: GameState, action: Action) -> Flow[None]:
    """9.2: play a legal Arts, then its check timing, then any repeats with theirs."""
    holomem = game.holomem(action[1])
    arts, card = layers.arts_of(game, holomem)[action[2]]
    game.performed += [holomem.at, holomem.id]
    frame = arts_frame(game, holomem, arts, card)
    frame.target = None if action[3] is None else game.holomem(action[3])
    yield from _perform(frame, again=False)
    yield from check_timing.check_timing(game, "9.1.2")
    for _ in range(MAX_ROUNDS):
        if not game.repeats:
            return
        yield from _repeat(game.repeats.pop(0))
    raise EndlessLoop([frame])


def _repeat(promise: Frame) -> Flow[None]:
    """5.25.1: it is played anew, so all but the once-a-step rule must still allow it."""
    game, holomem = promise.game, promise.this
    assert holomem is not None and promise.arts is not None
    frame = arts_frame(game, holomem, promise.arts, promise.card)
    bar = bar_to_performer(game, holomem, again=True) or bar_to_arts(frame)
    legal = [] if bar else [each for each in targets(frame) if promise.target in (None, each)]
    if not legal:
        if game.tell:
            game.tell.repeat_dropped(frame, bar or "no_target")
        return
    frame.target = promise.target or (
        yield from ask_holomem(game, frame.player, "repeat_target", legal, Asking(frame))
    )
    yield from _perform(frame, again=True)
    yield from check_timing.check_timing(game, "9.1.2")


def _perform(frame: Frame, again: bool) -> Flow[None]:
    game, holomem, arts, target = frame.game, frame.this, frame.arts, frame.target
    assert holomem is not None and arts is not None
    if game.tell:
        game.tell.arts_begins(frame, again)
    if target is not None:  # Q44: with no target it does not count as used
        game.target = target
        if arts.paid_reach:
            frame.committed = targets(frame)[target]
        yield from effects.carry_out(frame, arts.arts.does)  # 12.3.4.2
        yield from _deal_arts_damage(frame, arts, target)
        game.target = None
        if game.in_force:
            game.in_force = [effect for effect in game.in_force if effect.until != "arts"]
        triggers.announce_of(game, "arts", holomem, frame)  # 10.7.2.5.4
    if game.tell:
        game.tell.ends()


def _deal_arts_damage(frame: Frame, arts: PrintedArts, target: Holomem) -> Flow[None]:
    game = frame.game
    amount = arts.damage + frame.boost  # 12.3.4.1, 12.3.4.2
    tokkou = _tokkou(frame, arts, target)  # 12.3.4.3
    bonuses = [(effect, layers.amount_of(effect)) for effect in modifiers_of(frame, "ArtsBonus")]  # 12.3.4.4
    amount += tokkou + sum([bonus for _, bonus in bonuses])
    if game.tell:
        game.tell.arts_summed(frame, tokkou, bonuses)
    victims = [target]
    for effect in modifiers_of(frame, "ArtsHit"):
        victims = evaluate.on_stage(effect, effect.part_as(ArtsHit).targets)
    unreducible = bool(modifiers_of(frame, "unreducible"))
    shares = [(victim, amount) for victim in victims]
    yield from damage.deal(frame, shares, special=False, unreducible=unreducible)  # 12.3.4.5


def _tokkou(frame: Frame, arts: PrintedArts, target: Holomem) -> int:
    icons: list[tuple[str, int]] = [] if arts.arts.tokkou is None else [arts.arts.tokkou]
    for effect in modifiers_of(frame, "Tokkou"):
        part = effect.part_as(Tokkou)
        icons.append((part.color, layers.amount_of(effect)))
    colors = layers.colors(frame.game, target.top, target) if icons else frozenset()
    return sum([bonus for color, bonus in icons if color in colors])
