"""`cardjudge cards import`, `fetch` and `coverage`: Magic's card data."""

import sys
import time
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, JsonOption, LangOption, helps
from cardjudge.judge.blocks import Block, Heading, Item, Paragraph
from cardjudge.kernel.text import Text

if TYPE_CHECKING:
    from cardjudge.magic.reader.coverage import Coverage

HELP = {
    "import_cards": Text(
        """Keep Magic card data for every later ruling. It adds new cards and updates the ones that you have.

It takes Scryfall JSON or JSON Lines and MTGJSON AtomicCards, plain or compressed.

\b
Example:
  cardjudge cards import AtomicCards.json.gz""",
        """マジックのカードデータを取り込み、以後の裁定で使います。新しいカードは追加し、取り込み済みのカードは更新します。

Scryfall の JSON・JSON Lines と MTGJSON の AtomicCards に対応します。圧縮したままでも読めます。

\b
例：
  cardjudge cards import AtomicCards.json.gz""",
    ),
    "fetch": Text(
        """Download and import every Magic card. No other command uses the network.

\b
Examples:
  cardjudge cards fetch
  cardjudge cards fetch --source scryfall""",
        """マジックの全カードをダウンロードして取り込みます。通信するのはこのコマンドだけです。

\b
例：
  cardjudge cards fetch
  cardjudge cards fetch --source scryfall""",
    ),
    "coverage": Text(
        """Count the Magic cards whose text is read in full, and list the commonest unread phrases.

\b
Example:
  cardjudge cards coverage --cards oracle-cards.jsonl""",
        """テキストをすべて解釈できるマジックのカードを数え、解釈できない表現を多い順に示します。

\b
例：
  cardjudge cards coverage --cards oracle-cards.jsonl""",
    ),
}
_IMPORTED = Text(
    "Imported {count:card|cards} into {path}, which now has {total}.",
    "{count} 枚のカードを {path} に取り込みました（全 {total} 枚）。",
)
_UP_TO_DATE = Text(
    "The {count:card|cards} that you have are up to date. --force downloads them again.",
    "取り込み済みの {count} 枚は最新です。再ダウンロードするには --force を付けてください。",
)
_PAUSE = Text(
    "The service asks for a pause. Trying again in {seconds:second|seconds}.",
    "アクセスが制限されています。{seconds} 秒後に再試行します。",
)
_SHARE = Text("{part} of {whole} ({share})", "{whole} 枚中 {part} 枚（{share}）")


class Source(StrEnum):
    MTGJSON = "mtgjson"
    SCRYFALL = "scryfall"


_FILES = helps("Card data, and any table of Japanese names.", "カードデータと、あれば日本語名の表。")
_SOURCE = helps("Only MTGJSON has Japanese names.", "日本語名があるのは MTGJSON だけです。")
_FORCE = helps("Download even if the cards are up to date.", "最新でもダウンロードし直します。")
_REPLACE = helps("Discard all the cards imported before.", "これまでに取り込んだカードをすべて破棄します。")
_LIMIT = helps("How many unread phrases to list.", "表示する表現の数。")


def import_cards(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help=_FILES)],
    replace: Annotated[bool, typer.Option("--replace", help=_REPLACE)] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from cardjudge.magic.cards.store import cache

    _report(_IMPORTED, cache.import_files(files, replace=replace), as_json)


def fetch(
    source: Annotated[Source, typer.Option(case_sensitive=False, help=_SOURCE)] = Source.MTGJSON,
    force: Annotated[bool, typer.Option("--force", help=_FORCE)] = False,
    replace: Annotated[bool, typer.Option("--replace", help=_REPLACE)] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    from cardjudge.magic.cards.store import fetch as download

    def pause(seconds: int) -> None:
        console.warn(_PAUSE(seconds=seconds))
        time.sleep(seconds)

    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    terminal = Console(stderr=True)
    with Progress(*columns, console=terminal, transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(console.say(Text("Downloading", "ダウンロード中")), total=None)
        watcher = download.Watcher(lambda done, total: bar.update(task, completed=done, total=total), pause)
        fetched = download.fetch(source.value, force=force, replace=replace, watcher=watcher)
    _report(_IMPORTED if fetched.downloaded else _UP_TO_DATE, fetched.cards, as_json)


def _report(message: Text, count: int, as_json: bool) -> None:
    from cardjudge.magic.cards.store import cache

    total = cache.imported_count()
    if as_json:
        imported = count if message is _IMPORTED else 0
        console.write_json(
            {"format": 1, "cards": total, "imported": imported, "store": str(cache.imported_store())}
        )
    else:
        console.write(message(count=count, total=total, path=cache.imported_store()))


def coverage(
    cards: CardsOption = None,
    limit: Annotated[int, typer.Option(min=0, help=_LIMIT)] = 20,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from cardjudge.magic.cards.store import source

    found = source.coverage(cards or ())
    if not as_json:
        console.show(_page(found, limit))
        return
    console.write_json(
        {
            "format": 1,
            "cards": found.cards,
            "with_effects": found.with_effects,
            "read_in_full": found.read,
            "pauper": {"with_effects": found.pauper_with_effects, "read_in_full": found.pauper_read},
            "unread_phrases": [
                {"phrase": phrase, "cards": count, "example": found.examples[phrase]}
                for phrase, count in found.phrases.most_common(limit)
            ],
        }
    )


def _page(found: "Coverage", limit: int) -> Iterator[Block]:
    def share(part: int, whole: int) -> Text:
        return _SHARE(part=part, whole=whole, share=f"{part / whole if whole else 0:.1%}")

    yield Paragraph(
        Text(
            "Cards with effects that change characteristics or control: {effects}",
            "特性やコントロールを変える効果を持つカード：{effects}",
            effects=share(found.with_effects, found.cards),
        )
    )
    read, pauper = share(found.read, found.with_effects), share(found.pauper_read, found.pauper_with_effects)
    yield Item(Text("Read in full: {read}", "すべて解釈できるもの：{read}", read=read))
    yield Item(Text("Of those legal in Pauper: {read}", "パウパーで使用可能なもの：{read}", read=pauper))
    if found.phrases and limit:
        yield Heading(Text("The commonest unread phrases", "解釈できない表現（多い順）"))
    for phrase, count in found.phrases.most_common(limit):
        line = Text('{count:>4}  "{phrase}" ({card})', "{count:>4}  「{phrase}」（{card}）")
        yield Item(line(count=count, phrase=phrase, card=found.examples[phrase]), bullet=False)
