"""A simulation as a page for the terminal, and as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Final

from cardjudge.judge.blocks import Block, Heading, Item, Paragraph, verbatim
from cardjudge.judge.table import Grid
from cardjudge.kernel.text import Lang, Text, joined
from cardjudge.play.simulation.results import Crash, Record, Simulation

DECK: Final = Text("Deck", "デッキ")
OVERALL: Final = Text("Overall", "総合")
TABLE_TITLE: Final = Text("Win rate of each row against each column", "相性表（行のデッキから見た勝率）")

_GAMES: Final = Text("Games", "対戦数")
_RATE: Final = Text("Win rate", "勝率")
_INTERVAL: Final = Text("95% interval", "95%信頼区間")
_FIRST: Final = Text("Going first", "先攻")
_SECOND: Final = Text("Going second", "後攻")
_RECORD: Final = Text("Won-lost-drawn", "勝-敗-分")
_MOST_ERRORS_SHOWN: Final = 10
_WIDEST_TABLE: Final = 12
# A formula, or what a spreadsheet would turn into a number, a date or a truth value.
_NOT_TEXT: Final = re.compile(r"[=+\-@].*|[\d\s.,:/%$¥()年月日e+-]*\d[\d%)月日]?|true|false", re.IGNORECASE)


def page(simulation: Simulation, endings: Mapping[str, Text]) -> Iterator[Block]:
    """`endings` are the game's words for each `Result.ending`."""
    names = [verbatim(name) for name in simulation.decks]
    is_duel = len(names) == 2
    title = (
        joined(names, " vs ", " 対 ") if is_duel else Text("{n} decks", "{n}デッキの総当たり", n=len(names))
    )
    yield Heading(title, level=1)
    yield Item(conditions(simulation), bullet=False)
    if simulation.interrupted:
        stopped = Text("Stopped after {n:,} of {all:,} games.", "{all:,}戦中{n:,}戦で中断しました。")
        yield Paragraph(
            stopped(n=simulation.games + len(simulation.crashes), all=simulation.planned), "warning"
        )
    if simulation.games:
        yield from _duel(simulation) if is_duel else _table(simulation)
        yield from _lengths_and_endings(simulation, endings)
    yield from _crashes(simulation)


def conditions(simulation: Simulation) -> Text:
    agents = simulation.agents if len(set(simulation.agents)) > 1 else simulation.agents[:1]
    return Text(
        "Games: {n:,}. Played by {agents}. Seed: {seed}.",
        "対戦数：{n:,}　エージェント：{agents}　シード：{seed}",
        n=simulation.games,
        agents=joined(agents, last_en=" and "),
        seed=simulation.seed,
    )


def as_csv(simulation: Simulation, lang: Lang) -> str:
    """The matchup table, as fractions. The BOM is for Excel, which would otherwise misread Japanese."""
    names = [_as_text(name) for name in simulation.decks]
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow([DECK.render(lang), *names, OVERALL.render(lang), _GAMES.render(lang)])
    for deck, name in enumerate(names):
        rates = [simulation.record(deck, other).win_rate for other in (*range(len(names)), None)]
        cells = ["" if rate is None else f"{rate:.4f}" for rate in rates]
        writer.writerow([name, *cells, simulation.record(deck).games])
    return "\ufeff" + stream.getvalue()


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", name).strip()) else name


def _duel(simulation: Simulation) -> Iterator[Block]:
    rows = [
        (label, *_cells(simulation.record(0, first=first)))
        for label, first in ((OVERALL, None), (_FIRST, True), (_SECOND, False))
    ]
    title = Text("How {deck} did", "{deck} の成績", deck=simulation.decks[0])
    yield Grid(title, (verbatim(""), _RATE, _INTERVAL, _RECORD), tuple(rows))
    low, high = simulation.record(0).interval
    if low <= 0.5 <= high:
        yield Paragraph(
            Text("These games do not show either deck ahead.", "この対戦数では優劣は付きません。")
        )
    else:
        ahead = Text("{deck} is ahead, with these agents.", "このエージェントでは {deck} が有利です。")
        yield Paragraph(ahead(deck=simulation.decks[0 if low > 0.5 else 1]), "strong")


