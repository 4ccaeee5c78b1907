"""Damaged situations give a ruling or a message, and never a crash. FUZZ_EXAMPLES=20000 makes a long run."""

import copy
import json
import os

from hypothesis import given, settings
from hypothesis import strategies as st

import cardjudge
from cardjudge.intake.document import load
from cardjudge.judge.examples import examples
from cardjudge.judge.schema import situation_schema

SEEDS = [load(path).plain() for path in examples().values()]
RUNS = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 150)))


def places(value):
    """Every (container, key) in a document."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


KEYS = sorted({name for box, key in places(situation_schema()) if key == "properties" for name in box[key]})
ODDITIES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    1000,
    10**30,
    1.5,
    "",
    "blank",
    "A",
    "B",
    "{x}",
    "青",
    [],
    {},
    [[]],
    [None],
]


@st.composite
def damaged(draw):
    seed = draw(st.sampled_from(SEEDS))
    parts = [box[key] for each in SEEDS if each["game"] == seed["game"] for box, key in places(each)]
    document = copy.deepcopy(seed)
    for _ in range(draw(st.integers(1, 3))):
        box, key = draw(st.sampled_from(list(places(document))))
        value = copy.deepcopy(draw(st.sampled_from(ODDITIES) | st.sampled_from(parts) | st.text(max_size=4)))
        harm = draw(st.sampled_from(("replace", "add", "repeat", "remove")))
        if harm == "replace":
            box[key] = value
        elif harm == "remove":
            del box[key]
        elif isinstance(box, list):
            box.insert(key, value if harm == "add" else copy.deepcopy(box[key]))
        else:
            box[draw(st.sampled_from(KEYS))] = value if harm == "add" else copy.deepcopy(box[key])
    return document


def assert_ruled_or_refused(situation):
    try:
        ruling = cardjudge.rule(situation)
        for lang in ("en", "ja"):
            assert ruling.to_markdown(lang)
            assert json.dumps(ruling.to_json(lang, detail=True))
        assert json.dumps(cardjudge.check(situation).to_json("ja"))
    except cardjudge.InputError as error:
        assert error.render("en") != error.render("ja")


@RUNS
@given(damaged())
def test_damaged_values(document):
    assert_ruled_or_refused(document)


@RUNS
@given(st.sampled_from(list(examples().values())), st.data())
def test_damaged_text(path, data):
    text = path.read_text(encoding="utf-8")
    start = data.draw(st.integers(0, len(text)))
    slip = data.draw(st.text("[]{}:,-&*#'\"\t\n 　0aー", max_size=2))
    assert_ruled_or_refused(text[:start] + slip + text[start + data.draw(st.integers(0, 5)) :] + "\n")
