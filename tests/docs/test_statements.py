"""What the manual states is so: its links, its limits and the README's ruling."""

import re

import pytest

import cardjudge
from cardjudge.cli.layout import lay_out
from cardjudge.intake import limits
from cardjudge.judge.wording import word_ruling
from tests.docs.pages import PAGES, blocks_of, name_of, prose_of, text_of

LIMITS = "NESTING VALUES PILE BOARD PERMANENTS ACTIONS TIMES PLAYS STEPS DECISIONS"


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_the_stated_limits():
    stated = re.findall(r"\| ([\d,]+)(?: KiB)? \|", text_of("docs/situations.md").partition("## Limits")[2])
    real = [limits.FILE_BYTES // 1024, *(getattr(limits, name) for name in LIMITS.split())]
    assert stated == [f"{each:,}" for each in real]


@pytest.mark.parametrize(("page", "lang"), [("README.md", "en"), ("README.ja.md", "ja")])
def test_the_readmes_ruling_has_the_rules_and_figures_of_the_real_one(page, lang):
    situation, shown = blocks_of(page)[:2]
    rows = lay_out(word_ruling(cardjudge.rule(situation.text)), lang, None)
    real = iter(re.findall(r"\d+(?:\.\d+)*", " ".join(words for row in rows for words, _ in row)))
    assert [number for number in re.findall(r"\d+(?:\.\d+)*", shown.text) if number not in real] == []
