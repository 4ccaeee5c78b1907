"""What a ruling says of the choices that a situation leaves open, and what a search leaves out."""

import pytest

import cardjudge
from tests.magic.rules.boards import BEAR, GIANT, invented, ruled, situation, the


def spell(text, cost="{R}"):
    return {"name": "Spark", "type_line": "Sorcery", "mana_cost": cost, "oracle_text": text}


def searched(*args, **rest):
    return cardjudge.rule(situation(*args, **rest), all_outcomes=True).to_json("en")


def assumed(outcome):
    return [step["rule"] for step in outcome["steps"] if step.get("assumed")]


def test_a_kicker_is_assumed_not_to_be_paid():
    outcome = ruled(
        [], {"cast": spell("Kicker {4}\nYou gain 2 life. If this spell was kicked, you gain 3 life.")}
    )
    assert (assumed(outcome), outcome["state"]["A"]["life"]) == (["601.2b"], 22)


def test_a_trampler_is_assumed_to_assign_just_lethal_damage():
    board = [invented("ox", "Trample", power=6), GIANT]
    outcome = ruled(board, {"attack": ["ox"]}, {"block": {"giant": "ox"}}, {"go_to": "second_main"})
    assert (assumed(outcome), outcome["state"]["B"]["life"]) == (["702.19b"], 17)


def test_the_order_of_a_graveyard_that_nothing_reads_is_not_asked():
    assert assumed(ruled([BEAR, the("Hill Giant", "giant")], {"remove": ["bear", "giant"]})) == []


@pytest.mark.parametrize(
    ("card", "settled"),
    [
        (spell("You gain X life.", "{X}"), {"x": 50}),
        (spell("Multikicker {1}\nYou gain 1 life for each time this spell was kicked."), {"kicked": 50}),
        (spell("Choose a number. You gain 1 life."), {"pick": [50]}),
    ],
)
def test_a_number_without_a_bound_leaves_a_search_incomplete(card, settled):
    assert searched([], {"cast": card})["complete"] is False
    assert searched([], {"cast": card, **settled})["complete"] is True


def test_an_x_that_a_cost_bounds_is_tried_in_full():
    card = spell("As an additional cost to cast this spell, pay X life.\nEach opponent loses X life.")
    ruling = searched([], {"cast": card}, A={"life": 30}, B={"life": 40})
    assert ruling["complete"] is True
    assert sorted(each["state"]["A"]["life"] for each in ruling["outcomes"]) == [*range(31)]  # 119.4


def test_a_cost_that_is_not_played_out_is_reported_unless_declined():
    card = spell("Replicate {1}\nYou gain 1 life.")
    assert searched([], {"cast": card})["unread"] == [{"card": "Spark", "text": "Replicate"}]
    assert searched([], {"cast": card, "decline": ["replicate"]})["unread"] == []
