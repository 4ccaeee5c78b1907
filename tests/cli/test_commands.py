"""The commands, their output and their exit statuses."""

import io
import json
import os
import subprocess
import sys

import pytest

import cardjudge
from cardjudge.cli import main
from cardjudge.cli.app import COMMANDS
from cardjudge.judge.examples import examples

TRUE = "game: magic\nbattlefield: [Forest]\nexpect:\n  always:\n    Forest: {mana: [green]}\n"
FALSE = TRUE.replace("green", "red")
BROKEN = "game: magic\nbattlefield:\n  - Blod Moon\n"
UNREAD = """game: magic
battlefield:
  - {name: Oddity, type_line: Enchantment, oracle_text: Creatures frobnicate twice.}
expect: {always: {A: {life: 20}}}
"""
DIE = "game: hololive\nA: {center: {card: hSD01-013, cheer: [white, green]}}\ndo: [{arts: 1}]\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command in an empty folder, in English, and gives (status, output, errors)."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.delenv("CARDJUDGE_DEBUG", raising=False)

    def run(*words, stdin="", **files):
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        return main(words), *capsys.readouterr()

    return run


def process(*words, **environment):
    command = [sys.executable, "-m", "cardjudge", *words]
    return subprocess.run(command, capture_output=True, env={**os.environ, **environment}, check=False)


@pytest.mark.parametrize("name", examples())
def test_each_example_holds_and_is_ruled_on_in_both_languages(run, name):
    assert run("check", name)[0] == 0
    for lang, heading in (("en", "Ruling"), ("ja", "裁定")):
        for options in ((), ("--all",)):
            status, output, errors = run("rule", name, "--lang", lang, *options)
            assert (status, errors) == (0, "")
            assert f"\n{heading}\n" in output
            assert "\x1b" not in output


def test_an_example_can_be_printed_and_piped_back(run):
    assert "magic/blood-moon" in run("examples")[1]
    status, output, _ = run("rule", "-", "--json", stdin=run("examples", "magic/blood-moon")[1])
    assert (status, json.loads(output)["outcomes"][0]["state"]["urborg"]["mana"]) == (0, ["red"])


@pytest.mark.parametrize(
    ("texts", "status"),
    [
        ([TRUE], 0),
        ([TRUE, DIE], 0),
        ([DIE], 2),
        ([TRUE, UNREAD], 3),
        ([UNREAD, FALSE], 1),
        ([FALSE, BROKEN], 2),
    ],
)
def test_check_exits_with_its_worst_result_and_reports_every_file(run, texts, status):
    found, output, _ = run("check", ".", "--json", **{f"case{n}": text for n, text in enumerate(texts)})
    assert (found, len(json.loads(output)["results"])) == (status, len(texts))


def test_a_false_expectation_says_what_differs_and_where(run):
    _, output, _ = run("check", "a.yaml", a=FALSE)
    assert "line 5, Forest.mana: it is [green], which lacks [red] and should not have [green]" in output


@pytest.mark.parametrize(("text", "status"), [(FALSE, 0), (BROKEN, 2), (UNREAD, 3)])
def test_the_exit_status_of_rule(run, text, status):
    assert run("rule", "a.yaml", a=text)[0] == status


def test_bad_input_names_the_file_the_line_and_the_nearest_name(run):
    status, output, errors = run("rule", "a.yaml", "--json", a=BROKEN)
    assert (status, json.loads(output)["error"]["line"]) == (2, 3)
    assert errors.startswith("a.yaml:3: ")
    assert "Blood Moon" in errors


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["rule", "bord.yaml"], 'no such file. Did you mean "board.yaml"'),
        (["rule", "."], "folder"),
        (["rule", "board.yaml", "--cards", "gone.json"], "gone.json: There is no such file"),
        (["rule", "board.yaml", "--all", "--ask"], "cannot be used together"),
        (["rule", "board.yaml", "--lang", "fr"], "--lang"),
        (["cards", "show", "Blod", "Moon"], "Blood Moon"),
        (["examples", "blood-moon"], "magic/blood-moon"),
        (["rulle"], "rule"),
    ],
)
def test_a_slip_on_the_command_line(run, words, message):
    status, _, errors = run(*words, board=TRUE)
    assert status == 2
    assert message in errors


def test_a_fault_of_ours_is_no_traceback_and_no_ruling(run, monkeypatch):
    monkeypatch.setattr("cardjudge.judge.ruling.follow", lambda *_, **__: 1 / 0)
    status, output, errors = run("rule", "a.yaml", a=TRUE)
    assert (status, output, len(errors.splitlines())) == (70, "", 1)


