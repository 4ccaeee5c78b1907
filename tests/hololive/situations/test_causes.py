"""A step in which nothing happens says why."""

import pytest

from cardjudge.intake.document import load
from cardjudge.judge.examples import bundled
from tests.hololive.situations.asking import outcome, steps


@pytest.mark.parametrize(
    ("situation", "cause"),
    [
        ("A: {back: [hBP01-095]}\ndo: [{collab: A.back1}]", "No such holomem is on the stage."),
        ("A: {back: [hBP01-095]}\nB: {back: [hSD01-005]}\ndo: [{collab: A.back1}]", "no Debut card under it"),
        ("A: {oshi: hBP08-001, holo_power: 2}\ndo: [{skill: sp}]", "comes to 0"),
        (
            "A: {hand: [hBP01-104], deck: [hSD01-003]}\ndo: [{support: hBP01-104, decline: [hBP01-104]}]",
            "chosen",
        ),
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


@pytest.mark.parametrize(
    ("situation", "cause"),
    [
        ("A: {back: 5, hand: [hBP01-104]}\ndo: [{support: hBP01-104}]", "The stage is full."),
        ("A: {hand: [hSD19-010]}\ndo: [{support: hSD19-010}]", "There is no damage to heal."),
        (
            f"A: {{archive: [hBP08-044{', hBP01-062' * 9}]}}\ndo: [{{activate: hBP08-044}}]",
            "conditions of 8.3",
        ),
    ],
)
def test_an_action_that_would_change_nothing(situation, cause):
    assert cause in str(outcome(situation).illegal.text)


def test_a_holomem_that_leaves_with_nothing_on_it_calls_for_no_check_timing():
    situation = "A: {hand: [hBP07-096], back: [{card: hBP03-031, cheer: %s}]}\ndo: [{support: hBP07-096}]"
    assert [len(steps(situation % cheer, "check")) for cheer in ("[]", "[red]")] == [0, 1]


def test_the_headline_names_who_has_a_lasting_effect_and_drops_one_that_is_used_up():
    result = outcome("""
        A: {oshi: hBP02-007, holo_power: 2, hand: [hBP05-076], center: {card: hBP02-056, cheer: [purple]}}
        do: [{skill: sp}, {support: hBP05-076}, {arts: 1}]
    """)
    (line,) = (str(each) for each in result.answer if "in force" in str(each))
    assert "in force on A's Mori Calliope" in line
