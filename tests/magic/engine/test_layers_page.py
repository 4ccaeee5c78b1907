"""The situations in docs/layers.md come out as the page says."""

import re

import pytest

import cardjudge
from tests.shared_data import ROOT

SITUATIONS = re.findall(
    r"```yaml\n(.*?)```", (ROOT / "docs" / "layers.md").read_text(encoding="utf-8"), re.DOTALL
)


@pytest.mark.parametrize("text", SITUATIONS, ids=range(len(SITUATIONS)))
def test_a_situation_on_the_page_holds(text):
    assert cardjudge.check(text).passed