def test_the_language_follows_the_locale_unless_it_is_given(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert "見つかりません" in run("rule", "gone.yaml")[2]
    assert "no such file" in run("rule", "gone.yaml", "--lang=EN")[2]


def test_ask_takes_answers_asks_again_after_nonsense_and_assumes_at_the_end_of_input(run):
    def roll(typed):
        steps = json.loads(run("rule", "a.yaml", "--ask", "--json", a=DIE, stdin=typed)[1])["outcomes"][0][
            "steps"
        ]
        return next(step["amount"] for step in steps if step["kind"] == "roll"), any(
            "assumed" in s for s in steps
        )

    assert roll("\nnonsense\n99\n４\n") == (4, False)
    assert roll("")[1] is True


def test_a_title_cannot_drive_the_terminal(run):
    assert run("rule", "a.yaml", a=f'title: "[red]x\\e[2J"\n{TRUE}')[1].startswith("[red]x?[2J\n")


def test_cards_show_classifies_abilities_and_search_finds_both_games(run):
    (card,) = json.loads(run("cards", "show", "血染めの月", "--json")[1])["cards"]
    assert (card["id"], card["abilities"][0]["layers"]) == ("Blood Moon", ["4"])
    assert "Blood Moon" in run("cards", "show", "blood", "moon")[1]
    assert "hBP01-114" in run("cards", "search", "石の斧")[1]
    assert "Blood Moon" in run("cards", "search", "moon", "--game", "magic")[1]
    assert run("cards", "search", "zzzzzz")[1] == "No card matches.\n"


def test_version_schema_and_help(run):
    assert run("--version")[:2] == (0, f"cardjudge {cardjudge.__version__}\n")
    assert json.loads(run("schema")[1])["required"] == ["game"]
    for command in ("", *COMMANDS):
        status, output, _ = run(*command.split(), "--help")
        assert status == 0
        assert f"  cardjudge {command}" in output, "its help has no example"


def test_shell_completion():
    asked = {"_CARDJUDGE_COMPLETE": "complete_bash", "COMP_WORDS": "cardjudge rule --al", "COMP_CWORD": "2"}
    assert process(**asked).stdout.split() == [b"--all"]


def test_a_shift_jis_console_gets_japanese_and_stand_ins(run, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="cp932")
    monkeypatch.setattr(terminal, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setenv("NO_COLOR", "1")
    run("rule", "a.yaml", "--lang", "ja", a=f"title: Lim-Dûl — 石の斧 🎲\n{TRUE}")
    assert terminal.buffer.getvalue().decode("cp932").startswith("Lim-Dul - 石の斧 ?")
    run("cards", "export", "hSD01-003", "--json")
    assert b"(\\u0e51\\u2579" in terminal.buffer.getvalue()


@pytest.mark.parametrize(("no_color", "colored"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_no_color_is_set(run, monkeypatch, no_color, colored):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[" in run("rule", "magic/blood-moon")[1]) == colored


def test_a_pipe_that_closes_early_ends_quietly_with_no_status_of_a_ruling():
    command = [sys.executable, "-m", "cardjudge", "examples"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


def test_closed_streams_are_no_fault(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["rule", "-"]) == 2
    sys.stdin.close()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rul x", "'rul' というコマンドはありません。'rule' の間違いではありませんか。"),
        ("rule", "引数 'file' を指定してください。"),
        ("rule x --al", "--al というオプションはありません。（候補：--all"),
        ("rule x y", "引数が多すぎます（y）。"),
        ("rule x --cards", "'--cards' には値が必要です。"),
        ("simulate a b --games x", "'x' は整数ではありません。"),
        ("deck convert a --to x", "'x' ではなく、"),
    ],
)
def test_a_slip_on_the_command_line_in_japanese(run, monkeypatch, line, message):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    status, _, errors = run(*line.split())
    assert (status, message in errors, "Error" in errors) == (2, True, False)


def test_a_title_follows_the_language_and_either_stands_in_for_the_other(run):
    both, japanese = f"title: One\ntitle_ja: 一\n{TRUE}", f"title_ja: 一\n{TRUE}"
    assert run("rule", "a.yaml", a=both)[1].startswith("One\n")
    assert run("rule", "a.yaml", "--lang", "ja")[1].startswith("一\n")
    assert run("rule", "a.yaml", a=japanese)[1].startswith("一\n")


@pytest.mark.parametrize("name", ["Q1", "ｑ００１"])
def test_an_official_ruling_opens_by_its_number(run, name):
    status, output, _ = run("rule", name)
    assert (status, "Source: Q1" in output) == (0, True)
