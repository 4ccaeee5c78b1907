"""`cardjudge simulate`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, ForceOption, JsonOption, LangOption, helps
from cardjudge.cli.status import Status
from cardjudge.hololive.play import simulate as library
from cardjudge.intake.errors import InputError
from cardjudge.intake.output import check_outputs, write_output
from cardjudge.kernel.text import Text
from cardjudge.play.simulation import report
from cardjudge.play.simulation.heat_map import as_svg
from cardjudge.play.simulation.planning import CRASH_FOLDER, agent_names

HELP = {
    "simulate": Text(
        """Play hololive decks against each other and report the win rates. Ctrl-C reports what has finished.

\b
Examples:
  cardjudge simulate hSD01 hSD02
  cardjudge simulate mine.txt hSD05 --games 200 --agents search,greedy --seed 1 --json
  cardjudge simulate hSD02 hSD03 hSD04 --csv table.csv --heatmap table.svg""",
        """ホロライブのデッキ同士を対戦させ、勝率を表示します。Ctrl-C でそこまでの結果を表示します。

\b
例：
  cardjudge simulate hSD01 hSD02
  cardjudge simulate デッキ.txt hSD05 --games 200 --agents search,greedy --seed 1 --json
  cardjudge simulate hSD02 hSD03 hSD04 --csv 相性表.csv --heatmap 相性表.svg""",
    ),
}
_DECKS = helps(
    "Two or more deck files or start decks (hSD01).",
    "デッキのファイルかスタートデッキの番号（hSD01）を2つ以上。",
)
_GAMES = helps("The games for each two decks.", "1つの組み合わせあたりの対戦数。")
_AGENTS = helps(
    "Who plays all decks, or each: random, greedy, search, or module:name.",
    "全デッキ共通、またはデッキごとのエージェント：random、greedy、search、module:name。",
)
_SEED = helps(
    "The same seed gives the same result. Default: a new one.", "同じシードなら同じ結果になります。"
)
_JOBS = helps("Processes to use. Default: all cores.", "使うプロセスの数。省略時はすべてのコア。")
_CLUSTER = helps("Play on this Dask scheduler's workers.", "この Dask スケジューラーのワーカーで実行します。")
_CSV = helps("Write the matchup table as CSV.", "相性表を CSV で保存します。")
_HEAT_MAP = helps("Draw the matchup table as SVG.", "相性表をヒートマップ（SVG）で保存します。")
_CRASHES = helps("Where to save a game that crashes.", "エラーで止まった対戦の保存先。")


def simulate(
    decks: Annotated[list[str], typer.Argument(help=_DECKS)],
    games: Annotated[int, typer.Option("--games", "-n", metavar="N", help=_GAMES)] = 1000,
    agents: Annotated[str, typer.Option(metavar="NAME[,NAME...]", help=_AGENTS)] = "greedy",
    seed: Annotated[int | None, typer.Option(metavar="N", help=_SEED)] = None,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", metavar="N", help=_JOBS)] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help=_CLUSTER)] = None,
    csv: Annotated[Path | None, typer.Option(metavar="PATH", help=_CSV)] = None,
    heatmap: Annotated[Path | None, typer.Option(metavar="PATH", help=_HEAT_MAP)] = None,
    force: ForceOption = False,
    crashes: Annotated[Path, typer.Option(metavar="FOLDER", help=_CRASHES)] = Path(CRASH_FOLDER),
    as_json: JsonOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> int:
    files = [(path, draw) for path, draw in ((csv, report.as_csv), (heatmap, as_svg)) if path is not None]
    agent_files = [name.rpartition(":")[0] for name in agent_names(agents) if ":" in name]
    check_outputs([path for path, _ in files], [*decks, *agent_files, *(cards or ())], force=force)
    if heatmap is not None and heatmap.suffix.lower() != ".svg":
        cause = Text(
            "A heat map is an SVG picture: end its name in .svg.",
            "ヒートマップの拡張子は .svg にしてください。",
        )
        raise InputError(cause, str(heatmap))
    with _progress_bar() as progress:
        simulation = library.simulate(
            *decks,
            games=games,
            agents=agents,
            seed=seed,
            jobs=jobs,
            cluster=cluster,
            cards=cards or (),
            crash_folder=crashes,
            progress=progress,
        )
    with ExitStack() as last:  # each is written even if another fails, or `| head` closes the pipe
        for path, draw in reversed(files):
            last.callback(write_output, path, draw(simulation, console.language()), force=force)
        for warning in simulation.warnings(console.language()):
            console.warn(Text("Warning: {text}", "警告：{text}", text=warning))
        if as_json:
            console.write_json(simulation.to_json(console.language()))
        else:
            console.show(report.page(simulation, library.ENDINGS))
    return Status.INTERRUPTED if simulation.interrupted else Status.OUR_FAULT if simulation.crashes else 0


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], object] | None]:
    """On a terminal only, and gone when the games are."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(helps("Playing", "対戦中"), total=None)
        yield lambda done, planned: bar.update(task, completed=done, total=planned)
