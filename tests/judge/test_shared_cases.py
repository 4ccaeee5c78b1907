"""The cases in ../shared/cases, through `check`."""

from functools import cache

import pytest

from cardjudge.intake.document import load
from cardjudge.judge.situation import Games, read_situation
from cardjudge.judge.verdict import check
from tests.judge.rule_books import rule_numbers
from tests.shared_data import shared

CASES = shared("cases")
BUILT_IN = ("hololive/", "magic/core/")
"""These need no card data. The other Magic cases are given the Oracle text."""
KNOWN_WRONG: dict[str, str] = {}
"""Cases whose expectation is wrong, each with the rule that proves it. They must fail."""


@cache
def games(with_oracle):
    return Games([shared("data/magic/oracle-cards.jsonl")] if with_oracle else [])


@pytest.mark.parametrize("name", sorted(each.relative_to(CASES).as_posix() for each in CASES.rglob("*.yaml")))
def test_case(name):
    verdict = check(read_situation(load(CASES / name), games(not name.startswith(BUILT_IN))))
    assert verdict.status == ("failed" if name in KNOWN_WRONG else "passed"), verdict.to_json()
    cited = {step.rule for outcome in verdict.ruling.outcomes for step in outcome.steps}
    assert cited - rule_numbers(verdict.ruling.game) == set()
    for lang in ("en", "ja"):  # wording is lazy, so a faulty template shows only here
        assert verdict.ruling.to_markdown(lang)
        assert verdict.ruling.to_json(lang, detail=True)["outcomes"]
