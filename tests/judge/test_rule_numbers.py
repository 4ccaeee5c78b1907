"""Every rule number in the source, in a string or a comment, is in the right rule book."""

import io
import re
import tokenize

import pytest

from tests.judge.rule_books import rule_numbers
from tests.shared_data import ROOT

SOURCE = ROOT / "src" / "cardjudge"
NUMBER = re.compile(r"(?<![\w.:])(?<!YAML )(?<!Python )[1-9]\d{0,2}(?:\.[1-9]\d*)+[a-z]{0,2}(?!\w|\.\d|%)")
PROSE = {tokenize.STRING, tokenize.COMMENT, getattr(tokenize, "FSTRING_MIDDLE", tokenize.STRING)}


def cited(code):
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type in PROSE:
            yield from ((token.start[0], number) for number in NUMBER.findall(token.string))


def test_the_scan_finds_numbers_in_strings_and_comments_and_not_in_code():
    code = 'x = f("613.8a", 2.5)  # 10.6.3.1, and 704.5g. Rules 1.9.0, YAML 1.2\n'
    assert [number for _, number in cited(code)] == ["613.8a", "10.6.3.1", "704.5g"]


@pytest.mark.parametrize(
    ("patterns", "games"),
    [
        (["hololive/**/*.py"], ["hololive"]),
        (["magic/**/*.py"], ["magic"]),
        (["kernel/*.py", "judge/*.py"], ["hololive", "magic"]),
    ],
    ids=["hololive", "magic", "kernel"],
)
def test_every_cited_rule_exists(patterns, games):
    known = set().union(*map(rule_numbers, games))
    citations = [
        (f"{path.relative_to(SOURCE)}:{line}", number)
        for pattern in patterns
        for path in SOURCE.glob(pattern)
        for line, number in cited(path.read_text(encoding="utf-8"))
    ]
    assert len(citations) > 10
    assert [each for each in citations if each[1] not in known] == []
