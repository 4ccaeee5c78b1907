"""The turn (500 to 514): passing from step to step, with what each does by itself."""

from collections.abc import Callable
from typing import Final

from cardjudge.kernel.check import MAX_ROUNDS, EndlessLoop
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Context, Effect, Occurrence, Pending, Phase
from cardjudge.magic.model.traits import Name
from cardjudge.magic.rules import combat
from cardjudge.magic.rules.asking import choose_some, confirm
from cardjudge.magic.rules.combat_damage import deal_combat_damage
from cardjudge.magic.rules.counters import put_counters
from cardjudge.magic.rules.day_night import pass_time
from cardjudge.magic.rules.entering import final_chapter
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.permanents import phase_out, set_tapped
from cardjudge.magic.rules.players import draw
from cardjudge.magic.rules.stack import settle
from cardjudge.magic.rules.state_based import report_end
from cardjudge.magic.rules.triggers import announce, wait
from cardjudge.magic.rules.zones import bury, leave_combat
from cardjudge.magic.text import describe_script

_ORDER: Final = tuple(Phase)
_STEPS: Final[dict[Phase, tuple[str, Text, v.On | None]]] = {
    Phase.UNTAP: ("502", Text("untap step", "アンタップ・ステップ"), None),
    Phase.UPKEEP: ("503", Text("upkeep", "アップキープ"), v.On.UPKEEP),
    Phase.DRAW: ("504", Text("draw step", "ドロー・ステップ"), v.On.DRAW_STEP),
    Phase.MAIN: ("505", Text("first main phase", "第1メイン・フェイズ"), v.On.FIRST_MAIN),
    Phase.COMBAT: ("507", Text("beginning of combat", "戦闘開始ステップ"), v.On.COMBAT),
    Phase.ATTACKERS: ("508", Text("declare attackers step", "攻撃クリーチャー指定ステップ"), None),
    Phase.BLOCKERS: ("509", Text("declare blockers step", "ブロック・クリーチャー指定ステップ"), None),
    Phase.DAMAGE: ("510", Text("combat damage step", "戦闘ダメージ・ステップ"), None),
    Phase.END_OF_COMBAT: ("511", Text("end of combat", "戦闘終了ステップ"), v.On.END_OF_COMBAT),
    Phase.SECOND_MAIN: ("505", Text("second main phase", "第2メイン・フェイズ"), v.On.SECOND_MAIN),
    Phase.END: ("513", Text("end step", "終了ステップ"), v.On.END_STEP),
    Phase.CLEANUP: ("514", Text("cleanup step", "クリンナップ・ステップ"), v.On.CLEANUP),
}


def phase_name(phase: Phase) -> Text:
    return _STEPS[phase][1]


def go_to(game: MagicGame, goal: Phase, declare: Callable[[], Flow[None]] | None = None) -> Flow[None]:
    """Pass until `goal` next comes. `declare` is the action's declaration of attackers or blockers in it."""
    while not game.over:
        phase = _advance(game)
        rule, name, on = _STEPS[phase]
        text = Text("{player}'s {step}.", "{player}の{step}。")
        game.begin("phase", f"{rule}.1", text(player=game.name(game.state.active), step=name))
        opened = len(game.log.steps)
        yield from (declare() if declare and phase is goal else _turn_based_actions(game, phase))
        if on is not None:
            announce(game, [Occurrence(on, None, game.state.active)])
        if phase is Phase.CLEANUP:
            yield from _settle_cleanup(game)
        elif phase is not Phase.UNTAP:  # 502.4
            yield from settle(game)
        game.log.close()
        if phase is goal:
            return
        if len(game.log.steps) == opened:  # nothing happened in it
            game.log.steps.pop()


def _settle_cleanup(game: MagicGame) -> Flow[None]:
    """514.3a: once anything has resolved in a cleanup step, there is another."""
    for _ in range(MAX_ROUNDS):
        if not (yield from settle(game)) or game.over:
            return
        yield from _clean_up(game)
        announce(game, [Occurrence(v.On.CLEANUP, None, game.state.active)])
    raise EndlessLoop([])


def _advance(game: MagicGame) -> Phase:
    state = game.edit()
    phase = _ORDER[(_ORDER.index(state.phase) + 1) % len(_ORDER)]
    if state.phase is Phase.ATTACKERS and not game.attackers:
        phase = Phase.END_OF_COMBAT  # 508.8
    if phase is Phase.DRAW and game.board.forbids(state.active, v.Law.SKIPS_DRAW_STEP):
        phase = Phase.MAIN  # 614.10
    if state.phase is Phase.UPKEEP:
        for each in game.permanents:
            if game.obj(each).held_by == state.active:
                game.update(each, marks=game.obj(each).marks - {"newly controlled"})
    if state.phase is Phase.END_OF_COMBAT:  # 511.3
        for each in game.permanents:
            leave_combat(game, each)
        _expire(game, "511.2", lambda effect: effect.duration is v.Until.END_OF_COMBAT)
    if state.extra_combats and state.phase in (Phase.END_OF_COMBAT, Phase.SECOND_MAIN):  # 500.8
        state.extra_combats -= 1
        phase = Phase.COMBAT
    if phase is Phase.UNTAP:
        state.active = state.extra_turns[-1] if state.extra_turns else 1 - state.active  # 500.7
        state.extra_turns = state.extra_turns[:-1]
        state.turn += 1
        state.last_turn, state.history, state.used_this_turn = state.history, (), frozenset()
    game.edit().phase = phase
    return phase


