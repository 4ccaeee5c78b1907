"""A board that play cannot reach is refused with its rule. Shorthand, and what effects produce, is not."""

import pytest

from cardjudge import InputError
from tests.hololive.situations.asking import holds, outcome, situation

FRONT = "A: {collab: blank, back: [blank]}"


@pytest.mark.parametrize(
    ("board", "rule"),
    [
        ("A: {center: {card: blank, damage: -10}}", "5.23.1.1"),
        ("A: {center: {card: blank, hp_left: -10}}", "4.4.5.3"),
        ("A: {center: {card: blank, hp: 0}}", "4.4.5.3"),
        ("A: {center: {card: blank, cheer: -1}}", "4.1.2.2"),
        ("A: {back: -1}", "4.1.2.2"),
        ("A: {back: 200}", "4.6.2.1"),
        ("A: {center: 2}", "4.7.3"),
        ("A: {collab: 2}", "4.8.3"),
        ("A: {oshi: [hSD01-001, hSD01-002]}", "6.1.2"),
        ("A: {center: {card: hSD01-003, under: [hSD01-005]}}", "8.3.3"),
        ("A: {center: {card: hSD01-003, under: [hSD01-004]}}", "8.3.3"),
        ("A: {center: {card: hSD01-014, under: 1}}", "8.3.3"),
        ("A: {center: {card: hSD01-005, under: [hBP01-023]}}", "8.3.3"),
        ("A: {center: {card: hSD01-005, under: [hSD01-003, hSD01-004]}}", "8.3.3"),
        ("A: {center: {card: hBP01-023, under: [hSD01-005, hSD01-003, hSD01-005]}}", "8.3.3"),
        ("A: {center: {card: hSD01-005, under: [hBP01-076]}}", "8.3.3"),
        ("A: {center: {card: hBP01-011, under: [hSD01-014]}}", "8.3.2"),
        ("A: {center: {card: hSD01-003, bloomed_this_turn: true}}", "8.3.3"),
        ("turn: {number: 1}\nA: {center: {card: hSD01-005, bloomed_this_turn: true}}", "8.3.1"),
        ("A: {center: {card: hBP02-013, attached: [あん肝, あん肝]}}", "5.17.3.3"),
        ("A: {center: {card: hBP02-013, attached: [あん肝, うぱお, がんも]}}", "5.17.3.3"),
        ("turn: {number: 0}", "6.2.1.13"),
        ("turn: {step: draw}", "10.6.2"),
        ("turn: {limited: -1}", "4.1.2.2"),
        ("turn: {limited: 2}", "8.6.2"),
        ("A: {played: [hSD01-016, hSD01-017]}", "8.6.2"),
        ("turn: {number: 1}\nA: {played: [hSD01-016]}", "8.6.2"),
        ("B: {played: [hSD01-016]}", "8.1.1"),
        ("A: {played: [hSD01-003]}", "8.6.1"),
        ("A: {turns: 9}", "7.1.1"),
        ("B: {last_turn: 5}", "7.1.1"),
        ("turn: {number: 1}\nA: {downed_last_turn: [hSD01-003]}", "7.1.1"),
        ("A: {oshi: hSD01-001, used: [{ability: normal, times: 2}]}", "10.7.2.1.1"),
        ("A: {lasting: [{card: hSD01-004, turn: 3}]}", "7.7.4"),
        ("turn: {performed: [A.center]}", "9.1.1"),
        (f"turn: {{step: performance, performed: [A.back1]}}\n{FRONT}", "9.2.1"),
        (f"turn: {{step: performance, performed: [A.center, A.center]}}\n{FRONT}", "9.2.1.5"),
        (f"turn: {{step: performance, performed: [A.collab, {{at: collab}}]}}\n{FRONT}", "9.2.1.4"),
    ],
)
def test_it_is_refused_with_its_line_and_its_rule(board, rule):
    with pytest.raises(InputError) as refusal:
        situation(board)
    assert refusal.value.line in (2, 3)
    assert f"(rule {rule})" in str(refusal.value)
    assert f"（ルール{rule}）" in refusal.value.render("ja")
    assert "{" not in refusal.value.render("ja") + str(refusal.value)


@pytest.mark.parametrize(
    ("holomem", "cards_under"),
    [
        ("{card: hBP01-023}", 0),
        ("{card: hBP01-023, under: 3}", 3),
        ("{card: hBP01-023, under: [hSD01-005]}", 1),
        ("{card: blank, under: 2}", 2),
        ("{card: hBP01-047, under: [hBP01-045]}", 1),  # its Gift skips the 1st
        ("{card: hBP01-023, under: [hSD01-013, hSD01-008]}", 2),  # 2.11.2.3
        ("{card: hBP01-023, under: [hSD01-008]}", 1),  # with SorAZ left out
        ("{card: hSD01-005, under: [hSD01-003], placed_this_turn: true, bloomed_this_turn: true}", 1),  # Q94
    ],
)
def test_shorthand_and_the_work_of_effects_pass(holomem, cards_under):
    assert len(outcome(f"A: {{center: {holomem}}}").state["A.center"]["under"]) == cards_under


def test_a_stack_written_in_the_order_of_its_blooms_has_its_debut_at_the_bottom():
    holds("""
        A: {back: [{card: hBP01-095, as: kronii}]}
        B: {back: [{card: hBP01-023, as: sora, under: [hSD01-003, hSD01-005]}]}
        do: [{collab: kronii}]
        expect: {always: {sora: {card: hSD01-003}, B: {hand: [hBP01-023, hSD01-005]}}}   # 5.15.1.3
    """)
