"""The real cards, from ../shared."""

import json
from functools import cache

from tests.shared_data import shared

FILE = "data/magic/oracle-cards.jsonl"


@cache
def records():
    with shared(FILE).open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@cache
def by_name():
    fronts = {record["card_faces"][0]["name"]: record for record in records() if "card_faces" in record}
    return fronts | {record["name"]: record for record in records()}
