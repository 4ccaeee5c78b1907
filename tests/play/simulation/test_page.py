"""The examples in docs/simulation.md run."""

import re
import shlex

from cardjudge.cli import main
from cardjudge.play import load_deck
from tests.shared_data import ROOT

PAGE = (ROOT / "docs/simulation.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)[1]


def test_the_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [main(shlex.split(line)[2:]) for line in block("console").splitlines()] == [0, 0, 0]


def test_the_typed_list():
    deck = load_deck(block("text"))
    assert (deck.name, [slot.count for slot in deck.slots()]) == ("My Sora deck", [1, 4, 3, 3, 10, 10])


def test_the_python(capsys):
    exec(block("python"), {})
    assert capsys.readouterr().out
