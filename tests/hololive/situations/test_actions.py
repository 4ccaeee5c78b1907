"""Each action, and the rule that bars it."""

import pytest

from cardjudge import InputError
from tests.hololive.situations.asking import holds, outcome, situation

SORA = "{card: hSD01-003, cheer: [white]}"


@pytest.mark.parametrize(
    ("board", "action", "rule"),
    [
        ("A: {}", "place: hSD01-003", "8.2.1"),
        ("A: {hand: [hSD01-005]}", "place: hSD01-005", "8.2.2"),
        ("A: {hand: [hSD01-003], back: 5}", "place: hSD01-003", "8.2.1"),
        ("A: {hand: [hSD01-003]}\nturn: {step: performance}", "place: hSD01-003", "8.1.1"),
        (
            "B: {hand: [hSD01-005], center: hSD01-003}\nturn: {player: B, number: 2}",
            "bloom: hSD01-005",
            "8.3.1",
        ),
        (
            "A: {hand: [hSD01-005], center: {card: hSD01-003, placed_this_turn: true}}",
            "bloom: hSD01-005",
            "8.3.2",
        ),
        (
            "A: {hand: [hSD01-005], center: {card: hSD01-005, bloomed_this_turn: true}}",
            "bloom: hSD01-005",
            "8.3.2",
        ),
        ("A: {hand: [hSD01-005], center: hSD01-008}", "bloom: hSD01-005", "8.3.3"),
        ("A: {hand: [hSD01-011], center: hSD01-008}", "bloom: hSD01-011", "8.3.3"),
        ("A: {hand: [hSD01-005], center: {card: hSD01-006, damage: 150}}", "bloom: hSD01-005", "8.3.3"),
        ("A: {collab: blank, back: 1}", "collab: A.back1", "8.4.1"),
        ("A: {back: 1}\nturn: {collabed: true}", "collab: A.back1", "8.4.1"),
        ("A: {back: [{card: blank, resting: true}]}", "collab: A.back1", "8.4.2"),
        ("B: {back: 1}", "collab: B.back1", "8.4.2"),
        ("A: {center: hSD01-003, back: 1}", "baton_pass: A.back1", "8.7.2"),
        ("A: {center: null, back: 1}", "baton_pass: A.back1", "8.7.2"),
        ("A: {back: 1}\nturn: {baton_passed: true}", "baton_pass: A.back1", "8.7.4"),
        ("A: {hand: [hSD01-016]}\nturn: {number: 1}", "support: hSD01-016", "8.6.2"),
        ("A: {hand: [hSD01-016], played: [hSD01-017]}", "support: hSD01-016", "8.6.2"),
        ("A: {hand: [hSD01-016], deck: 0}", "support: hSD01-016", "10.7.2.3.7"),
        ("A: {hand: [hSD01-017]}", "support: hSD01-017", "8.1.3"),
        ("A: {hand: [hSD01-019]}", "support: hSD01-019", "10.7.2.4.1"),
        ("A: {hand: [ルーナイト]}", "support: ルーナイト", "10.7.2.3.6"),
        ("A: {hand: [うぱお], center: {card: blank, attached: [あん肝]}}", "support: うぱお", "5.17.3.2"),
        ("A: {oshi: hSD01-001}", "skill: normal", "12.1.3"),
        ("A: {oshi: hSD01-001, holo_power: 2, used: [sp]}", "skill: じゃあ敵だね？", "12.1.4"),
        ("A: {oshi: hSD01-002, holo_power: 3}", "skill: 左手に地図", "12.1.5"),
        ("B: {oshi: hSD01-001, holo_power: 3}", "skill: リプレイスメント", "8.5.1"),
        (f"A: {{center: {SORA}}}", "activate: hSD01-003, by: A.center", "10.3.4"),
        (f"A: {{center: {SORA}}}\nturn: {{number: 1}}", "arts: 1", "7.6.1"),
        (f"A: {{back: [{SORA}]}}", "arts: 1, by: A.back1", "9.2.1"),
        ("A: {center: {card: hSD01-003, cheer: [red], resting: true}}", "arts: 1", "9.2.1.2"),
        (f"A: {{center: {SORA}}}\nturn: {{step: performance, performed: [A.center]}}", "arts: 1", "9.2.1.5"),
        (
            f"A: {{center: {SORA}}}\nturn: {{step: performance, performed: [{{at: center}}]}}",
            "arts: 1",
            "9.2.1.3",
        ),
        (f"A: {{center: {SORA}}}", "arts: 2", "9.2.2"),
        ("A: {center: {card: hSD01-005, cheer: [red]}}", "arts: 1", "12.3.3.1"),
        (f"A: {{center: {SORA}}}\nB: {{back: 1}}", "arts: 1, target: B.back1", "12.3.3.2"),
        (f"A: {{center: {SORA}}}\nB: {{collab: hBP01-050}}", "arts: 1", "1.3.3"),
    ],
)
def test_an_illegal_action_gets_its_rule_and_changes_nothing(board, action, rule):
    result = outcome(f"{board}\ndo: [{{{action}}}]")
    assert (result.illegal.action, result.illegal.rule) == (1, rule)
    assert result.state == outcome(board).state
    assert "{" not in result.illegal.text.render("en") + result.illegal.text.render("ja")


