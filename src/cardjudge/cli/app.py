"""The commands, and what becomes of an error."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Final

import typer

import cardjudge
from cardjudge.cli import console
from cardjudge.cli.status import Status
from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text

COMMANDS: Final = {
    "rule": "rule:rule",
    "check": "check:check",
    "cards show": "cards:show",
    "cards search": "cards:search",
    "cards export": "export:export",
    "cards import": "magic_cards:import_cards",
    "cards fetch": "magic_cards:fetch",
    "cards coverage": "magic_cards:coverage",
    "deck check": "deck:check",
    "deck convert": "deck:convert",
    "simulate": "simulate:simulate",
    "play": "play:play",
    "replay": "replay:replay",
    "serve": "serve:serve",
    "examples": "reference:examples",
    "schema": "reference:schema",
}
"""Each command's `module:function` in this package. Only the one that is run is imported.

Its help is its docstring, or `HELP[function]` (a `Text`) in its module. It may return a `Status`.
"""
GROUPS: Final = {
    "deck": Text("Check and convert hololive decks.", "ホロライブのデッキの確認と変換をします。"),
    "cards": Text("Look cards up, and manage card data.", "カードの検索と、カードデータの管理をします。"),
}
_HELP: Final = Text(
    """An unofficial judge for the hololive OFFICIAL CARD GAME and Magic: The Gathering.

\b
Examples:
  cardjudge examples
  cardjudge rule hololive/stone-axe
  cardjudge rule my-board.yaml --all --lang ja
  cardjudge cards show "Blood Moon"
""",
    """hololive OFFICIAL CARD GAME とマジック：ザ・ギャザリングの非公式ジャッジです。

\b
例：
  cardjudge examples
  cardjudge rule hololive/stone-axe
  cardjudge rule 盤面.yaml --all
  cardjudge cards show 石の斧
""",
)
_OBJECTS_BETWEEN_COLLECTIONS: Final = 20_000
_OUR_FAULT: Final = Text(
    "cardjudge has failed through a fault of its own ({error}). Please report it with your input; "
    "CARDJUDGE_DEBUG=1 shows where it happened.",
    "cardjudge の内部エラーです（{error}）。入力を添えて報告してください。"
    "CARDJUDGE_DEBUG=1 を設定すると発生箇所が表示されます。",
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    console.prepare(words)
    if arguments is None:  # the process is ours, and nearly all that it makes is code and cards, which stay
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)
    try:
        return _run(words, from_shell=arguments is None)
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)


def _run(words: list[str], from_shell: bool) -> int:
    try:
        # Given no words, Typer reads them itself, and then expands wildcards as Windows' shells do not.
        status = build(words)(None if from_shell else words, prog_name="cardjudge", standalone_mode=False)
    except typer.Abort:
        return Status.INTERRUPTED
    except typer.TyperException as error:
        from cardjudge.cli.usage import complain

        complain(error)
        return Status.BAD_INPUT
    except InputError as error:
        console.report(error, as_json="--json" in words)
        return Status.BAD_INPUT
    except Exception as error:
        if os.environ.get("CARDJUDGE_DEBUG"):
            raise
        console.warn(_OUR_FAULT(error=f"{type(error).__name__}: {error}"))
        return Status.OUR_FAULT
    return status if isinstance(status, int) else Status.RULED


def build(words: Sequence[str]) -> typer.Typer:
    """The command that `words` ask for, or failing that all of them."""
    app = typer.Typer(
        help=console.say(_HELP),
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(_options)
    groups = {"": app}
    asked = [name for name in COMMANDS if name.split() == list(words[: len(name.split())])]
    for name in asked or COMMANDS:
        group, _, command = name.rpartition(" ")
        if group not in groups:
            groups[group] = typer.Typer(help=console.say(GROUPS[group]), no_args_is_help=True)
            app.add_typer(groups[group], name=group)
        home, function = COMMANDS[name].split(":")
        module = import_module(f"cardjudge.cli.{home}")
        manual = getattr(module, "HELP", {}).get(function)
        groups[group].command(command, help=manual and console.say(manual))(getattr(module, function))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        console.write(f"cardjudge {cardjudge.__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
    lang: Annotated[str | None, typer.Option(hidden=True)] = None,  # so that it may come before the command
) -> None:
    pass
