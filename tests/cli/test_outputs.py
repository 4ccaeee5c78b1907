"""What commands write: never over a file by surprise, and always UTF-8."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from cardjudge.cli import main
from cardjudge.hololive.play import simulate
from cardjudge.intake.output import write_new

SIMULATE = ["simulate", "mine.txt", "hSD02", "-n", "2", "-j", "1", "--agents", "random"]
WRITERS = [[*SIMULATE, "--csv"], ["deck", "convert", "mine.txt", "--to", "holodelta", "-o"]]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and /dev")


@pytest.fixture(autouse=True)
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    assert main(["deck", "convert", "hSD01", "-o", "mine.txt"]) == 0
    return Path("mine.txt").read_bytes()


def process(words, stdout=subprocess.PIPE, stdin=None, **environment):
    command = [sys.executable, "-m", "cardjudge", *words]
    return subprocess.run(command, stdout=stdout, stdin=stdin, env=os.environ | environment, check=False)


@posix
@pytest.mark.parametrize("command", WRITERS)
def test_a_file_is_replaced_only_by_force_and_stays_private(command, capsys):
    Path("out").write_text("mine")
    Path("out").chmod(0o600)
    assert main([*command, "out"]) == 2
    said = capsys.readouterr()
    assert (said.out, "--force" in said.err, Path("out").read_text()) == ("", True, "mine")
    assert main([*command, "out", "--force"]) == 0
    assert "hSD01" in Path("out").read_text("utf-8")
    assert Path("out").stat().st_mode & 0o777 == 0o600


@posix
@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("name", ["mine.txt", "cards/../mine.txt", "soft", "hard", "cards/own.yaml"])
def test_an_input_is_never_replaced(command, name, deck, capsys):
    Path("cards").mkdir()
    Path("cards/own.yaml").write_bytes(deck)
    Path("soft").symlink_to("mine.txt")
    Path("hard").hardlink_to("mine.txt")
    assert main([*command, name, "--force", "--cards", "cards"]) == 2
    assert "is an input" in capsys.readouterr().err
    assert Path(name).read_bytes() == deck


def test_an_agents_file_is_an_input(capsys):
    Path("agent.py").touch()
    assert main([*SIMULATE, "--agents", "random, agent.py:Mine", "--csv", "agent.py", "--force"]) == 2
    assert "is an input" in capsys.readouterr().err


def test_a_redirected_input_is_never_replaced(deck):
    with Path("mine.txt").open() as stdin:
        done = process(
            ["deck", "convert", "-", "--to", "holodelta", "-o", "mine.txt", "--force"], stdin=stdin
        )
    assert (done.returncode, Path("mine.txt").read_bytes()) == (2, deck)


@posix
@pytest.mark.parametrize("other", ["t.svg", "here/t.svg", "link.svg"])
def test_two_outputs_cannot_share_a_file(other, capsys):
    Path("here").symlink_to(".")
    Path("link.svg").symlink_to("t.svg")
    assert main([*SIMULATE, "--csv", "t.svg", "--heatmap", other, "--force", "--lang", "ja"]) == 2
    assert "同じファイル" in capsys.readouterr().err
    assert not Path("t.svg").exists()


def test_a_file_that_comes_during_the_work_is_kept_and_so_is_the_work(monkeypatch, capsys):
    def overtaken(*decks, simulate=simulate.simulate, **options):
        Path("t.csv").write_text("theirs")
        return simulate(*decks, **options)

    monkeypatch.setattr(simulate, "simulate", overtaken)
    assert main([*SIMULATE, "--csv", "t.csv", "--heatmap", "t.svg"]) == 2
    assert "t-2.csv" in capsys.readouterr().err
    assert Path("t.csv").read_text() == "theirs"
    assert sorted(each.name for each in Path().iterdir()) == ["mine.txt", "t-2.csv", "t.csv", "t.svg"]


def test_a_new_file_takes_a_free_name():
    assert [write_new(Path("a.json"), text).name for text in "123"] == ["a.json", "a-2.json", "a-3.json"]
    assert Path("a.json").read_text() == "1"


@posix
def test_devices_and_pipes_are_written_to(deck):
    assert main([*SIMULATE, "--csv", os.devnull]) == 0
    convert = ["deck", "convert", "hSD01", "-o", "/dev/stdout"]
    assert process(convert).stdout == deck
    Path("log").write_bytes(b"before\n")
    with Path("log").open("a") as log:
        process(convert, stdout=log)
    assert Path("log").read_bytes() == b"before\n" + deck


@pytest.mark.parametrize("encoding", ["cp932", "utf-16"])
@pytest.mark.parametrize(
    ("command", "word"),
    [
        ("cards export hSD01-003", "(๑╹ᆺ╹)ぬんぬん"),
        ("cards export hSD01-003 --json", "(๑╹ᆺ╹)ぬんぬん"),
        ("deck convert hSD01 --lang ja", "ときのそら"),
        ("rule magic/blood-moon --lang ja", "血染めの月"),
    ],
)
def test_a_pipe_gets_utf_8(command, word, encoding):
    assert word in process(command.split(), PYTHONIOENCODING=encoding).stdout.decode("utf-8")
