"""603.3b: every order of triggered abilities is an outcome, though lines that meet are played once."""

from itertools import permutations

import cardjudge
from cardjudge.intake.document import from_data
from cardjudge.judge.outcome import history
from cardjudge.judge.ruling import rule
from cardjudge.judge.situation import read_situation


def watching(*effects, tokens="a 1/1 white Soldier creature token", **answers):
    board = [
        {"name": name, "type_line": "Enchantment", "oracle_text": f"Whenever a creature enters, {effect}."}
        for name, effect in zip("PQRS", effects, strict=False)
    ]
    muster = {"name": "Muster", "type_line": "Instant", "oracle_text": f"Create {tokens}."}
    return {"game": "magic", "battlefield": board, "do": [{"cast": muster, **answers}]}


def resolved(outcome):
    return tuple(step.card for step in outcome.steps if step.kind == "ability")


def test_eight_triggers_have_all_their_orders_and_one_board():
    effects = ["you gain 1 life"] * 3 + ["each opponent loses 1 life"]
    ruling = cardjudge.rule(
        watching(*effects, tokens="two 1/1 white Soldier creature tokens"), all_outcomes=True
    )
    assert {resolved(each) for each in ruling.outcomes} == set(permutations("PPQQRRSS"))
    assert {(each.state["A"]["life"], each.state["B"]["life"]) for each in ruling.outcomes} == {(26, 18)}


def test_each_outcome_reads_as_its_own_line_played_alone():
    doubling = "you gain life equal to your life total"
    situation = read_situation(
        from_data(watching("you gain 1 life", "you gain 2 life", doubling, "draw a card"))
    )
    outcomes = rule(situation, all_outcomes=True).outcomes
    assert {each.state["A"]["life"] for each in outcomes} == {43, 44, 45, 46}
    assert len({history(each.steps) for each in outcomes}) == 24
    for outcome in outcomes:
        choices = [each.taken for each in outcome.decisions if each.fork.is_open]
        (alone,) = rule(situation, choices=choices).outcomes
        assert outcome.to_json(detail=True) == alone.to_json(detail=True)


def test_pick_names_what_goes_on_the_stack_first():
    situation = watching("you gain 1 life", "you gain 2 life", "draw a card", pick=["Q"])
    outcomes = cardjudge.rule(situation, all_outcomes=True).outcomes
    assert {resolved(each) for each in outcomes} == {("P", "R", "Q"), ("R", "P", "Q")}


def test_the_order_of_two_bonuses_is_not_taken_for_granted():
    situation = watching("it gets +1/+0 until end of turn", "it gets +0/+1 until end of turn")
    order = [{"kind": "ability", "card": name} for name in "PQ"]
    assert cardjudge.check({**situation, "expect": {"always": {"order": order}}}).status == "failed"


def test_a_check_of_the_board_needs_not_every_order_of_the_steps():
    effects = ["you gain 1 life", "each opponent loses 1 life"]
    crowd = watching(*effects, tokens="nine 1/1 white Soldier creature tokens")  # 48,620 orders
    assert cardjudge.check({**crowd, "expect": {"always": {"A": {"life": 29}, "B": {"life": 11}}}}).passed
    order = [{"kind": "ability", "card": "P"}]
    assert cardjudge.check({**crowd, "expect": {"always": {"order": order}}}).status == "incomplete"


def test_a_check_of_many_bonuses_is_complete():
    monk = {"type_line": "Creature", "power": 1, "toughness": 1, "oracle_text": "Prowess"}
    situation = {
        "game": "magic",
        "battlefield": [{**monk, "name": name} for name in "PQRSTU"],
        "do": [{"cast": "Giant Growth", "target": "P"}] * 2,
        "expect": {"always": {"P": {"power": 9}, "U": {"power": 3}}},
    }
    assert cardjudge.check(situation).passed
