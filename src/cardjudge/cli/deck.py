"""`cardjudge deck check` and `cardjudge deck convert`."""

import json
import re
import sys
import unicodedata
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, ForceOption, JsonOption, LangOption, helps
from cardjudge.cli.status import Status
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.decks.formats.writing import Format, write_deck
from cardjudge.hololive.decks.loading import load_deck, parse_deck
from cardjudge.hololive.decks.report import DeckReport
from cardjudge.hololive.decks.restricted import Region
from cardjudge.intake.errors import InputError
from cardjudge.intake.files import decode
from cardjudge.intake.limits import DECK_BYTES
from cardjudge.intake.output import check_outputs, write_output
from cardjudge.judge.blocks import NOTE
from cardjudge.kernel.text import Text

HELP = {
    "check": Text(
        """Check a hololive deck against the deck rules and the restricted list. Exits 1 on a breach.

\b
Examples:
  cardjudge deck check my-deck.txt
  cardjudge deck check holodelta.json --date 2025-05-01 --json""",
        """ホロライブのデッキが構築ルールと制限カードを守っているか調べます。違反があれば終了コードは 1 です。

\b
例：
  cardjudge deck check デッキ.txt
  cardjudge deck check holodelta.json --date 2025-05-01 --json""",
    ),
    "convert": Text(
        """Write a hololive deck in another format, and say what that format cannot hold.

\b
Examples:
  cardjudge deck convert hSD01
  cardjudge deck convert my-deck.txt --to holodelta -o my-deck.json""",
        """ホロライブのデッキを別の形式に変換します。その形式に保存できない情報があれば知らせます。

\b
例：
  cardjudge deck convert hSD01
  cardjudge deck convert デッキ.txt --to holodelta -o デッキ.json""",
    ),
}


_DECK = helps(
    "A deck file in any format, a start deck (hSD01), or - for standard input.",
    "デッキのファイル（形式は自動判別）、スタートデッキの番号（hSD01）、または -（標準入力）。",
)
_DATE = helps("The day of the restricted list. Default: today.", "制限カードの基準日。省略時は今日。")
_REGION = helps("The edition whose restricted list applies.", "制限カードの対象（日本語版か英語版）。")
_TO = helps("The format to write.", "変換先の形式。")
_OUTPUT = helps("The file to write. Default: standard output.", "出力先のファイル。省略時は標準出力。")


def check(
    deck: Annotated[str, typer.Argument(help=_DECK)],
    day: Annotated[str | None, typer.Option("--date", metavar="YYYY-MM-DD", help=_DATE)] = None,
    region: Annotated[Region, typer.Option(case_sensitive=False, help=_REGION)] = "jp",
    as_json: JsonOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> Status:
    on = date.today() if day is None else _day(day)
    report = DeckReport(_open(deck, cards or ()), on, region)
    if as_json:
        console.write_json(report.to_json(console.language()))
    else:
        console.show(report.page())
    return Status.EXPECTATION_FAILED if report.breaches else Status.RULED


def convert(
    deck: Annotated[str, typer.Argument(help=_DECK)],
    to: Annotated[Format, typer.Option(case_sensitive=False, help=_TO)] = "text",
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="PATH", help=_OUTPUT)] = None,
    force: ForceOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> None:
    check_outputs([output] if output else [], [deck, *(cards or ())], force=force)
    loaded = _open(deck, cards or ())
    written = write_deck(loaded, to, console.language())
    if output is not None:
        write_output(output, written.text, force=force)
    elif to == "text":
        console.write(written.text.rstrip("\n"))
    else:
        console.write_json(json.loads(written.text))
    for note in (*loaded.remarks, *written.lost):
        console.warn(NOTE(note=note))


def _open(deck: str, cards: Sequence[Path]) -> Deck:
    if deck == "-":
        return parse_deck(decode(sys.stdin.buffer.read(DECK_BYTES + 1), limit=DECK_BYTES), Catalogue(cards))
    return load_deck(deck, Catalogue(cards))


def _day(typed: str) -> date:
    parts = re.fullmatch(
        r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", unicodedata.normalize("NFKC", typed).strip()
    )
    try:
        return date(*map(int, parts.groups())) if parts else date.fromisoformat(typed)
    except ValueError:
        cause = Text(
            '--date must be a day such as 2026-06-19, but is "{day}".',
            "--date には 2026-06-19 のような日付を指定してください（今は「{day}」）。",
        )
        raise InputError(cause(day=typed)) from None
