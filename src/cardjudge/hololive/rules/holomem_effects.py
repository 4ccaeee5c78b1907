"""10.9: the instructions that act on holomem, on life, and on the Arts, damage or dice at hand."""

from collections.abc import Callable
from typing import Any

from cardjudge.hololive.rules import damage, evaluate, feasibility, layers, moves, picking, restrictions
from cardjudge.hololive.rules.frame import Asking, Frame, Occurrence, ask_holomem, ask_one_of
from cardjudge.hololive.rules.state import Holomem
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.base import Effect, Who
from cardjudge.kernel.decision import Flow


def targets(
    frame: Frame, effect: Effect, who: Who, eligible: list[Holomem] | None = None
) -> Flow[list[Holomem]]:
    found = yield from picking.pick_holomem(frame, who, eligible)
    if frame.game.tell and not found:
        frame.game.tell.impossible(frame, effect, feasibility.bar_to_effect(frame, effect))
    frame.affected = found
    return found


def _damage(frame: Frame, effect: words.Damage) -> Flow[None]:
    victims = yield from targets(frame, effect, effect.who)
    amount = evaluate.value_of(frame, effect.amount)  # Q247: one amount, dealt once
    shares = [(holomem, amount) for holomem in victims]
    yield from damage.deal(frame, shares, special=True, no_life=effect.no_life)


def _spread_damage(frame: Frame, effect: words.SpreadDamage) -> Flow[None]:
    candidates = yield from targets(frame, effect, effect.who)
    units: list[Holomem] = []
    while candidates and len(units) < effect.amount // effect.unit:
        about = Asking(frame, taken=[holomem.id for holomem in units])
        units.append((yield from ask_holomem(frame.game, frame.player, "holomem", candidates, about)))
    shares = [(holomem, effect.unit * units.count(holomem)) for holomem in candidates if holomem in units]
    yield from damage.deal(frame, shares, special=True, no_life=effect.no_life)  # Q323


def _heal(frame: Frame, effect: words.Heal) -> Flow[None]:
    eligible = (
        [each for each in evaluate.on_stage(frame, effect.who) if each.damage] if frame.needed else None
    )
    patients = yield from targets(frame, effect, effect.who, eligible)
    amount = None if effect.amount is None else evaluate.value_of(frame, effect.amount)
    frame.healed = sum([damage.heal(frame, holomem, amount) for holomem in patients])


def _set_hp(frame: Frame, effect: words.SetHp) -> Flow[None]:
    game = frame.game
    for holomem in (yield from targets(frame, effect, effect.who)):
        if not damage.is_shielded(frame, holomem):
            holomem.damage = max(0, layers.hp(game, holomem) - effect.hp_left)  # Q19
            if game.tell:
                game.tell.hp_set(frame, holomem)


def _down(frame: Frame, effect: words.Down) -> Flow[None]:
    for holomem in (yield from targets(frame, effect, effect.who)):
        holomem.downed = True  # 5.4.1
        holomem.cause = cause = Occurrence(frame.game, "down", holomem.owner, holomem, frame)
        cause.no_life = effect.no_life
        if frame.game.tell:
            frame.game.tell.struck_down(frame, holomem)


def _rest(frame: Frame, effect: words.Rest) -> Flow[None]:
    for holomem in (yield from targets(frame, effect, effect.who)):
        moves.set_resting(frame.game, frame, holomem, effect.resting)


def _tell_who_is_immobile(frame: Frame, *groups: Who) -> None:
    game = frame.game
    for holomem in [each for group in groups for each in evaluate.on_stage(frame, group)]:
        if game.tell and not restrictions.can_move(game, holomem):
            game.tell.held_back(holomem, "immobile")


def _swap(frame: Frame, effect: words.Swap) -> Flow[None]:
    game = frame.game
    frame.affected = []
    if bar := feasibility.bar_to_effect(frame, effect):  # 5.10.2
        if game.tell:
            _tell_who_is_immobile(frame, effect.who, effect.other)
            game.tell.impossible(frame, effect, bar)
        return
    free = [
        holomem for player in game.players for holomem in player.stage if restrictions.can_move(game, holomem)
    ]
    one = (yield from picking.pick_holomem(frame, effect.who, free, cap=1))[0]
    free = [holomem for holomem in free if holomem.owner == one.owner and holomem.at != one.at]
    for other in (yield from picking.pick_holomem(frame, effect.other, free, cap=1)):
        moves.reposition(game, frame, [(one, other.at), (other, one.at)], "5.18.1")
        frame.affected = [one]


