"""A saved game, told step by step, with the place marked where it would now go differently."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import accumulate
from typing import Any

from cardjudge.hololive.play.saves import record, replaying
from cardjudge.hololive.play.saves.record import LoggedStep, Saved
from cardjudge.judge.blocks import Block, Heading, Paragraph, Steps
from cardjudge.kernel.text import Lang, Text

_DIFFERS = Text(
    "From turn {n}, this game would now go differently: a card or rule has been corrected since. {why}",
    "保存後にカードかルールが修正されたため、現在は第{n}ターンから展開が変わります。{why}",
)
_HERE = Text("Here it would now differ. {why}", "現在はここから展開が変わります。{why}")
_NOT_OVER = Text(
    "The game is not over. `cardjudge play --resume` goes on with it.",
    "対戦の途中です。`cardjudge play --resume` で再開できます。",
)


class Report:
    """Of one `turn`, or of all."""

    def __init__(self, saved: Saved, turn: int | None) -> None:
        self.saved = saved
        self.difference, self.now = replaying.compare(saved)
        turns = accumulate(int(each.step.kind == "turn") for each in saved.steps)
        numbered = list(zip(turns, saved.steps, strict=True))
        self.shown = [each for number, each in numbered if turn in (None, number)]
        self.warning = None
        if self.difference is not None:
            later = (number for number, each in numbered if each.after > self.difference.since)
            self.warning = _DIFFERS(n=next(later, saved.board.turn), why=self.difference.why)

    def title(self) -> Heading:
        saved = self.saved
        one, other = (
            deck.name or Text(deck.oshi[0].card.name_en, deck.oshi[0].card.name)
            for deck in saved.opening.decks
        )
        text = Text("A ({one}) against B ({other})", "A（{one}）対 B（{other}）", one=one, other=other)
        if saved.result or saved.failure:  # until then, the seed would give away the cards to come
            text = Text("{text}, seed {seed}", "{text}　シード {seed}", text=text, seed=saved.opening.seed)
        return Heading(text, 1)

    def warnings(self) -> list[Block]:
        return [Paragraph(self.warning, "warning")] if self.warning else []

    def story(self) -> Iterator[Block]:
        shown, difference = self.shown, self.difference
        same = [each.step for each in shown if difference is None or each.after <= difference.since]
        if same:
            yield Steps(same)
        if difference and any(difference.since < each.after <= difference.at + 1 for each in shown):
            yield Paragraph(_HERE(why=difference.why), "warning")
            if self.now:
                yield Heading(Text("What would happen now", "現在のルールでの処理"), 3)
                yield Steps([each.step for each in self.now])
            yield Heading(Text("As it was played", "対戦当時の処理"), 3)
        if rest := shown[len(same) :]:
            yield Steps([each.step for each in rest])

    def ending(self) -> Iterator[Block]:
        saved = self.saved
        if saved.failure is not None:
            text = Text(
                "An error broke the game off here: {error}", "ここでエラーにより中断しました：{error}"
            )
            yield Paragraph(text(error=saved.failure.error), "bad")
            if saved.failure.answer is not None:
                text = Text(
                    "It came on “{answer}”, which no longer fails.",
                    "原因の回答「{answer}」は、現在はエラーになりません。",
                )
                if replaying.still_fails(saved):
                    text = Text(
                        "It came on “{answer}”, which still fails.",
                        "原因の回答「{answer}」は、現在もエラーになります。",
                    )
                yield Paragraph(text(answer=saved.failure.answer))
        elif saved.result is not None:
            yield Heading(record.outcome(saved.result), 1)
        else:
            yield Paragraph(_NOT_OVER)

    def to_json(self, lang: Lang) -> dict[str, Any]:
        from cardjudge.judge.outcome import step_json

        def worded(steps: list[LoggedStep]) -> list[dict[str, Any]]:
            return [step_json(each.step, lang, False) for each in steps]

        return {
            "format": 1,
            "result": self.saved.result and asdict(self.saved.result),
            "failure": self.saved.failure and asdict(self.saved.failure),
            "differs": self.warning and {"text": self.warning.render(lang), "steps": worded(self.now)},
            "steps": worded(self.shown),
        }
