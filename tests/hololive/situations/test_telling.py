"""What a ruling says: its steps, their nesting, its notes and its pictures."""

import json
import re

import pytest

import cardjudge
from cardjudge.hololive.cards import built_in
from cardjudge.hololive.cards.notes import NOTES
from cardjudge.hololive.narration import citations
from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.reader import to_data
from cardjudge.hololive.vocabulary.abilities import Arts, HololiveCard
from cardjudge.hololive.vocabulary.effects import Damage
from cardjudge.hololive.vocabulary.groups import Stage
from tests.hololive.situations.asking import outcome, steps
from tests.judge.rule_books import rule_numbers
from tests.shared_data import ROOT

AXE = """
    A: {center: {card: hSD01-013, as: soraz, cheer: [white, green], attached: [石の斧]}}
    B: {center: {card: hBP01-010, as: kanata, attached: [うぱお], hp_left: 60}, back: [blank]}
    do: [{arts: 1, decline: [hSD01-013]}]
"""


def test_the_steps_of_the_format_with_their_rules_and_nesting():
    kinds = ("arts", "damage", "standby", "check", "down", "life", "ability")
    told = [
        (s.depth, s.kind, s.rule, s.player, s.card, s.target) for s in outcome(AXE).steps if s.kind in kinds
    ]
    assert told == [
        (0, "arts", "12.3.3", "A", "hSD01-013", "kanata"),
        (1, "damage", "12.3.4.5", "A", "hSD01-013", "kanata"),
        (1, "standby", "10.8.2", "B", "hBP01-116", None),
        (1, "standby", "10.8.2", "A", "hBP01-114", None),
        (1, "check", "10.6.3", None, None, None),
        (3, "down", "11.3.1.2", "B", "hBP01-010", "kanata"),
        (2, "life", "11.5.1", "B", None, "B.back1"),
        (2, "ability", "10.6.3.2", "A", "hBP01-114", None),
        (3, "damage", "5.22.1", "A", "hBP01-114", "soraz"),
        (2, "ability", "10.6.3.3", "B", "hBP01-116", None),
        (3, "damage", "5.22.1", "B", "hBP01-116", "soraz"),
    ]


def test_damage_shows_its_sum_and_each_change():
    (step,) = steps(
        """
        A: {center: {card: hSD01-011, cheer: [green, green, green]}, lasting: [hSD01-004]}
        B: {oshi: hBP01-002, holo_power: 2, center: hBP01-092}
        do: [{arts: 2, use: [hSD01-011, 文明の守護者], dice: [3]}]
        """,
        "damage",
    )
    assert step.amount == 170
    assert '(100 base + 50 from its text + 50 tokkou + 20 "レッツダンス！" − 50 "文明の守護者")' in str(
        step.text
    )
    assert "（基本値100＋テキスト50＋特攻50＋「レッツダンス！」20－「文明の守護者」50）" in step.text.render(
        "ja"
    )


def test_the_answer_comes_in_order_of_importance():
    assert [str(line) for line in outcome(AXE).answer][:3] == [
        "B's Amane Kanata takes 70 damage.",
        "B's Amane Kanata is downed.",
        "B loses 1 life (5 → 4).",
    ]


def test_an_empty_check_timing_is_left_out():
    assert steps("do: [{go_to: main}]", "check") == []


def test_each_step_has_a_picture_with_the_queue_and_the_place_in_the_loop():
    result = outcome(AXE, pictures=True)
    axe = next(at for at, step in enumerate(result.steps) if step.kind == "ability")
    picture = result.pictures[axe]
    assert picture["check"] == {"phase": "10.6.3.2", "called_by": "9.1.2"}
    assert [each["card"] for each in picture["players"]["B"]["waiting"]] == ["hBP01-116"]
    assert (picture["players"]["B"]["center"], picture["players"]["B"]["life"]["count"]) == (None, 4)
    assert picture["players"]["A"]["center"]["damage"] == 0
    assert result.pictures[-1]["players"]["A"]["center"]["damage"] == 30


