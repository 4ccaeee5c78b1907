"""The commands and their flags are public: one may be added, with its documentation, but none may go."""

import typer

from cardjudge.cli.app import COMMANDS, build
from tests.docs.pages import PAGES, text_of

SURFACE = {
    "rule": "--all --ask --json --markdown --lang --cards",
    "check": "--json --lang --cards",
    "cards show": "--game --json --lang --cards",
    "cards search": "--game --limit --json --lang --cards",
    "cards export": "--json --lang --cards",
    "cards import": "--replace --json --lang",
    "cards fetch": "--source --force --replace --json --lang",
    "cards coverage": "--cards --limit --json --lang",
    "deck check": "--date --region --json --lang --cards",
    "deck convert": "--to --output -o --force --lang --cards",
    "simulate": "--games -n --agents --seed --jobs -j --cluster --csv --heatmap --crashes "
    "--force --json --lang --cards",
    "play": "--against --seed --first --save --resume --force --lang --cards",
    "replay": "--turn --json --lang --cards",
    "serve": "--port --host --no-browser --cards --lang",
    "examples": "--json --lang",
    "schema": "",
}


def flags_of(name):
    command = typer.main.get_command(build(name.split()))
    for word in name.split():
        command = command.commands[word]
    return {flag for each in command.params for flag in each.opts if flag.startswith("-")}


def test_the_commands_and_flags_are_these():
    assert {name: flags_of(name) for name in COMMANDS} == {
        name: set(flags.split()) for name, flags in SURFACE.items()
    }


def test_the_manual_names_each():
    manual = "\n".join(map(text_of, PAGES))
    words = {*SURFACE, *(flag for flags in SURFACE.values() for flag in flags.split())}
    assert sorted(word for word in words if f"{word} " not in manual and f"{word}`" not in manual) == []
