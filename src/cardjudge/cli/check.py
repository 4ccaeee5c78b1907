"""`cardjudge check`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Final

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, JsonOption, LangOption, helps
from cardjudge.cli.sources import read_document, situation_files
from cardjudge.cli.status import Status
from cardjudge.intake.errors import InputError
from cardjudge.judge import verdict as judge
from cardjudge.judge.blocks import Block, Item, Paragraph, Tone, verbatim
from cardjudge.judge.situation import FORMAT, Games, read_situation
from cardjudge.judge.wording import word_unexplored
from cardjudge.kernel.text import Text, joined

HELP = {
    "check": Text(
        """Test each situation's expect against all its outcomes.

\b
Examples:
  cardjudge check board.yaml
  cardjudge check cases/ --cards oracle-cards.jsonl

Exit status: 0 all hold, 1 an expectation failed, 2 bad input, 3 unread card text or unexplored branches.""",
        """各状況の expect を、すべての結果と照合します。

\b
例：
  cardjudge check 盤面.yaml
  cardjudge check cases/ --cards oracle-cards.jsonl

終了コード：0 すべて成立、1 不成立あり、2 入力の誤り、3 解釈できないテキストか、調べていない分岐あり。""",
    )
}
_PATHS = helps("Situations, or folders of them.", "状況ファイル、またはそのフォルダー。")
_STATUSES: Final[dict[str, tuple[Text, Text, Tone]]] = {
    "passed": (Text("ok    ", "成立  "), Text("{n} passed", "成立 {n}件"), "good"),
    "failed": (Text("FAILED", "不成立"), Text("{n} failed", "不成立 {n}件"), "bad"),
    "unread": (
        Text("unread", "未解釈"),
        Text("{n} with unread card text", "未解釈のテキストあり {n}件"),
        "warning",
    ),
    "incomplete": (
        Text("open  ", "未確定"),
        Text("{n} with unexplored branches", "調べていない分岐あり {n}件"),
        "warning",
    ),
    "unchecked": (Text("skip  ", "対象外"), Text("{n} without expect", "expect なし {n}件"), "quiet"),
    "error": (Text("ERROR ", "エラー"), Text("{n} with bad input", "入力の誤り {n}件"), "bad"),
}


def check(
    paths: Annotated[list[Path], typer.Argument(help=_PATHS, allow_dash=True, readable=False)],
    as_json: JsonOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> Status:
    games = Games(cards or ())
    counts: Counter[str] = Counter()
    results: list[dict[str, object]] = []
    for path in [file for each in paths for file in situation_files(each)]:
        try:
            verdict = judge.check(read_situation(read_document(path), games))
        except InputError as error:  # one bad file does not hide the others' results
            counts["error"] += 1
            results.append({"file": str(path), "status": "error", "error": console.error_json(error)})
            if not as_json:
                console.show([_headline("error", path)])
            console.report(error)
            continue
        counts[verdict.status] += 1
        results.append({"file": str(path), **verdict.to_json(console.language())})
        if not as_json:
            console.show(_word(path, verdict))
    if as_json:
        console.write_json({"format": FORMAT, "results": results})
    else:
        console.write("")
        console.write(
            joined(total(n=counts[name]) for name, (_, total, _) in _STATUSES.items() if counts[name])
        )
    return _status(counts)


def _status(counts: Counter[str]) -> Status:
    if counts.keys() == {"unchecked"}:
        console.warn(Text("There is no expect to test.", "照合する expect がありません。"))
        return Status.BAD_INPUT
    worst_first = {"error": Status.BAD_INPUT, "failed": Status.EXPECTATION_FAILED}
    worst_first |= dict.fromkeys(("unread", "incomplete"), Status.UNSURE)
    return next((status for name, status in worst_first.items() if counts[name]), Status.RULED)


def _headline(status: str, path: Path) -> Block:
    mark, _, tone = _STATUSES[status]
    return Paragraph(Text("{mark}  {path}", "{mark}  {path}", mark=mark, path=path), tone)


def _word(path: Path, verdict: judge.Verdict) -> Iterator[Block]:
    yield _headline(verdict.status, path)
    for unread in verdict.ruling.unread:
        yield Item(verbatim(f"{unread.card}: {unread.text}"), "warning")
    if verdict.status == "incomplete":
        yield from word_unexplored(verdict.ruling.unexplored)
    for failure in verdict.failures:
        yield Item(_at(failure.line, failure.summary))
        yield from (Item(_at(line, text), depth=1) for line, text in failure.differences)
        if failure.route is not None:
            yield Item(Text("when: {route}", "条件：{route}", route=failure.route), "quiet", depth=1)


def _at(line: int | None, text: Text) -> Text:
    return Text("line {line}, {text}", "{line}行目 {text}", line=line, text=text)
