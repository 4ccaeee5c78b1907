"""How a file answers hololive's decisions, and how few lines the open ones take."""

import pytest

from cardjudge.judge import explore
from tests.hololive.situations.asking import holds, outcome, outcomes, steps

AYAME = """
    A:
      hand: [hSD01-003, hSD01-004, hSD01-005, hSD01-006]
      center: {{card: hSD02-009, cheer: [red, red, red]}}
    B: {{center: {{card: blank, hp: 300}}}}
    do: [{{arts: 余ーだ余, {}}}]
"""
SUB_PC = """
    A: {{hand: [hSD01-018, hSD01-016], deck: [hSD01-003, hSD01-004, hSD01-005, hSD01-006, hSD01-008, {}]}}
    do: [{{support: hSD01-018}}, {{support: hSD01-016}}]
"""


@pytest.fixture
def lines(monkeypatch):
    """The stages that the explorer has played."""
    played = []
    stage = explore.Stage
    monkeypatch.setattr(explore, "Stage", lambda *args: played.append(1) or stage(*args))
    return played


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_number_says_how_many_to_take(count):
    found = outcomes(AYAME.format(f"use: [余ーだ余], pick: [{count}]"))
    assert {each.state["B.center"]["damage"] for each in found} == {40 + 40 * count}
    assert not any(each.remarks for each in found)


def test_each_set_is_found_without_trying_each_order(lines):
    hands = {tuple(sorted(each.state["A"]["hand"])) for each in outcomes(AYAME.format("pick: []"))}
    assert len(hands) == 1 + 4 + 6 + 4
    assert len(lines) < 25  # every order would take 41


def test_a_set_that_the_file_has_begun_can_go_on_with_any_card():
    found = outcomes(AYAME.format("use: [余ーだ余], pick: [hSD01-006, 2]"))
    assert sorted(each.state["A"]["archive"][1] for each in found) == ["hSD01-003", "hSD01-004", "hSD01-005"]


def test_an_order_that_is_never_seen_is_not_explored(lines):
    assert len(outcomes(SUB_PC.format(10))) == 1
    assert len(lines) == 3


def test_an_order_that_is_drawn_is_explored():
    hands = {tuple(sorted(each.state["A"]["hand"])) for each in outcomes(SUB_PC.format(1))}
    assert len(hands) == 10  # the blank, and any two of the five


def test_a_declared_die_is_not_a_decision():
    result = outcome("""
        A: {oshi: hSD01-002, holo_power: 3, center: {card: hSD01-011, cheer: [green, green, green]}}
        do: [{arts: 2, use: [hSD01-011, 左手に地図], pick: [3]}]
    """)
    assert [step.amount for step in result.steps if step.kind == "roll"] == [3]
    assert not any(each.assumed for each in result.decisions)


def test_rock_paper_scissors_is_picked_and_takes_no_die():
    board = """
        A: {{center: {{card: hBP03-071, cheer: [yellow, yellow]}}}}
        B: {{center: hSD02-009}}
        do: [{{arts: 1, use: [hBP03-071], {}}}]
    """
    damage = [
        {o.state["B.center"]["damage"] for o in outcomes(board.format(k))}
        for k in ("pick: [lose]", "dice: [1]")
    ]
    assert damage == [{50}, {50, 80}]


def test_the_order_of_waiting_abilities_is_picked_by_card():
    holds("""
        A: {center: {card: hBP01-032, cheer: [green], attached: [hBP01-114, hBP01-119]}}
        do: [{arts: 1, pick: [hBP01-119]}]
        expect: {always: {A.center: {damage: 10}}}
    """)


def test_each_offer_can_have_its_own_answer():
    holds("""
        A: {hand: 1, center: {card: hSD02-009, cheer: [red, red, red]}}
        B: {oshi: hBP01-002, holo_power: 2, center: hBP01-092, collab: hBP01-015}
        do: [{arts: 2, target: B.collab, use: [余ーだ余], pick: [no, yes]}]
        expect: {always: {B.center: {damage: 40}, B.collab: {damage: 0}}}
    """)


