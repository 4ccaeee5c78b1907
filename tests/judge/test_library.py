"""The library API. What is pinned here is public, and must keep working."""

import inspect
import json
import subprocess
import sys

import pytest

import cardjudge
from cardjudge.intake.document import load
from cardjudge.judge.examples import examples

BLOOD_MOON = examples()["magic/blood-moon"]


def test_the_public_names_and_signatures():
    assert cardjudge.__all__ == ["InputError", "Outcome", "Ruling", "Verdict", "__version__", "check", "rule"]
    assert all(getattr(cardjudge, name) for name in cardjudge.__all__)
    assert not hasattr(cardjudge, "nothing")
    assert list(inspect.signature(cardjudge.rule).parameters) == ["situation", "all_outcomes", "cards"]
    assert list(inspect.signature(cardjudge.check).parameters) == ["situation", "cards"]


def test_what_a_ruling_and_a_verdict_offer():
    verdict = cardjudge.check(BLOOD_MOON)
    assert (verdict.passed, verdict.status, verdict.failures) == (True, "passed", ())
    ruling = verdict.ruling
    assert (ruling.game, ruling.unread) == ("magic", ())
    (outcome,) = ruling.outcomes
    assert (outcome.illegal, outcome.state["Tropical Island"]["mana"]) == (None, ["red"])
    step = next(each for each in outcome.steps if each.kind == "layer")
    assert (step.card, step.layer) == ("Blood Moon", "4")
    assert "血染めの月" in step.text.render("ja")
    assert "Mountain" in " ".join(map(str, outcome.answer))
    assert ruling.to_markdown("en").startswith("# Urborg depends")


def test_a_situation_may_be_a_path_text_or_a_mapping():
    data = load(BLOOD_MOON).plain()
    forms = [BLOOD_MOON, str(BLOOD_MOON), BLOOD_MOON.read_text(encoding="utf-8"), json.dumps(data), data]
    rulings = [cardjudge.rule(each).to_json() for each in forms]
    assert all(each == rulings[0] for each in rulings)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("title: x\n", 1, '"game" is missing'),
        ("game: magik\n", 1, 'Did you mean "magic"'),
        ("game: magic\nexpct: {}", 2, 'Did you mean "expect"'),
        ("game: magic\nnovelty: 1\nformat: 2", 3, "Update cardjudge"),
        ("game: hololive\nbattlefield: []", 2, 'Unknown key "battlefield"'),
        ("game: magic\ndo:\n  - cast", 3, "must be a mapping"),
        ("- game\n", 1, "not a situation"),
    ],
)
def test_bad_input_has_its_line_and_cause(text, line, message):
    with pytest.raises(cardjudge.InputError, match=message) as caught:
        cardjudge.rule(text)
    assert caught.value.line == line


@pytest.mark.parametrize(("game", "other"), [("magic", "hololive"), ("hololive", "magic")])
def test_a_ruling_imports_only_its_own_game(game, other):
    code = f"import cardjudge, sys; cardjudge.rule('game: {game}'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {f"cardjudge.{other}", "cardjudge.cli", "fastapi", "lark"}.isdisjoint(modules.split())