def _expire(game: MagicGame, rule: str, ends: Callable[[Effect], bool]) -> None:
    ending = [effect for effect in game.state.effects if ends(effect)]
    if ending:
        report_end(game, ending, rule)
        game.edit().effects = tuple(effect for effect in game.state.effects if not ends(effect))


def _expire_yours(game: MagicGame, duration: v.Until) -> None:
    active = game.state.active
    _expire(
        game, "611.2a", lambda effect: effect.duration is duration and effect.context.controller == active
    )


def _turn_based_actions(game: MagicGame, phase: Phase) -> Flow[None]:
    active = game.state.active
    match phase:
        case Phase.UNTAP:
            yield from _untap(game)
        case Phase.UPKEEP:
            _expire_yours(game, v.Until.YOUR_NEXT_UPKEEP)
        case Phase.DRAW:
            yield from draw(game, active, 1, None)  # 504.1
        case Phase.MAIN:  # 714.3c
            sagas = [each for each in game.controlled_by(active) if final_chapter(game, each)]
            yield from put_counters(game, dict.fromkeys(sagas, 1), "lore", None, effect=False)
        case Phase.ATTACKERS:
            yield from combat.declare_attackers(game, None)
        case Phase.BLOCKERS:
            yield from combat.declare_blockers(game, None)
        case Phase.DAMAGE:
            yield from deal_combat_damage(game)
        case Phase.END:
            _expire_yours(game, v.Until.YOUR_NEXT_END_STEP)
            _expire(game, "611.2a", lambda effect: effect.duration is v.Until.NEXT_END_STEP)
            if "monarch" in game.obj(active).marks:
                do, monarch = (v.Draw(),), Context(active, active, Name(""))
                wait(game, Pending(monarch, ((0, do),)), "725.2", describe_script(do))
        case Phase.CLEANUP:
            yield from _clean_up(game)


def _expire_on_untap(game: MagicGame, duration: v.Until) -> None:
    """These end for each object in its own controller's untap step."""
    active, lasting = game.state.active, []
    for effect in game.state.effects:
        if effect.duration is duration:
            done = tuple(each for each in effect.objects if game.controller(each) == active)
            report_end(game, [effect._replace(objects=done)] if done else [], "611.2a")
            effect = effect._replace(objects=tuple(each for each in effect.objects if each not in done))
        lasting.append(effect)
    game.edit().effects = tuple(lasting)


def _untap(game: MagicGame) -> Flow[None]:
    active = game.state.active
    _expire_yours(game, v.Until.YOUR_NEXT_TURN)
    _expire_on_untap(game, v.Until.ITS_NEXT_UNTAP)
    returning = [obj.id for obj in game.state.objects.values() if obj.phased_out_by == active]  # 502.1
    phase_out(game, [each for each in game.controlled_by(active) if game.traits(each).has("phasing")], None)
    for each in returning:
        game.update(each, phased_out_by=None)
    if returning:
        text = Text("Phased in: {names}.", "{names}はフェイズ・インする。")
        game.say("phase", "502.1", text(names=game.names(returning)))
    pass_time(game)
    mine = game.controlled_by(active)
    untapping = []
    for each in [each for each in mine if game.obj(each).tapped]:  # 502.3
        if ban := game.board.forbids(each, v.Law.DOESNT_UNTAP):
            text = Text("{name} stays tapped, because of {card}.", "{card}により、{name}はアンタップしない。")
            text = text(name=game.name(each), card=ban.context.origin.text)
            game.say("nothing", "502.3", text, ban.context, each)
            continue
        option = game.board.forbids(each, v.Law.MAY_STAY_TAPPED)
        text = Text("leave it tapped?", "タップしたままにしますか？")
        if not (option and (yield from confirm(game, active, text, "502.3", option.context))):
            untapping.append(each)
    for each in mine:
        game.update(each, summoning_sick=False, held_by=active)
    set_tapped(game, untapping, False, None)
    _expire_on_untap(game, v.Until.AFTER_ITS_NEXT_UNTAP)


def _clean_up(game: MagicGame) -> Flow[None]:
    active = game.state.active
    hand = sorted(game.state.piles[v.Zone.HAND, active], key=lambda each: bool(game.obj(each).card.name))
    if len(hand) > 7 and not game.board.forbids(active, v.Law.NO_MAXIMUM_HAND_SIZE):  # 514.1
        text = Text("Discard down to seven cards.", "手札が7枚になるように捨ててください。")
        excess = len(hand) - 7
        discarded = yield from choose_some(game, active, text, "514.1", hand, excess, excess)
        yield from bury(game, discarded, action=v.On.DISCARDED)
    state = game.edit()  # 514.2: all at once
    damaged = [obj.id for obj in state.objects.values() if obj.damage]
    if damaged:
        text = Text("Damage is removed from {names}.", "{names}のダメージが取り除かれる。")
        game.say("cleanup", "514.2", text(names=game.names(damaged)))
    for obj in list(state.objects.values()):
        if obj.damage or obj.shield or obj.regenerations or obj.turn_marks:
            state.store(obj._replace(damage=0, shield=0, regenerations=0, turn_marks=frozenset()))
    state.delayed = tuple(each for each in state.delayed if not each.later.this_turn)
    state.extra_combats = 0

    def ends(effect: Effect) -> bool:
        if effect.duration is v.Until.END_OF_YOUR_NEXT_TURN:
            return effect.context.controller == active and effect.turn < state.turn
        return effect.duration in (v.Until.END_OF_TURN, v.Until.END_OF_COMBAT)

    _expire(game, "514.2", ends)