DISPUTED = {
    "paid_target": """
        A: {center: {card: hBP01-081, cheer: [blue, blue, blue, blue]}}
        B: {back: 1}
        do: [{arts: 輝く彗星, target: B.back1}]""",
    "two_downs": "B: {center: {card: blank, hp_left: 0}, back: [{card: blank, hp_left: 0}, blank]}",
    "last_lives": """
        A: {life: 1, center: {card: blank, hp_left: 0}, back: 1}
        B: {life: 1, center: {card: blank, hp_left: 0}, back: 1}""",
    "empty_deck_collab": "A: {deck: 0, back: 1}\ndo: [{collab: A.back1}]",
    "both_skills": "A: {oshi: hSD01-001, holo_power: 3}\ndo: [{skill: sp}, {skill: normal}]",
    "tokkou": """
        A: {center: {card: hSD01-011, cheer: [green]}}
        B: {center: hBP01-081}
        do: [{arts: 1}]""",
    "on_down": """
        A: {center: {card: hBP01-014, cheer: [white, white, white]}}
        B: {center: {card: blank, hp: 50}, back: 1}
        do: [{arts: 1}]""",
    "real_collab": """
        A: {oshi: hSD13-002, holo_power: 1}
        B: {center: hSD01-004, collab: blank}
        do: [{skill: Boat Goes Binted}]""",
    "support_must_change": """
        A: {hand: [hSD04-013], back: [{card: blank, damage: 20}]}
        do: [{support: hSD04-013}]""",
    "attachment_limit": """
        A: {archive: [石の斧], back: [{card: hBP05-026, attached: [石の斧]}]}
        do: [{collab: A.back1}]""",
    "left_behind": """
        A: {center: {card: hSD01-003, cheer: [white]}}
        B:
          center: {card: hBP06-030, hp_left: 10, attached: [ルーナイト]}
          collab: hBP06-030
          back: [hBP06-030]
        do: [{arts: 1, decline: [ルーナイト], use: [みんなへ感謝の気持ち]}]""",
}


@pytest.mark.parametrize("point", DISPUTED)
def test_a_disputed_point_is_noted_once_where_it_arises(point):
    notes = [str(step.note) for step in outcome(DISPUTED[point]).steps if step.note]
    assert sum(str(DISPUTES[point]) in note for note in notes) == 1


def test_the_damage_that_first_uses_up_the_hp_decides_the_life(tmp_path):
    jab = Arts("Jab", (), 30, (Damage(Stage("opponent", ("center",)), 10, no_life=True),))
    card = HololiveCard("hXX01-001", "試験", "Tester", "holomem", (jab,), level="debut", hp=100, baton=1)
    cards = tmp_path / "cards.json"
    cards.write_text(json.dumps({"game": "hololive", "cards": [to_data(card)]}), encoding="utf-8")
    board = {"A": {"center": card.number}, "B": {"center": {"card": "blank", "hp": 10}, "back": 1}}
    (result,) = cardjudge.rule({"game": "hololive", **board, "do": [{"arts": 1}]}, cards=cards).outcomes
    assert result.state["B"]["life"] == 5
    assert [str(step.note) for step in result.steps if step.kind == "down"] == [
        str(DISPUTES["first_to_down"])
    ]


def test_a_plain_ruling_has_no_note():
    assert not any(step.note for step in outcome(AXE).steps)


def test_a_doubtful_card_is_noted_on_its_steps():
    (step,) = steps(
        "A: {center: {card: hSD14-009, cheer: [white, white, white, white]}}\ndo: [{arts: 1}]", "arts"
    )
    assert str(step.note) == str(NOTES["hSD14-009"])


def test_the_manual_lists_every_disputed_point():
    page = " ".join((ROOT / "docs/check-timing.md").read_text(encoding="utf-8").split())
    assert [point for point, note in DISPUTES.items() if str(note) not in page] == []


def test_a_step_cites_the_questions_that_bear_on_it(monkeypatch):
    rows = [citations.Citation("hBP01-114", "", "damage", ("Q64", "Q9"))]
    monkeypatch.setattr(citations, "citations", lambda: {"hBP01-114": rows})
    (step,) = (step for step in outcome(AXE).steps if "cites" in step.details)
    assert (step.kind, step.card) == ("damage", "hBP01-114")
    assert str(step.text).endswith("(See Q9, Q64.)")


def test_every_citation_names_something_real():
    for subject, rows in citations.citations().items():
        card = built_in.card(subject)
        assert card or subject in rule_numbers("hololive")
        for row in rows:
            assert not row.ability or row.ability in [each.name for each in card.abilities], row
            assert all(re.fullmatch(r"Q\d+", each) for each in row.questions), row
