"""The continuous effects on a board, told in the order that they apply (10.10.1)."""

from typing import Final

from cardjudge.hololive.narration import reasons
from cardjudge.hololive.narration.abilities import text_of
from cardjudge.hololive.narration.names import Names, listed, sentences
from cardjudge.hololive.narration.step_writer import StepWriter
from cardjudge.hololive.rules.layer_order import Layered, work_out
from cardjudge.kernel.text import Text

_RULES: Final = {"abilities": "10.10.1.2", "other": "10.10.1.3", "numbers": "10.10.1.4"}


def tell_layers(scribe: StepWriter) -> None:
    scribe.new_heading()
    for each in work_out(scribe.game):
        frame = each.effect
        scribe.say(
            "skip" if each.skipped else "layer",
            "10.10.1.5" if each.waited_for else _RULES[each.layer],
            _skipped(scribe.names, each) if each.skipped else _applied(scribe.names, each),
            frame,
            each.holomem[0] if len(each.holomem) == 1 else None,
            amount=None if each.skipped else each.amount,
            layer=each.layer,
            reason="dependency" if each.waited_for else "timestamp",
            note=scribe.noted(frame.card),
        )


def _applied(names: Names, layered: Layered) -> Text:
    frame = layered.effect
    text = Text("{ability:^} applies: {what}", "{ability}を適用します：{what}")
    if layered.is_grant:
        text = Text("{ability:^} gives {who} an ability.", "{ability}が{who}に能力を追加します。")
    elif layered.holomem and layered.amount is not None:
        text = Text(
            "{ability:^} applies to {who}, at {n:+}: {what}", "{ability}を{who}に適用します（{n:+}）：{what}"
        )
    elif layered.holomem:
        text = Text("{ability:^} applies to {who}: {what}", "{ability}を{who}に適用します：{what}")
    who = listed(map(names.holomem, layered.holomem))
    text = text(ability=names.ability(frame), who=who, n=layered.amount, what=text_of(frame))
    if not layered.waited_for:
        return text
    waited = Text(
        "It depends on {others}, and so comes after.", "{others}に依存するため、その後に適用します。"
    )
    return sentences(text, waited(others=listed(map(names.ability, layered.waited_for))))


def _skipped(names: Names, layered: Layered) -> Text:
    frame = layered.effect
    text = Text("{ability:^} does not apply.", "{ability}は適用されません。")
    if layered.is_grant:
        text = Text("{ability:^} gives no added ability.", "{ability}は能力を追加しません。")
    why = Text("No holomem fits it: {what}", "該当するホロメンがいません：{what}", what=text_of(frame))
    if layered.skipped and layered.skipped != "nobody":
        why = reasons.to_working(names, frame, layered.skipped)
    return sentences(text(ability=names.ability(frame)), why)
