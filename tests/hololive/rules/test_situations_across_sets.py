"""Situations on cards of every set, with expectations from the rule book and the cards' text."""

from pathlib import Path

import pytest

from tests.hololive.situations.asking import holds

SITUATIONS = {
    written.partition("\n")[0].removeprefix("title: "): written
    for file in sorted(Path(__file__).with_name("situations").glob("*.yaml"))
    for written in file.read_text(encoding="utf-8").split("---\n")
}


@pytest.mark.parametrize("title", SITUATIONS)
def test_the_ruling_is_as_expected(title):
    holds(SITUATIONS[title])
