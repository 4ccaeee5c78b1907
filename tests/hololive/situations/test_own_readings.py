"""Where no source settles a point, the step says that the reading is ours."""

import pytest

import cardjudge
from cardjudge.hololive.narration.disputes import DISPUTES
from tests.hololive.situations import asking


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


DEATH_RAP = """
    A: {oshi: hBP02-007, holo_power: 2, center: {card: hBP02-056, cheer: [purple]}}
    B: {collab: blank}
    do: [{skill: sp}, {arts: 1, target: B.collab, pick: [%s]}]
"""


def test_a_repeated_arts_takes_a_new_target_and_says_by_which_rule():
    result = asking.outcome(DEATH_RAP % "B.center")
    assert (result.state["B.center"]["damage"], result.state["B.collab"]["damage"]) == (50, 50)
    first, second = (step for step in result.steps if step.kind == "arts")
    assert second.rule == "5.25.1"
    assert "12.3.3.2" in str(second.text)
    assert "12.3.3.2" not in str(first.text)


def test_a_repeated_arts_is_assumed_to_keep_its_target():
    assert asking.outcome(DEATH_RAP % "").state["B.collab"]["damage"] == 50 + 50


@pytest.mark.parametrize(("target", "damage"), [("hBP01-056", 100 + 50), ("hBP01-021", 100)])
def test_tokkou_goes_by_the_target_and_not_by_who_takes_the_damage(target, damage):
    result = asking.outcome(f"""
        A: {{center: {{card: hBP07-020, cheer: [white, white]}}}}
        B: {{oshi: hSD13-001, holo_power: 3, center: {target}, back: [{{card: hBP07-048, as: liz}}]}}
        do: [{{arts: 1, use: [秩序の先駆者]}}]
    """)
    assert result.state["liz"]["damage"] == damage
    assert any("12.3.4.3" in step.text.render("ja") for step in result.steps if step.kind == "damage_change")


@pytest.mark.parametrize(("first", "is_noted"), [("{skill: sp}, {go_to: main}, ", True), ("", False)])
def test_the_opponents_last_turn_is_still_that_in_an_extra_turn(first, is_noted):
    result = asking.outcome(f"""
        A: {{oshi: hBP07-005, holo_power: 4, center: hBP07-055, hand: [hBP07-099], downed_last_turn: [blank]}}
        do: [{first}{{support: hBP07-099}}]
    """)
    assert [step.amount for step in result.steps if step.kind == "lasting"] == [20]
    assert (str(DISPUTES["last_turn_in_extra_turn"]) in notes(result)) == is_noted


@pytest.mark.parametrize(
    ("answers", "is_noted"),
    [
        ("use: [hBP01-042, 左手に地図, hBP01-123], pick: [6]", True),
        ("use: [hBP01-042, hBP01-123], pick: [no, yes, 6]", True),
        ("use: [hBP01-042, 左手に地図], decline: [hBP01-123], pick: [6]", False),
    ],
)
def test_a_number_declared_before_either_throw_is_set_after_the_reroll(answers, is_noted):
    result = asking.outcome(f"""
        A:
          oshi: hSD01-002
          holo_power: 3
          center: {{card: hBP01-042, cheer: [green, green], attached: [hBP01-123]}}
        do: [{{arts: 2, dice: [1, 2], {answers}}}]
    """)
    assert result.state["B.center"]["damage"] == 50 + 60  # 5.24.4
    assert (str(DISPUTES["declared_and_rerolled"]) in notes(result)) == is_noted


@pytest.mark.parametrize(("tools", "rolled", "is_noted"), [("hBP02-087", 3, True), ("", 2, False)])
def test_shions_wand_lets_her_skill_reroll_one_roll_twice(tools, rolled, is_noted):
    result = asking.outcome(f"""
        A:
          oshi: hBP02-005
          holo_power: 2
          center: {{card: hBP02-046, cheer: [purple, purple], attached: [{tools}]}}
        do: [{{arts: 1, use: [hBP02-046, hBP02-005], dice: [1, 2, 3]}}]
    """)
    assert [step.amount for step in result.steps if step.kind == "roll"] == [rolled]
    assert (str(DISPUTES["second_reroll"]) in notes(result)) == is_noted


def test_the_custom_pc_is_unplayable_with_no_debut_in_hand():
    result = asking.outcome("A: {hand: [hBP02-076, hSD01-005]}\ndo: [{support: hBP02-076}]")
    assert (result.illegal.rule, result.illegal.note) == ("10.7.2.3.7", DISPUTES["shuffle_alone"])


@pytest.mark.parametrize(
    ("point", "situation", "label", "state"),
    [
        (
            "bonus_by_description",
            """
            A: {hand: [hBP01-126], center: hBP01-069, back: [hBP05-030]}
            do: [{collab: A.back1}, {support: hBP01-126, onto: A.center}, {arts: 1}]
            """,
            "B.center",
            {"damage": 20 + 10},
        ),
        (
            "bonus_by_position",
            """
            A: {oshi: hSD05-001, holo_power: 2, center: {card: hSD01-003, cheer: [white, white]}, back: 1}
            do: [{skill: normal}, {baton_pass: A.back1}, {collab: A.center}, {arts: 1, by: A.center}]
            """,
            "B.center",
            {"damage": 30},
        ),
        (
            "saved_between_downs",
            """
            A: {center: {card: hBP07-042, cheer: [red, red]}}
            B: {center: {card: hBP04-079, cheer: [yellow]}, collab: {card: hSD13-007, hp_left: 40}}
            do: [{arts: 1, use: [hBP04-079], pick: [B.center]}]
            """,
            "B.collab",
            {"zone": "collab"},
        ),
        (
            "fixed_hp_takes_no_damage",
            """
            A: {oshi: hBP01-007, holo_power: 2, hand: [hBP01-079], center: hBP01-076}
            B: {back: [{card: hSD01-006, attached: [hBP06-097]}]}
            do: [{bloom: hBP01-079, use: [ほうき星]}]
            """,
            "B.back1",
            {"damage": 0},
        ),
        (
            "fixed_hp_reverted",
            """
            A: {back: [hBP01-095]}
            B: {back: [{card: hSD01-006, under: [hSD01-003], attached: [hBP06-097], damage: 50}]}
            do: [{collab: A.back1}]
            """,
            "B.back1",
            {"card": "hSD01-003", "damage": 0},
        ),
    ],
)
def test_a_reading_is_noted_where_it_decides_the_result(point, situation, label, state):
    result = asking.outcome(situation)
    assert {key: result.state[label][key] for key in state} == state
    assert any(str(DISPUTES[point]) in note for note in notes(result))
