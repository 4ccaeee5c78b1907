"""`cardjudge examples` and `cardjudge schema`: what a writer of situations starts from."""

import json
from typing import Annotated

import typer

from cardjudge.cli import console
from cardjudge.cli.options import JsonOption, LangOption, helps
from cardjudge.intake.document import load
from cardjudge.intake.files import read_text
from cardjudge.intake.node import Node
from cardjudge.judge.examples import bundled
from cardjudge.judge.examples import examples as bundled_examples
from cardjudge.judge.outcome import worded
from cardjudge.judge.schema import situation_schema
from cardjudge.judge.situation import FORMAT, title_of
from cardjudge.kernel.text import Text

HELP = {
    "examples": Text(
        """List the bundled situations, or print one.

\b
Examples:
  cardjudge examples
  cardjudge rule hololive/stone-axe
  cardjudge examples hololive/stone-axe > my-board.yaml""",
        """同梱の状況ファイルを一覧、または表示します。

\b
例：
  cardjudge examples
  cardjudge rule hololive/stone-axe
  cardjudge examples hololive/stone-axe > 盤面.yaml""",
    ),
    "schema": Text(
        """Print the JSON Schema for situations, for an editor.

\b
Example:
  cardjudge schema > situation.schema.json""",
        """状況ファイルの JSON Schema（エディターの補完用）を出力します。

\b
例：
  cardjudge schema > situation.schema.json""",
    ),
}
_NAME = helps("The example to print.", "表示する例の名前。")


def examples(
    name: Annotated[str | None, typer.Argument(help=_NAME)] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    files = bundled_examples()
    if name is not None:
        path = bundled(name) or Node(name).unknown(Text("example", "例"), files)
        if as_json:
            console.write_json(load(path).plain())
        else:
            console.write(read_text(path).rstrip())
        return
    titles = {each: worded(title_of(load(path)), console.language()) for each, path in files.items()}
    if as_json:
        console.write_json(
            {"format": FORMAT, "examples": [{"name": n, "title": t} for n, t in titles.items()]}
        )
        return
    margin = max(map(len, titles), default=0)
    for each, title in titles.items():
        console.write(f"{each:<{margin}}  {title}")


def schema() -> None:
    console.write(json.dumps(situation_schema(), indent=2))
