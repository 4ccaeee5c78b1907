"""The examples in the README and in docs/situations.md run, and the stated limits are the real ones."""

import re

import pytest

import cardjudge
from cardjudge.cli.layout import lay_out
from cardjudge.intake import limits
from cardjudge.judge.wording import word_ruling
from tests.shared_data import ROOT

PAGES = {
    name: (ROOT / name).read_text(encoding="utf-8")
    for name in ("README.md", "docs/situations.md", "docs/check-timing.md")
}


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    found = [(name, block) for name, page in PAGES.items() for block in pattern.findall(page)]
    return [pytest.param(block, id=name) for name, block in found]


@pytest.mark.parametrize("text", blocks("yaml"))
def test_a_situation_in_the_manual_holds(text):
    assert cardjudge.check(text).status == ("passed" if "expect:" in text else "unchecked")


@pytest.mark.parametrize("code", blocks("python"))
def test_code_in_the_manual_runs_and_prints(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out


def test_the_stated_limits():
    stated = re.findall(r"\| ([\d,]+)(?: KiB)? \|", PAGES["docs/situations.md"].partition("## Limits")[2])
    names = (
        "NESTING",
        "VALUES",
        "PILE",
        "BOARD",
        "ACTIONS",
        "TIMES",
        "STEPS",
        "DECISIONS",
        "OUTCOMES",
        "LINES",
    )
    real = [limits.FILE_BYTES // 1024, *(getattr(limits, name) for name in names)]
    assert stated[: len(real)] == [f"{each:,}" for each in real]


def test_the_readmes_ruling_has_the_rules_and_figures_of_the_real_one():
    situation, shown = (
        re.search(rf"```{kind}\n(.*?)```", PAGES["README.md"], re.DOTALL)[1] for kind in ("yaml", "text")
    )
    rows = lay_out(word_ruling(cardjudge.rule(situation)), "en", None)
    real = iter(re.findall(r"\d+(?:\.\d+)*", " ".join(words for row in rows for words, _ in row)))
    assert [number for number in re.findall(r"\d+(?:\.\d+)*", shown) if number not in real] == []