def test_a_declined_skill_gives_no_ability_step():
    holds("""
        A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP01-078, cheer: [blue]}}
        B: {back: 1}
        do: [{arts: 1, decline: [シューティングスター]}]
        expect: {always: {order: [{kind: standby}]}, never: [{order: [{kind: ability}]}]}
    """)


ATTACK = "A: {center: {card: hSD01-003, cheer: [white]}}\n"


@pytest.mark.parametrize(
    ("board", "word", "rule", "reason"),
    [
        (ATTACK + "B: {oshi: hBP01-002, center: hBP01-015}", "文明の守護者", "12.1.3", "costs 2 holo power"),
        (
            ATTACK + "B: {oshi: hBP01-002, center: hBP01-015, holo_power: 2, used: [normal]}",
            "文明の守護者",
            "12.1.4",
            "this turn",
        ),
        (ATTACK + "B: {oshi: hBP01-002, holo_power: 2}", "文明の守護者", "10.11.1", "#Promise"),
        (ATTACK + "B: {center: {card: hSD01-003, attached: [うぱお]}}", "うぱお", "10.3.3", "Amane Kanata"),
        (ATTACK + "B: {hand: [うぱお]}", "うぱお", "10.3.4", "B's hand"),
        (ATTACK, "うぱお", "10.3.4", "No card"),
        (
            ATTACK + "B: {life: 1, center: {card: hBP01-010, attached: [うぱお], hp_left: 10}, back: 1}",
            "うぱお",
            "1.2.1",
            "game ended",
        ),
        (ATTACK + "B: {oshi: hSD01-001}", "リプレイスメント", "10.1.1.1", "activated"),
        ("A: {center: {card: hSD01-011, cheer: [green]}}", "デスティニーソング", "9.2.2", "did not use"),
    ],
)
def test_what_was_never_offered_gets_its_reason(board, word, rule, reason):
    (step,) = steps(f"{board}\ndo: [{{arts: 1, use: [{word}]}}]", "not_offered")
    assert step.rule == rule
    assert reason in str(step.text)


def test_a_cost_that_cannot_be_paid_is_the_reason():
    board = "A: {center: {card: hSD02-009, cheer: [red, red, red]}}\ndo: [{arts: 2, use: [余ーだ余]}]"
    assert [step.rule for step in steps(board, "not_offered")] == ["10.4.2.2"]


def test_what_happened_by_itself_needs_no_reason():
    board = ATTACK + "B: {center: {card: hBP01-010, attached: [うぱお]}}\ndo: [{arts: 1, use: [うぱお]}]"
    assert steps(board, "not_offered") == []


IOFI = """
    A:
      center: {{card: hBP01-052, cheer: [green, white]}}
      back: [{{card: hSD01-003, cheer: [white, green]}}, hBP01-052]
    do: [{{arts: 1, use: [hBP01-052], pick: {}}}]
"""


def test_a_holder_and_a_colour_pick_one_cheer():
    (only,) = outcomes(IOFI.format("[A.back1, green, A.back2]"))
    assert (only.state["A.back1"]["cheer"], only.state["A.back2"]["cheer"]) == (["white"], ["green"])


def test_a_label_after_a_colour_says_where_the_cheer_goes():
    ends = outcomes(IOFI.format("[green, A.center]"))
    assert ["green", "green", "white"] in [sorted(each.state["A.center"]["cheer"]) for each in ends]


PEKORA = """
    A: {{center: {{card: hBP01-043, cheer: [green, green, green, green], attached: {}}}}}
    B: {{center: {{card: blank, hp: 900}}}}
    do: [{{arts: 全人類兎化計画, use: [全人類兎化計画], dice: {}}}]
"""


@pytest.mark.parametrize("fans", [1, 2])
def test_a_reroll_is_explored_for_one_of_the_results_that_it_discards(lines, fans):
    ends = outcomes(PEKORA.format(["hBP01-123"] * fans, []))
    assert len(ends) == 6**3 * (fans + 1)  # any three numbers, with any number of the fans archived
    assert len(lines) < 3 * len(ends)


def test_a_reroll_of_dice_that_are_partly_given():
    assert len(outcomes(PEKORA.format(["hBP01-123"], [1, 2]))) == 6 + 6**3
