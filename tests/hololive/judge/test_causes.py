"""A step in which nothing happens says why."""

import pytest

from cardjudge.intake.document import load
from cardjudge.judge.examples import bundled
from tests.hololive.judge.asking import steps


@pytest.mark.parametrize(
    ("situation", "cause"),
    [
        ("A: {back: [hBP01-095]}\ndo: [{collab: A.back1}]", "No such holomem is on the stage."),
        ("A: {back: [hSD01-015], center: hSD01-008, cheer_deck: 0}\ndo: [{collab: A.back1}]", "is empty."),
    ],
)
def test_an_instruction_that_comes_to_nothing(situation, cause):
    assert any(cause in str(step.text) for step in steps(situation, "nothing"))


def test_a_life_shield_is_named():
    (step,) = steps(load(bundled("Q311b")).plain(), "life_damage")
    assert "異国の世界の姿" in step.text.render("en")
    assert "異国の世界の姿" in step.text.render("ja")


def test_magics_letters_name_cheer_too():
    (arts,) = steps("A: {center: {card: hSD01-013, cheer: [W, g]}}\ndo: [{arts: 1}]", "arts")
    assert arts.card == "hSD01-013"
