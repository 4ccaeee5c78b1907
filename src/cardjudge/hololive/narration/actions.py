"""The actions of a play timing, as a player would choose among them."""

from cardjudge.hololive.narration.names import Names
from cardjudge.hololive.rules import layers, main_step, performance
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.main_step import Action
from cardjudge.hololive.rules.state import GameState
from cardjudge.kernel.text import Text


def frame_of(game: GameState, action: Action) -> Frame:
    """The Arts or the ability that an `arts` or `activate` action uses."""
    if action[0] == "arts":
        holomem = game.holomem(action[1])
        return performance.arts_frame(game, holomem, *layers.arts_of(game, holomem)[action[2]])
    frames = main_step.activated_abilities(game)
    return next(each for each in frames if each.power and (each.card, each.power.index) == action[1:])


def word_action(names: Names, action: Action) -> Text:
    game, kind = names.game, action[0]
    if kind == "pass":
        if game.step == "main" and game.turn > 1:
            return Text("Go to the performance step", "パフォーマンスステップに進む")
        return Text("End the turn", "ターンを終了する")
    if kind == "place":
        return Text("Put {card} on the stage", "{card}をステージに出す", card=names.exact_card(action[1]))
    if kind in ("collab", "baton_pass"):
        text = Text("Collab with {who}", "{who}をコラボする")
        if kind == "baton_pass":
            text = Text("Pass the baton to {who}", "{who}にバトンタッチする")
        return text(who=names.holomem(game.holomem(action[1])))
    if kind in ("bloom", "support"):
        card = names.exact_card(action[1])
        if action[2] is None:
            return Text("Play {card}", "{card}をプレイする", card=card)
        text = Text("Attach {card} to {who}", "{card}を{who}に付ける")
        if kind == "bloom":
            text = Text("Bloom {who} into {card}", "{who}を{card}にBloomする")
        return text(card=card, who=names.holomem(game.holomem(action[2])))
    frame = frame_of(game, action)
    who = frame.this and names.holomem(frame.this)
    if kind == "activate":
        text = (
            Text("Use {ability}", "{ability}を使う")
            if who is None
            else Text("Use {title} on {who}", "{who}の{title}を使う")
        )
        return text(ability=names.ability(frame), title=names.title(frame), who=who)
    if action[3] is None:
        return Text(
            "{who:^}: {arts}, with no target", "{who}：{arts}（対象なし）", who=who, arts=names.title(frame)
        )
    target = names.holomem(game.holomem(action[3]))
    return Text(
        "{who:^}: {arts} on {target}",
        "{who}：{target}に{arts}",
        who=who,
        arts=names.title(frame),
        target=target,
    )
