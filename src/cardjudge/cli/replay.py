"""`cardjudge replay`."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, JsonOption, LangOption, helps
from cardjudge.intake.errors import InputError
from cardjudge.judge.blocks import Block, Heading, Paragraph, Steps
from cardjudge.kernel.text import Text

if TYPE_CHECKING:
    from cardjudge.hololive.play.saves.record import LoggedStep, Saved
    from cardjudge.hololive.play.saves.replaying import Difference

HELP = {
    "replay": Text(
        """Tell a saved game step by step, with rule numbers and both hands open.

It is told as it was played. If a card or rule has been corrected since, the place is marked.

\b
Examples:
  cardjudge replay game.json
  cardjudge replay game.json --turn 7 --lang ja""",
        """保存したゲームを、ルール番号つきで順に表示します。お互いの手札も表示します。

対戦当時のとおりに表示し、その後カードやルールが修正されていれば、その箇所を示します。

\b
例：
  cardjudge replay 対戦.json
  cardjudge replay 対戦.json --turn 7""",
    )
}
_FILE = helps("A game saved by play or simulate.", "play か simulate で保存したゲーム。")
_TURN = helps("Only this turn. 0 is the setup.", "このターンだけ表示します。0 はゲームの準備です。")
_DIFFERS = Text(
    "From turn {n}, this game would now go differently: a card or rule has been corrected since. {why}",
    "保存後にカードかルールが修正されたため、現在は第{n}ターンから展開が変わります。{why}",
)


def replay(
    file: Annotated[Path, typer.Argument(help=_FILE)],
    turn: Annotated[int | None, typer.Option(min=0, metavar="N", help=_TURN)] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> None:
    from cardjudge.cli.seat import show_board, titles  # not for `cardjudge --help` to import
    from cardjudge.hololive.cards.catalogue import Catalogue
    from cardjudge.hololive.play.saves import from_json, replaying
    from cardjudge.play.saves.files import read_data

    saved = from_json.from_data(read_data(file), Catalogue(cards or ()), str(file))
    if turn is not None and turn > saved.board.turn:
        raise InputError(
            Text("This game has {n:turn|turns}.", "このゲームは{n}ターンまでです。", n=saved.board.turn),
            str(file),
        )
    difference, now = replaying.compare(saved)
    numbered = list(_with_turns(saved))
    shown = [logged for number, logged in numbered if turn in (None, number)]
    warning = None
    if difference is not None:
        at = next(
            (number for number, logged in numbered if logged.after > difference.since), saved.board.turn
        )
        warning = _DIFFERS(n=at, why=difference.why)
    if as_json:
        console.write_json(_as_json(saved, shown, warning, now))
        return
    seats = titles([agent or None for agent in saved.agents])
    console.show(
        [
            _title(saved),
            *([Paragraph(warning, "warning")] if warning else []),
            *_story(shown, difference, now),
        ]
    )
    if turn in (None, saved.board.turn):
        console.write("")
        show_board(saved.board, seats, 0)
        console.show([*_ending(saved), *([Paragraph(warning, "warning")] if warning else [])])


def _with_turns(saved: "Saved") -> Iterator[tuple[int, "LoggedStep"]]:
    number = 0
    for logged in saved.steps:
        number += logged.step.kind == "turn"
        yield number, logged


def _title(saved: "Saved") -> Heading:
    one, other = (
        deck.name or Text(deck.oshi[0].card.name_en, deck.oshi[0].card.name) for deck in saved.opening.decks
    )
    text = Text("A ({one}) against B ({other})", "A（{one}）対 B（{other}）", one=one, other=other)
    if saved.result or saved.failure:  # until then, the seed would give away the cards to come
        text = Text("{text}, seed {seed}", "{text}　シード {seed}", text=text, seed=saved.opening.seed)
    return Heading(text, 1)


def _story(
    shown: list["LoggedStep"], difference: "Difference | None", now: list["LoggedStep"]
) -> Iterator[Block]:
    same = [logged.step for logged in shown if difference is None or logged.after <= difference.since]
    rest = [logged.step for logged in shown[len(same) :]]
    if same:
        yield Steps(same)
    if difference is not None and any(
        difference.since < logged.after <= difference.at + 1 for logged in shown
    ):
        yield Paragraph(
            Text(
                "Here it would now differ. {why}", "現在はここから展開が変わります。{why}", why=difference.why
            ),
            "warning",
        )
        if now:
            yield Heading(Text("What would happen now", "現在のルールでの処理"), 3)
            yield Steps([logged.step for logged in now])
        yield Heading(Text("As it was played", "対戦当時の処理"), 3)
    if rest:
        yield Steps(rest)


def _ending(saved: "Saved") -> Iterator[Block]:
    from cardjudge.hololive.play.saves import record, replaying

    if saved.failure is not None:
        text = Text("An error broke the game off here: {error}", "ここでエラーにより中断しました：{error}")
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
        yield Paragraph(
            Text(
                "The game is not over. `cardjudge play --resume` goes on with it.",
                "対戦の途中です。`cardjudge play --resume` で再開できます。",
            )
        )


def _as_json(
    saved: "Saved", shown: list["LoggedStep"], warning: Text | None, now: list["LoggedStep"]
) -> dict[str, Any]:
    from cardjudge.judge.outcome import step_json

    def worded(steps: list["LoggedStep"]) -> list[dict[str, Any]]:
        return [step_json(logged.step, console.language(), False) for logged in steps]

    return {
        "format": 1,
        "result": saved.result and asdict(saved.result),
        "failure": saved.failure and asdict(saved.failure),
        "differs": warning and {"text": console.say(warning), "steps": worded(now)},
        "steps": worded(shown),
    }