def test_with_no_legal_target_an_arts_is_declared_and_does_nothing():  # Q44
    holds("""
        A: {center: {card: hBP01-009, cheer: [white], attached: [石の斧]}}
        B: {collab: hBP01-050}
        do: [{arts: 1}]
        expect: {always: {order: [{kind: arts}]}, never: [{order: [{kind: damage}]}]}
    """)


def test_go_to_passes_until_the_step_next_comes():
    holds("""
        turn: {number: 1}
        do: [{go_to: performance}, {go_to: main}]
        expect: {always: {A: {hand: 1, deck: 19, cheer_deck: 9}, B: {hand: 1}}}
    """)


def test_a_name_means_the_card_in_the_hand_unless_two_could_be_meant():
    board = "A: {{hand: [hSD01-003, {}], center: hSD01-004}}\ndo: [{{place: Tokino Sora, as: new}}]"
    assert outcome(board.format("hSD01-005")).state["new"]["card"] == "hSD01-003"
    with pytest.raises(InputError, match=r"hSD01-004 or hSD01-003|hSD01-003 or hSD01-004"):
        outcome(board.format("hSD01-004"))


def test_without_onto_the_player_decides():
    holds("""
        A: {hand: [うぱお], back: [blank, {card: blank, attached: [あん肝]}]}
        do: [{support: うぱお, as: upao}]
        expect:
          possible: [{upao: {zone: center}}, {A.back1: {attached: [うぱお]}}]
          never: [{A.back2: {attached: 2}}]
    """)


def test_a_lasting_effect_can_be_written_down():
    holds("""
        A:
          center: {card: hSD01-003, cheer: [white]}
          lasting: [hSD01-004, {card: hSD04-013, on: [A.center]}]
        do: [{arts: 1}]
        expect: {always: {B.center: {damage: 70}}}
    """)


@pytest.mark.parametrize(("downed", "is_legal"), [("[]", False), ("[hSD01-003]", True)])
def test_a_card_can_look_back_on_the_opponents_last_turn(downed, is_legal):
    board = f"A: {{hand: [hBP06-088], life: 4, downed_last_turn: {downed}}}\nB: {{collab: blank}}"
    assert (outcome(board + "\ndo: [{support: hBP06-088}]").illegal is None) == is_legal


def test_the_next_actions_are_entries_of_do():
    board = "A: {oshi: hSD01-001, hand: [hSD01-005], center: {card: hSD01-003, cheer: [red]}, back: 1}"
    found = situation(board).table.next_actions()
    assert [each.action for each in found if each.illegal is None] == [
        {"arts": "(๑╹ᆺ╹)ぬんぬん", "by": "A.center", "target": "B.center"},
        {"bloom": "hSD01-005", "onto": "A.center"},
        {"collab": "A.back1"},
        {"baton_pass": "A.back1"},
        {"go_to": "performance"},
        {"go_to": "main"},
    ]
    assert [(each.action["skill"], each.illegal.rule) for each in found if each.illegal] == [
        ("リプレイスメント", "12.1.3"),
        ("じゃあ敵だね？", "12.1.3"),
    ]
