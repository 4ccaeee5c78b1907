"""The options that commands share."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from cardjudge.cli.console import say
from cardjudge.kernel.text import Lang, Text


def helps(en: str, ja: str) -> str:
    """An option's help, in the user's language."""
    return say(Text(en, ja))


LangOption: TypeAlias = Annotated[
    Lang | None,
    typer.Option(
        "--lang",
        case_sensitive=False,
        help=helps(
            "The language of the output. Default: the locale's.", "出力の言語。省略時はロケールに従います。"
        ),
    ),
]
"""Declare it and leave it: `console.language()` already knows its value."""
JsonOption: TypeAlias = Annotated[
    bool, typer.Option("--json", help=helps("Print JSON.", "JSON で出力します。"))
]
ForceOption: TypeAlias = Annotated[
    bool,
    typer.Option(
        "--force",
        help=helps("Replace an output file that is already there.", "出力先のファイルを上書きします。"),
    ),
]
CardsOption: TypeAlias = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards",
        metavar="PATH",
        help=helps("More card data. May be repeated.", "追加のカードデータ。複数指定できます。"),
    ),
]
