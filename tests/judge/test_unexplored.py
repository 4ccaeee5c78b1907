"""A search for all outcomes says what it left out, and `check` claims nothing of that."""

import json

import pytest

import cardjudge
from cardjudge.cli import main
from cardjudge.intake import limits
from cardjudge.judge.ruling import rule
from tests.judge.toy import check, situation

DEEP_DECK = {
    "game": "hololive",
    "A": {"hand": ["hSD01-017", "hSD01-003"], "deck": [f"hBP01-0{number}" for number in range(10, 50)]},
    "do": [{"support": "hSD01-017"}],
}


def test_too_many_outcomes_name_the_decisions_to_pin_down(monkeypatch):
    monkeypatch.setattr(limits, "OUTCOMES", 35)
    ruling = rule(situation("{mull: 1}", "{roll: 2}"), all_outcomes=True)
    (gap,) = ruling.to_json()["unexplored"]
    assert (ruling.complete, len(ruling.outcomes), gap["rule"]) == (False, 35, "1.3")
    assert "more than 35 outcomes" in gap["text"]
    assert "action 2, with dice: Die (6 ways, 2 times)" in gap["text"]
    assert "only one outcome" not in ruling.to_markdown()


def test_a_search_at_the_limit_is_complete(monkeypatch):
    monkeypatch.setattr(limits, "OUTCOMES", 36)
    assert rule(situation("{roll: 2}"), all_outcomes=True).complete


def test_work_is_limited_and_not_time(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_WORK", 20_000)
    questions = [situation("{mull: 20}") for _ in range(2)]  # one outcome, by a million lines
    assert [rule(each, all_outcomes=True).complete for each in questions] == [False, False]
    assert len(questions[0].table.plays) == len(questions[1].table.plays) < 100


def test_one_line_is_complete_whatever_it_costs(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_WORK", 1)
    assert rule(situation("{roll: 1, dice: [1]}", "{roll: 1, dice: [2]}"), all_outcomes=True).complete


def test_lines_that_meet_are_played_on_once():
    question = situation(*["{mull: 1}"] * 30)
    assert len(rule(question, all_outcomes=True).outcomes) == 1
    assert len(question.table.plays) == 60


@pytest.mark.parametrize(
    ("expect", "status"),
    [
        ("{always: {winner: null}}", "incomplete"),
        ("{never: [{A: {total: 12}}]}", "incomplete"),
        ("{possible: [{A: {total: 12}}]}", "incomplete"),
        ("{possible: [{A: {total: 2}}]}", "passed"),
        ("{never: [{A: {total: 2}}]}", "failed"),
        ("{always: {A: {total: 2}}}", "failed"),
    ],
)
def test_only_an_outcome_that_was_found_proves_anything(monkeypatch, expect, status):
    monkeypatch.setattr(limits, "OUTCOMES", 10)
    assert check(expect, "{roll: 2}").status == status


@pytest.mark.parametrize(
    ("expect", "limit", "status"),
    [
        ("{never: [{A: {total: 3}}]}", 0, "failed"),  # no line gets to the end
        ("{never: [{A: {total: 6}}]}", 5, "failed"),  # it is 6 in a line that stops
        ("{never: [{A: {total: 7}}]}", 5, "passed"),
        ("{never: [{A: {total: 7}}], always: {illegal: 2}}", 0, "passed"),
        ("{never: [{illegal: 1}]}", 0, "passed"),
    ],
)
def test_never_does_not_pass_only_because_an_action_is_illegal(expect, limit, status):
    assert check(expect, "{roll: 1}", f"{{refuse: {limit}}}").status == status


def test_a_deep_shuffled_deck_is_not_walked_and_each_card_is_still_tried():
    ruling = cardjudge.rule(DEEP_DECK, all_outcomes=True)
    assert [each.rule for each in ruling.unexplored] == ["5.6.1"]
    assert "749,398 ways" in str(ruling.unexplored[0].text)  # 5 of 41
    assert len({card for each in ruling.outcomes for card in each.state["A"]["hand"]}) == 41


@pytest.mark.parametrize(("command", "key"), [(["rule", "--all"], None), (["check"], "results")])
def test_the_status_is_3(tmp_path, capsys, command, key):
    path = tmp_path / "deep.json"
    path.write_text(json.dumps({**DEEP_DECK, "expect": {"always": {"A": {"hand": 5}}}}))
    assert main([*command, str(path), "--json"]) == 3
    data = json.loads(capsys.readouterr().out)
    assert (data[key][0] if key else data)["complete"] is False
