"""`cardjudge rule`."""

from pathlib import Path
from typing import Annotated

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, JsonOption, LangOption, helps
from cardjudge.cli.sources import read_document
from cardjudge.cli.status import Status
from cardjudge.intake.errors import InputError
from cardjudge.judge import ruling as judge
from cardjudge.judge.situation import read_situation
from cardjudge.judge.wording import word_ruling
from cardjudge.kernel.text import Text

HELP = {
    "rule": Text(
        """Rule on a situation, step by step.

A decision that the file leaves open takes a sensible default, shown as an assumption.

\b
Examples:
  cardjudge rule board.yaml
  cardjudge rule board.yaml --all
  cardjudge rule magic/blood-moon --lang ja

Exit status: 0 ruled, 2 bad input, 3 some card text was not understood, or --all left branches out.""",
        """状況の裁定を、処理の順に示します。

ファイルで指定されていない選択は妥当なものを選び、「仮定」として表示します。

\b
例：
  cardjudge rule 盤面.yaml
  cardjudge rule 盤面.yaml --all
  cardjudge rule magic/blood-moon

終了コード：0 裁定済み、2 入力の誤り、3 解釈できないカードテキストか、調べていない分岐あり。""",
    )
}
_FILE = helps(
    "A file, - for standard input, an example, or a Q&A such as Q205.",
    "状況ファイル、-（標準入力）、例の名前、または Q205 などの Q&A 番号。",
)
_ALL = helps(
    "Show every outcome, over all open decisions and dice.", "すべての選択と出目について、結果を示します。"
)
_ASK = helps("Put each open decision to you.", "指定のない選択を、その都度たずねます。")
_MARKDOWN = helps("Print Markdown.", "Markdown で出力します。")


def rule(
    file: Annotated[Path, typer.Argument(help=_FILE, allow_dash=True, readable=False)],
    all_outcomes: Annotated[bool, typer.Option("--all", help=_ALL)] = False,
    ask: Annotated[bool, typer.Option("--ask", help=_ASK)] = False,
    as_json: JsonOption = False,
    as_markdown: Annotated[bool, typer.Option("--markdown", help=_MARKDOWN)] = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> Status:
    for first, second, clash in (
        ("--ask", "--all", ask and all_outcomes),
        ("--ask", "-", ask and str(file) == "-"),
        ("--json", "--markdown", as_json and as_markdown),
    ):
        if clash:
            cause = Text(
                '"{a}" and "{b}" cannot be used together.', "「{a}」と「{b}」は同時に指定できません。"
            )
            raise InputError(cause(a=first, b=second))
    situation = read_situation(read_document(file), cards or ())
    if ask:
        from cardjudge.cli.ask import Asker

        ruling = judge.rule(situation, ask=Asker())
    else:
        ruling = judge.rule(situation, all_outcomes=all_outcomes)
    if as_json:
        console.write_json(ruling.to_json(console.language()))
    elif as_markdown:
        console.write(ruling.to_markdown(console.language()).rstrip())
    else:
        console.show(word_ruling(ruling))
    return Status.UNSURE if ruling.unread or ruling.unexplored else Status.RULED
