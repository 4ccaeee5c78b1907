"""The numbers of the rules in each game's rule book."""

import re
from functools import cache

from tests.shared_data import shared

_BOOKS = {"hololive": "data/hololive/rules-ja.txt", "magic": "data/magic/comprehensive-rules.txt"}


@cache
def rule_numbers(game):
    text = shared(_BOOKS[game]).read_text(encoding="utf-8-sig")
    return frozenset(re.findall(r"^\s*(\d+(?:\.\d+)*[a-z]{0,2})\.?\s", text, re.MULTILINE))
