"""A search for all outcomes stops at its limits, and early where it can."""

import pytest

from cardjudge import InputError
from cardjudge.intake import limits
from cardjudge.judge.bounds import Bounds
from cardjudge.judge.ruling import rule
from tests.judge.toy import every, situation


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    monkeypatch.setattr(Bounds, "seconds", 0)


@pytest.fixture
def paced(monkeypatch):
    """A situation in which each action takes `seconds` to play."""

    def make(seconds, *actions):
        question = situation(*actions)
        monkeypatch.setattr(Bounds, "seconds", property(lambda _: seconds * len(question.table.plays)))
        return question

    return make


def test_too_many_outcomes_name_the_decisions_to_pin_down_without_playing_them_all():
    question = situation("{mull: 1}", "{roll: 12}")
    with pytest.raises(
        InputError, match=r"(?s):4: .*10,000 outcomes.*action 2, with dice: Die \(6 ways, 12 times"
    ):
        rule(question, all_outcomes=True)
    assert len(question.table.plays) < limits.OUTCOMES / 4


def test_a_sample_of_a_long_situation_plays_only_its_last_actions():
    question = situation(*["{roll: 1}"] * 60)
    with pytest.raises(InputError, match="10,000 outcomes"):
        rule(question, all_outcomes=True)
    assert len(question.table.plays) < limits.OUTCOMES


def test_sampling_does_not_refuse_a_situation_that_is_just_within_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "OUTCOMES", 6**4)
    assert len(every("{roll: 4}")) == 6**4


def test_one_outcome_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "OUTCOMES", 35)
    with pytest.raises(InputError, match=r"more than 35 outcomes\. Pin down"):
        every("{roll: 2}")


@pytest.mark.parametrize(
    ("seconds", "actions"),
    [
        (0.002, ["{roll: 5}", "{offer: Gift, of: [apple, pear]}"]),  # 15,552 outcomes, in 47 seconds
        (0.1, ["{roll: 2}", "{roll: 2}"]),  # 1,296 outcomes, in 133 seconds
        (0.1, ["{mull: 20}"]),  # one outcome, by a million lines
    ],
)
def test_a_slow_search_that_is_heading_past_a_limit_stops_at_the_forecast(paced, seconds, actions):
    question = paced(seconds, *actions)
    with pytest.raises(InputError, match=r"10,000 outcomes or 60 seconds\. Pin down"):
        rule(question, all_outcomes=True)
    assert len(question.table.plays) * seconds < limits.FORECAST_SECONDS + 1


def test_a_slow_search_within_the_limits_is_finished(paced):
    assert len(rule(paced(0.1, "{roll: 1}", "{roll: 2}"), all_outcomes=True).outcomes) == 6**3


def test_a_single_line_is_never_refused_for_its_pace(paced):
    assert (
        len(rule(paced(10, "{roll: 1, dice: [1]}", "{roll: 1, dice: [2]}"), all_outcomes=True).outcomes) == 1
    )


def test_a_quick_search_is_not_judged_by_the_forecast(paced):
    assert len(rule(paced(0.01, *["{mull: 1}"] * 30), all_outcomes=True).outcomes) == 1