def _reposition(frame: Frame, effect: words.Reposition) -> Flow[None]:
    game, to = frame.game, effect.to
    eligible = [h for h in evaluate.on_stage(frame, effect.who) if not feasibility.bar_to_going(game, h, to)]
    if game.tell and not eligible:
        _tell_who_is_immobile(frame, effect.who)
    for holomem in (yield from targets(frame, effect, effect.who, eligible)):
        if not feasibility.bar_to_going(game, holomem, to):
            moves.reposition(game, frame, [(holomem, to)])


def _bloom(frame: Frame, effect: words.Bloom) -> Flow[None]:
    game = frame.game
    able = [h for h in evaluate.on_stage(frame, effect.who) if feasibility.bloom_cards(frame, effect, h)]
    if game.tell and not able:
        game.tell.impossible(frame, effect, feasibility.bar_to_effect(frame, effect))
    frame.affected = []
    if not able:
        return
    holomem = yield from ask_holomem(game, frame.player, "holomem", able, Asking(frame))
    options = picking.distinct(game, feasibility.bloom_cards(frame, effect, holomem), [])
    card = yield from ask_one_of(game, frame.player, "card", options, Asking(frame))
    moves.bloom(game, frame, holomem, card)
    frame.affected = [holomem]


def _revert_to_debut(frame: Frame, effect: words.RevertToDebut) -> Flow[None]:
    game = frame.game
    for holomem in (yield from targets(frame, effect, effect.who)):
        if not feasibility.can_revert(game, holomem):
            if game.tell:
                game.tell.impossible(frame, effect, "no_debut")
            continue
        debut = holomem.stack[0]
        was_fixed = game.tell is not None and layers.has_state(game, holomem, "hp_fixed")
        holomem.damage = 0  # 5.15.1.2
        holomem.top, holomem.printed = debut, game.cards[debut]
        if game.tell:
            game.tell.reverted(frame, holomem, was_fixed)
        yield from moves.move(game, frame, holomem.stack[1:] + holomem.attached, "hand", rule="5.15.1.3")


def _boost(frame: Frame, effect: words.Boost) -> None:
    amount = evaluate.value_of(frame, effect.amount)
    frame.boost += amount  # 12.3.4.2
    if frame.game.tell:
        frame.game.tell.boosted(frame, amount)


def _reach(frame: Frame, effect: words.Reach) -> None:
    """It did its work when the target was chosen: see `performance.targets`."""


def _arts_again(frame: Frame, effect: words.ArtsAgain) -> None:
    event = frame.event
    again = Frame(frame.game, frame.player, frame.card, frame.this)
    again.arts = frame.arts
    if frame.arts is None and event is not None:
        again.arts, again.card, again.this = event.by_arts, event.by_card, event.by_holomem
    again.target = frame.target if effect.same_target else None
    if again.arts is not None:
        frame.game.repeats.append(again)  # 5.25.1
        if frame.game.tell:
            frame.game.tell.repeat_promised(frame)


def _lose_life(frame: Frame, effect: words.LoseLife) -> None:
    game = frame.game
    for player in evaluate.players_on(frame, effect.side):
        is_shielded = player != frame.player and bool(layers.for_player(game, "LifeShield", player))  # Q311
        amount = 0 if is_shielded else effect.amount
        game.players[player].life_damage += amount
        if game.tell:
            game.tell.life_damaged(frame, player, amount)


def _save_life(frame: Frame, effect: words.SaveLife) -> None:
    down = frame.event
    assert down is not None
    saved = min(effect.amount, down.amount)
    down.amount -= saved  # Q231
    if frame.game.tell:
        frame.game.tell.life_saved(frame, saved)


def _extra_turn(frame: Frame, effect: words.ExtraTurn) -> None:
    frame.game.extra_turns.append(frame.player)  # 5.26
    if frame.game.tell:
        frame.game.tell.extra_turn_promised(frame)


def _redirect_damage(frame: Frame, effect: words.RedirectDamage) -> Flow[None]:
    hit = frame.event
    assert hit is not None
    for holomem in (yield from picking.pick_holomem(frame, effect.to, cap=1)):
        hit.holomem, hit.player = holomem, holomem.owner
        if frame.game.tell:
            frame.game.tell.damage_changed(frame, hit, 0)


HANDLERS: dict[type[Effect], Callable[[Frame, Any], Flow[None] | None]] = {
    words.Damage: _damage,
    words.SpreadDamage: _spread_damage,
    words.Heal: _heal,
    words.SetHp: _set_hp,
    words.Down: _down,
    words.Rest: _rest,
    words.Swap: _swap,
    words.Reposition: _reposition,
    words.Bloom: _bloom,
    words.RevertToDebut: _revert_to_debut,
    words.Boost: _boost,
    words.Reach: _reach,
    words.ArtsAgain: _arts_again,
    words.LoseLife: _lose_life,
    words.SaveLife: _save_life,
    words.ExtraTurn: _extra_turn,
    words.RedirectDamage: _redirect_damage,
}
