"""One line of play, and all of them."""

import pytest

from cardjudge import InputError
from cardjudge.judge.routes import routes
from cardjudge.judge.ruling import rule
from tests.judge.toy import every, hands, one, situation


def test_an_illegal_action_leaves_the_state_before_it_and_stops_play():
    outcome = one("{roll: 1, dice: [2]}", "{roll: 1, dice: [5], refuse: 6}", "{win: true}")
    assert (outcome.illegal.action, outcome.illegal.rule) == (2, "1.4")
    assert (outcome.state["A"]["total"], outcome.state["winner"]) == (2, None)
    assert [step.kind for step in outcome.steps] == ["action", "roll", "illegal", "layer"]


def test_unread_text_is_reported_though_its_action_is_undone():
    assert [each.text for each in rule(situation("{mumble: gibberish, refuse: 0}")).unread] == ["gibberish"]


def test_actions_after_the_end_are_dropped_and_not_illegal():
    outcome = one("{win: true}", "{refuse: 0}")
    assert (outcome.illegal, outcome.state["winner"]) == (None, "A")
    assert "before action 2" in str(outcome.remarks[0])


def test_outcomes_differ_by_state_or_by_steps_of_the_formats_kinds():
    assert len(every("{roll: 2}")) == 36
    assert len(every("{mull: 3}")) == 1
    assert len(every("{offer: Gift, of: [apple, pear], times: 2}")) == 3  # a hand has no order


def test_the_default_line_comes_first():
    action = "{offer: Gift, of: [apple, pear, plum]}"
    assert every(action)[0].state == one(action).state


def test_lines_that_have_converged_are_played_on_once():
    question = situation(*["{mull: 1}"] * 30)
    assert len(rule(question, all_outcomes=True).outcomes) == 1
    assert len(question.table.plays) == 60


def test_lines_that_differ_only_in_what_is_hidden_stay_apart():
    assert hands("{hide: [apple, pear]}", "{reveal: true}") == [["apple"], ["pear"]]


def test_an_endless_loop_is_named():
    with pytest.raises(InputError, match=r":3: .*endless loop of Wizard"):
        one("{loop: Wizard}")


def test_endless_decisions_stop_at_the_limit():
    with pytest.raises(InputError, match="does not end"):
        one("{mull: 100000}")


def test_a_front_can_take_the_other_branch():
    action = "{offer: Gift, of: [apple, pear], times: 2}"
    assert one(action).state["A"]["hand"] == ["pear", "pear"]
    other = one(action, choices=[0])
    assert other.state["A"]["hand"] == ["apple", "pear"]
    assert [(each.taken, each.assumed) for each in other.decisions] == [(0, False), (1, True)]
    with pytest.raises(InputError, match="no choice 7"):
        one(action, choices=[7])


def test_each_step_has_the_picture_that_it_left():
    data = one("{roll: 2, dice: [2, 3]}", "{roll: 1, refuse: 0}", pictures=True).to_json("ja", detail=True)
    assert [step["kind"] for step in data["steps"]] == ["action", "roll", "roll", "illegal", "layer"]
    assert [each["total"] for each in data["pictures"]] == [0, 2, 5, 5, 5]
    assert data["start"] == {"total": 0, "caption": "盤面"}


def test_routes_join_what_differs_at_one_decision_and_omit_what_does_not_matter():
    odd = [
        each for each in every("{offer: Gift, of: [apple, pear], roll: 1}") if each.state["A"]["total"] % 2
    ]
    assert [list(map(str, way)) for way in routes(odd)] == [["Die → 1, 3 or 5"]]
