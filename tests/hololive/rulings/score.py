"""How each official Q&A is accounted for: python -m tests.hololive.rulings.score

A ruling is executable if it has a situation (`q007.yaml`, then `q007b.yaml`...) or a test in this folder
named `test_q7_...`. Any other is in a `set_aside_*.tsv`: its id, `superseded` or `not_play`, and the reason.
"""

import json
import re
from pathlib import Path

import cardjudge.hololive
from tests.shared_data import shared

HERE = Path(__file__).parent
SITUATIONS = sorted((Path(cardjudge.hololive.__file__).parent / "situations/rulings").glob("q*.yaml"))


def id_of(path):
    return "Q" + str(int(re.match(r"q(\d+)", path.name)[1]))


def official_ids():
    lines = shared("data/hololive/rulings.jsonl").read_text(encoding="utf-8").splitlines()
    return {json.loads(line)["id"] for line in lines}


def in_situations():
    return {id_of(path) for path in SITUATIONS}


def in_tests():
    sources = [path.read_text(encoding="utf-8") for path in HERE.glob("test_*.py")]
    return {"Q" + number for source in sources for number in re.findall(r"^def test_q(\d+)_", source, re.M)}


def set_aside():
    lines = [line for path in HERE.glob("set_aside_*.tsv") for line in path.read_text("utf-8").splitlines()]
    return {ruling: (kind, reason) for ruling, kind, reason in (line.split("\t") for line in lines)}


if __name__ == "__main__":
    official, aside = official_ids(), set_aside()
    print(f"{len(official)} official rulings")
    print(f"{len(official & in_situations())} as situations")
    print(f"{len((official & in_tests()) - in_situations())} as ordinary tests")
    for ruling in sorted(aside, key=lambda each: int(each[1:])):
        print(f"{ruling} {aside[ruling][0]}: {aside[ruling][1]}")
    print("unaccounted for:", sorted(official - in_situations() - in_tests() - set(aside)) or "none")