def _table(simulation: Simulation) -> Iterator[Block]:
    places = range(len(simulation.decks))
    labels = [verbatim(f"{deck + 1}. {name}") for deck, name in enumerate(simulation.decks)]
    for start in places[::_WIDEST_TABLE]:
        columns = places[start : start + _WIDEST_TABLE]
        rows = [
            (labels[deck], *(_rate(simulation.record(deck, other)) for other in columns)) for deck in places
        ]
        yield Grid(TABLE_TITLE, (DECK, *(verbatim(f"{other + 1:>6}") for other in columns)), tuple(rows))
    standings = [
        (
            labels[deck],
            *_cells(simulation.record(deck)),
            *(_rate(simulation.record(deck, first=first)) for first in (True, False)),
        )
        for deck in sorted(places, key=lambda deck: -(simulation.record(deck).win_rate or 0))
    ]
    yield Grid(OVERALL, (DECK, _RATE, _INTERVAL, _RECORD, _FIRST, _SECOND), tuple(standings))


def _lengths_and_endings(simulation: Simulation, endings: Mapping[str, Text]) -> Iterator[Block]:
    winners = simulation.decks if len(simulation.decks) == 2 else ()
    rows = [
        (
            endings.get(ending) or verbatim(ending),
            verbatim(f"{each['games']:,} ({each['games'] / simulation.games:.1%})"),
            *(verbatim(f"{wins:,}") for wins in each["wins"][: len(winners)]),
        )
        for ending, each in simulation._endings().items()
    ]
    won_by = (Text("Won by {deck}", "{deck} の勝ち", deck=deck) for deck in winners)
    yield Grid(Text("How games ended", "決着の付き方"), (Text("Cause", "敗因"), _GAMES, *won_by), tuple(rows))
    length = Text(
        "Games averaged {mean:.1f} turns, counting both players (median {median:g}, {min} to {max}).",
        "ターン数（両者の合計）は平均{mean:.1f}、中央値{median:g}、最短{min}、最長{max}です。",
    )
    yield Paragraph(length(**simulation._turns() or {}))


def _crashes(simulation: Simulation) -> Iterator[Block]:
    if not simulation.crashes:
        return
    crashed = Text(
        "{n:game|games} crashed. The figures leave these out, and may be skewed by it.",
        "{n}戦がエラーで止まりました。集計には含まれないため、結果が偏っているおそれがあります。",
    )
    yield Paragraph(crashed(n=len(simulation.crashes)), "bad")
    by_error: dict[str, list[Crash]] = {}
    for crash in simulation.crashes:
        by_error.setdefault(crash.error, []).append(crash)
    for error, crashes in list(by_error.items())[:_MOST_ERRORS_SHOWN]:
        yield Item(Text("{error} ({n:game|games})", "{error}（{n}戦）", error=error, n=len(crashes)))
        saved = next((crash.saved for crash in crashes if crash.saved), None)
        unsaved = Text(
            "Not saved. The game's seed is {seed}.", "保存できませんでした。対戦のシードは {seed} です。"
        )
        how = verbatim(f"cardjudge replay {saved}") if saved else unsaved(seed=crashes[0].seed)
        yield Item(how, "quiet", depth=1, bullet=False)
    if len(simulation.crashes) > 1:
        yield Item(
            Text("--json lists them all.", "すべての一覧は --json で表示できます。"), "quiet", bullet=False
        )


def _rate(record: Record) -> Text:
    return verbatim(f"{'-':>6}" if record.win_rate is None else f"{record.win_rate:6.1%}")


def _cells(record: Record) -> tuple[Text, Text, Text]:
    low, high = record.interval
    interval = Text("{low:.1%} to {high:.1%}", "{low:.1%}～{high:.1%}", low=low, high=high)
    return _rate(record), interval, verbatim("-".join(map(str, record)))
