"""Where no source settles a point, the step says that the reading is ours."""

import cardjudge
from cardjudge.hololive.narration.disputes import DISPUTES


def notes(outcome):
    return [str(step.note) for step in outcome.steps if step.note]


def test_a_bonus_for_the_center_goes_to_the_holomem_that_takes_the_baton():
    situation = """
game: hololive
A:
  center: {card: hSD01-003, cheer: [white]}
  back: [{card: hSD01-004, as: dancer}, {card: hSD01-003, as: heir, cheer: [white]}]
do: [{collab: dancer}, {baton_pass: heir}, {arts: 1}]
"""
    (outcome,) = cardjudge.rule(situation).outcomes
    assert outcome.state["B.center"]["damage"] == 30 + 20
    assert str(DISPUTES["bonus_by_position"]) in notes(outcome)


def test_damage_reduced_to_nothing_is_not_raised_again():
    situation = """
game: hololive
A:
  center: {card: hBP01-068, as: polka, cheer: [red], attached: [hBP01-114, hBP01-121, hBP01-126]}
do: [{arts: 1}]
"""
    by_damage = {
        each.state["polka"]["damage"]: each for each in cardjudge.rule(situation, all_outcomes=True).outcomes
    }
    assert set(by_damage) == {0, 10}
    assert str(DISPUTES["reduced_to_nothing"]) in notes(by_damage[0])


def test_a_discount_for_the_rest_of_the_game_says_whom_it_reaches():
    situation = "game: hololive\nA: {oshi: hBP05-006, holo_power: 4, center: hBP02-065}\ndo: [{skill: sp}]"
    (outcome,) = cardjudge.rule(situation).outcomes
    assert any("10.10.2 read literally" in note for note in notes(outcome))
