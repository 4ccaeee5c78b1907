"""Life, drawing, shuffling, and losing."""

from dataclasses import replace

from cardjudge.kernel.decision import PLAYER_NAMES, Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.state import Context, Occurrence
from cardjudge.magic.rules.chance import shuffle_library, uncover
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.increases import Increase, increased
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.rules.zones import move


def change_life(game: MagicGame, player: int, change: int, by: Context | None) -> Flow[list[Occurrence]]:
    """119.3. The caller announces the result, with whatever else happened at the same time."""
    if change > 0 and (ban := game.board.forbids(player, v.Law.CANT_GAIN_LIFE)):
        text = Text("{player} can't gain life.", "{player}はライフを得られない。", player=game.name(player))
        game.say("nothing", "119.7", text, ban.context, player)
        return []
    if not change:
        return []
    if change > 0:
        change = yield from _multiplied(game, player, change)
    state = game.edit()
    state.life = tuple(life + change * (each == player) for each, life in enumerate(state.life))
    text = (
        Text("{player} gains {n} life, and has {life}.", "{player}は{n}点のライフを得て、{life}点になる。")
        if change > 0
        else Text(
            "{player} loses {n} life, and has {life}.", "{player}は{n}点のライフを失い、{life}点になる。"
        )
    )
    text = text(player=game.name(player), n=abs(change), life=state.life[player])
    game.say("life_total", "119.3", text, by, player, abs(change))
    racer = game.obj(state.active)
    can_speed_up = 0 < racer.counted("speed") < 4 and "sped up" not in racer.turn_marks
    if change < 0 and player != racer.id and can_speed_up:  # 702.179d
        state.store(racer.with_counters("speed", 1)._replace(turn_marks=racer.turn_marks | {"sped up"}))
    return [Occurrence(v.On.GAINS_LIFE if change > 0 else v.On.LOSES_LIFE, None, player, amount=abs(change))]


def _multiplied(game: MagicGame, player: int, gain: int) -> Flow[int]:
    increases = [
        Increase(scope.context, None if law is v.Law.DOUBLE_LIFE else scope.amount(rule.amount or 0))
        for law in (v.Law.EXTRA_LIFE, v.Law.DOUBLE_LIFE)
        for rule, scope in game.board.rules_on(player, law)
    ]
    text = Text("Which effect applies next to the life gained?", "得るライフに、次にどの効果を適用しますか？")
    applied = yield from increased(game, player, text, gain, increases)
    for each, gain in applied:
        text = Text("{card} makes it {n} life instead.", "{card}により、代わりに{n}点のライフになる。")
        game.say("replace", "614.1a", text(card=each.context.origin.text, n=gain), each.context, player)
    return gain


def draw(game: MagicGame, player: int, count: int, by: Context | None) -> Flow[list[int]]:
    """121.2: one card at a time."""
    yield from uncover(game, player, count)
    drawn: list[int] = []
    for _ in range(count):
        library = game.state.piles[v.Zone.LIBRARY, player]
        if not library:
            game.edit().drew_from_nothing |= {player}
            text = Text("{player} has no card to draw.", "{player}のライブラリーには引くカードがない。")
            game.say("nothing", "121.4", text(player=game.name(player)), by, player)
            break
        drawn += yield from move(game, library[:1], v.Zone.HAND, by, action=v.On.DRAWN)
    return drawn


def shuffle(game: MagicGame, player: int, by: Context | None) -> None:
    shuffle_library(game, player)
    text = Text("{player} shuffles their library.", "{player}はライブラリーを切り直す。")
    game.say("shuffle", "701.24a", text(player=game.name(player)), by, player)
    announce(game, [Occurrence(v.On.ACTS, None, player, detail="shuffle")])


def lose(game: MagicGame, player: int, rule: str, why: Text) -> bool:
    if game.board.forbids(player, v.Law.CANT_LOSE):
        return False
    game.edit().losers |= {player}
    text = Text("{player} loses the game: {why}.", "{why}ので、{player}はゲームに敗北する。")
    step = game.step("lose", rule, text(player=game.name(player), why=why))
    game.log.add(replace(step, player=PLAYER_NAMES[player]))
    return True
