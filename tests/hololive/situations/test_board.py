"""The board of a situation: its defaults, its labels, and what cannot be."""

import pytest

from cardjudge import InputError
from tests.hololive.situations.asking import holds, outcome, situation


def test_the_defaults():
    state = outcome("").state
    side = {"life": 5, "holo_power": 0, "deck": 20, "cheer_deck": 10, "hand": [], "archive": []}
    assert state["B"] == {**side, "center": "B.center", "collab": None, "back": []}
    assert state["A.center"] == {
        "zone": "center",
        "card": "blank",
        "hp": 200,
        "damage": 0,
        "hp_left": 200,
        "resting": False,
        **{key: [] for key in ("names", "under", "colors", "cheer", "attached")},
    }


def test_hp_left_counts_every_bonus():
    holds("""
        A: {center: {card: hSD01-013, attached: [あん肝], hp_left: 10}}
        expect: {always: {A.center: {hp: 140, damage: 130, names: [SorAZ, ときのそら, AZKi]}}}
    """)


def test_a_pile_is_written_top_first_and_its_labels_follow_the_card():
    holds("""
        A:
          hand: [hSD01-016]
          deck: [hSD01-003, 1, {card: hSD01-003, as: second}, {card: hSD01-004, as: last}]
        do: [{support: 春先のどか}, {place: second}, {place: ときのそら}, {collab: ときのそら}]
        expect:
          always:
            A: {hand: [blank], back: [second], collab: ときのそら}
            second: {zone: back, hp: 60}
            last: {zone: holo_power}
    """)


def test_newcomers_take_the_actions_label_or_their_name():
    holds("""
        A: {hand: [hSD01-003, hSD01-003, hSD01-004]}
        do: [{place: hSD01-003}, {place: hSD01-003, as: mine}, {place: hSD01-004}, {collab: ときのそら 2}]
        expect: {always: {A: {back: [ときのそら, mine], collab: ときのそら 2}}}
    """)


def test_a_label_follows_a_bloom_and_then_the_top_card():
    holds("""
        A: {hand: [hSD01-005], center: {card: hSD01-003, as: sora, damage: 50}, back: [blank]}
        B: {center: {card: hSD01-011, cheer: [green, green, green]}}
        do: [{bloom: ときのそら}, {go_to: main}, {arts: 2, decline: [hSD01-011]}]
        expect: {always: {sora: {zone: archive, card: hSD01-005}, A: {archive: [hSD01-003, hSD01-005]}}}
    """)


def test_the_starting_board_gets_its_rule_processing():
    holds("""
        B: {center: {card: blank, hp_left: 0}, back: [{card: blank, attached: [ルーナイト]}]}
        expect: {always: {B: {life: 4, center: null, archive: [blank, hBP03-105]}}}
    """)


def test_japanese_and_full_width_words():
    holds("""
        Ａ: {center: {card: ｈＳＤ０１－００３_C, cheer: [白エール]}}
        do: [{arts: １}]
        expect: {always: {B.center: {damage: 30}, A.center: {cheer: [白], card: ときのそら}}}
    """)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("A: {back: [blank, blank, blank, blank, blank, blank]}", "4.6.2.1"),
        ("A: {center: [blank, blank]}", "4.7.3"),
        ("A: {center: {card: blank, attached: [石の斧, hBP01-115]}}", "5.17.3.1"),
        ("A: {center: {card: blank, attached: [あん肝, うぱお]}}", "5.17.3.2"),
        ("A: {center: {card: blank, attached: [hSD01-016]}}", "10.7.2.5.1.2"),
        ("A: {center: {card: hSD01-003, hp_left: 70}}", "4.4.5.4"),
        ("A: {center: hSD01-001}", "4.4.2"),
        ("A: {hand: [blue]}", "6.1.4.1"),
        ("A: {life: [hSD01-003]}", "6.2.1.11"),
        ("A: {deck: -1}", "4.1.2.2"),
        ("A: {oshi: hSD01-003}", "4.5.1"),
        ("turn: {number: 1, step: performance}", "7.6.1"),
        ("A: {center: {card: blank, cheer: [bleu]}}", '"blue"'),
        ("A: {center: {card: blank, as: x}, back: [{card: blank, as: X}]}", "twice"),
        ("A: {center: {card: blank, as: B}}", "cannot be a label"),
        ("A: {center: {card: hSD01-003, hp: 10}}", "Only a blank"),
        ("A: {center: {card: blank, damage: 10, hp_left: 10}}", "not both"),
        ("A: {center: ときのそら}", "hSD01-004"),
        ("A: {oshi: hSD01-002, used: [左手に地圖]}", "左手に地図"),
        ("A: {lasting: [hSD01-003]}", "no lasting effect"),
        ("A: {lasting: [hSD04-013]}", '"on"'),
        ("do: [{art: 1}]", '"arts"'),
        ("do: [{arts: 1, by: A.centre}]", '"A.center"'),
        ("do: [{arts: 1, collab: A.center}]", "exactly one"),
    ],
)
def test_bad_input_gives_its_line_and_its_cause(board, cause):
    with pytest.raises(InputError) as refusal:
        situation(board)
    assert refusal.value.line == 2
    assert cause in str(refusal.value)
    assert "{" not in refusal.value.render("ja")
