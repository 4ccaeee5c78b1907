"""`cardjudge replay`."""

from pathlib import Path
from typing import Annotated

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, JsonOption, LangOption, helps
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text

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


def replay(
    file: Annotated[Path, typer.Argument(help=_FILE)],
    turn: Annotated[int | None, typer.Option(min=0, metavar="N", help=_TURN)] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> None:
    from cardjudge.cli.terminal.screen import show_board  # not for `cardjudge --help` to import
    from cardjudge.hololive.cards.catalogue import Catalogue
    from cardjudge.hololive.play.saves.from_json import from_data
    from cardjudge.hololive.play.saves.report import Report
    from cardjudge.play.saves.files import read_data

    saved = from_data(read_data(file), Catalogue(cards or ()), str(file))
    if turn is not None and turn > saved.board.turn:
        cause = Text("This game has {n:turn|turns}.", "このゲームは{n}ターンまでです。", n=saved.board.turn)
        raise InputError(cause, str(file))
    report = Report(saved, turn)
    if as_json:
        console.write_json(report.to_json(console.language()))
        return
    console.show([report.title(), *report.warnings(), *report.story()])
    if turn in (None, saved.board.turn):
        console.write("")
        show_board(saved.board, [agent or None for agent in saved.agents], 0)
        console.show([*report.ending(), *report.warnings()])
