"""Every example in the manual runs. A page's blocks run in order, in one empty folder.

| Fence | What is done with it |
|---|---|
| `yaml` | A situation. It is ruled on, and its `expect` must hold. |
| `python` | It runs. |
| `json` | It parses. |
| `sh`, or none | Each line runs and succeeds, unless `ELSEWHERE` says what covers it. |
| `LANGUAGE file=NAME` | It is saved, for later blocks to use. |
| `text output` | The last command printed each of its lines. |
| `text` | Nothing: it is an illustration. |
"""

import io
import json
import re
import shlex
import sys
from pathlib import Path

import pytest
import typer

import cardjudge
from cardjudge.cli import app, main
from tests.docs.pages import PAGES, blocks_of, name_of, prose_of

ELSEWHERE = {
    r"python3? run\.py (test|setup)|\.ci/run|npm ": ".ci/run",
    r"pip install": ".ci/install-check",
    r"HATCH_BUILD_HOOK_ENABLE_MYPYC=1 pip install": ".ci/compiled-check",
    r"pytest tests/|python -m tests\.": "the suite itself",
    r"cardjudge serve": ".ci/install-check and tests/web",
    r"curl http://127\.0\.0\.1": "test_the_request_in_the_manual",
    r"cardjudge cards fetch": "tests/magic/store/test_fetch.py",
    r"dask |cardjudge simulate .*--cluster": "tests/play/simulation/test_cluster.py",
}
"""Commands that install, serve, use the network or never end. cardjudge's own must still parse."""
OURS = re.compile(r"(?:cardjudge|python3? run\.py(?! test| setup)) (.*)")


@pytest.fixture
def shell(tmp_path, monkeypatch, capsys):
    """Runs one line as a shell would, with nothing typed at it, and gives its output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("CARDJUDGE_CACHE", str(tmp_path / "cache"))

    def run(line):
        ours = OURS.match(line)
        words = shlex.split(ours[1], comments=True) if ours else None
        if any(re.match(pattern, line) for pattern in ELSEWHERE):
            if words:
                parse(words)
            return ""
        assert words, f"nothing runs this line: {line}"
        words, target = (words[:-2], words[-1]) if ">" in words else (words, None)
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        capsys.readouterr()
        status, (output, errors) = main(words), capsys.readouterr()
        assert status == 0, f"{line}\n{errors}"
        if target:
            Path(target).write_text(output, encoding="utf-8")
        return output

    return run


def parse(words):
    command = typer.main.get_command(app.build(words))
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    command.make_context("cardjudge", words)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_examples_run(page, shell):
    output, scope = "", {}
    for block in blocks_of(page):
        if block.role.startswith("file="):
            Path(block.role.removeprefix("file=")).write_text(block.text, encoding="utf-8")
        elif block.role == "output":
            assert [line for line in block.text.splitlines() if line not in output] == []
        elif block.language == "yaml":
            assert cardjudge.check(block.text).status == (
                "passed" if "expect:" in block.text else "unchecked"
            )
        elif block.language == "python":
            if "make_env" in block.text:
                pytest.importorskip("pettingzoo")
            exec(block.text, scope)
        elif block.language == "json":
            json.loads(block.text)
        elif block.language in ("sh", ""):
            for line in filter(None, block.text.splitlines()):
                output = shell(line)
        else:
            assert block.language == "text"


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_examples_that_a_pages_prose_names_run(page, shell):
    for line in re.findall(r"`(cardjudge rule (?:hololive|magic)/[^`]+)`", prose_of(page)):
        assert shell(line)


def test_the_request_in_the_manual():
    """The route, and the body as curl sends it, with no JSON content type."""
    (line,) = [each.text for page in PAGES for each in blocks_of(page) if each.text.startswith("curl ")]
    _, address, option, body = shlex.split(line)
    assert (address.endswith("/api/rule"), option) == (True, "--data")
    assert cardjudge.rule(body).outcomes
