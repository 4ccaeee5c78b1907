"""Expectations, as the situation format defines them."""

import pytest

from cardjudge import InputError
from tests.judge.toy import check

PLAY = ("{offer: Gift, of: [apple, pear], times: 3, pick: [apple, pear, apple]}", "{roll: 2, dice: [2, 5]}")


@pytest.mark.parametrize(
    "match",
    [
        "{A: {hand: [pear, apple, apple]}}",
        "{a: {Hand: 3, total: ７}}",
        "{A: {hand: {has: [apple, apple], lacks: [plum]}}}",
        "{B: {hand: []}, winner: null, illegal: null}",
        "{B: {hand: {}}}",
        "{HERO: {tapped: false, power: null, damage: null, zone: Stage}}",
        "{hero: {tapped: no, counters: {+1/+1: 2, flying: 0}}}",
        "{order: [{kind: ability}, {kind: roll, amount: 2}, {kind: roll}, {layer: 4, reason: timestamp}]}",
    ],
)
def test_a_true_match_holds_always_and_cannot_be_never(match):
    assert check(f"{{always: {match}, possible: [{match}]}}", *PLAY).passed
    assert check(f"{{never: [{match}]}}", *PLAY).status == "failed"


@pytest.mark.parametrize(
    ("match", "difference"),
    [
        ("{A: {total: 8}}", "A.total: expected 8, but it is 7"),
        ("{A: {hand: [apple, pear]}}", "should not have [apple]"),
        ("{A: {hand: [apple, apple, pear, 2]}}", "lacks [blank, blank]"),
        ("{A: {hand: 2}}", "expected 2, but it is 3: [apple, pear, apple]"),
        ("{A: {hand: {has: [pear, pear]}}}", "lacks [pear]"),
        ("{A: {hand: {lacks: [pear]}}}", "should not have [pear]"),
        ("{winner: A}", "winner: expected A, but it is null"),
        ("{hero: {counters: {}}}", "expected {}, but it is {+1/+1: 2}"),
        ("{hero: {}}", "hero: expected {}"),
        ("{hero: {power: 0}}", "expected 0, but it is null"),
        ("{hero: {damage: 0}}", "not defined in the zone stage"),
        ("{Seedling 2: {zone: stage}}", "nothing has this label"),
        ("{illegal: 2}", "expected action 2 to be illegal"),
        ("{order: [{kind: roll}, {kind: ability}]}", "happens, but not after {kind: roll}"),
        ("{order: [{kind: roll, amount: 3}]}", "the nearest is {kind: roll, amount: 2}"),
        ("{order: [{kind: roll}, {kind: roll}, {kind: roll}]}", "not after {kind: roll}"),
        ("{order: [{kind: down}]}", "there is no step {kind: down}"),
    ],
)
def test_a_false_match_fails_with_the_difference(match, difference):
    for clause in ("always", "possible"):
        (failure,) = check(f"{{{clause}: {match}}}", *PLAY).failures
        ((line, text),) = failure.differences
        assert line == 5
        assert difference in str(text)
    assert check(f"{{never: [{match}]}}", *PLAY).passed


def test_a_failure_says_how_often_and_by_which_route():
    (failure,) = check("{always: {A: {total: 1}}}", "{roll: 1}").failures
    assert (str(failure.summary), str(failure.route)) == ("always: fails in 5 of 6 outcomes", "Die → 2")


def test_a_match_without_illegal_fits_only_legal_outcomes():
    assert check(
        "{possible: [{illegal: 1, A: {total: 0}}], never: [{A: {total: 0}}]}", "{roll: 1, refuse: 4}"
    ).passed


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("{nevr: []}", 'Did you mean "never"'),
        ("{never: [{winer: A}]}", 'Did you mean "winner"'),
        ("{never: [{winner: C}]}", "must be A, B or draw"),
        ("{never: [{herp: {tapped: true}}]}", 'Did you mean "hero"'),
        ("{never: [{Wizard: {tapped: true}}]}", 'its label, "hero"'),
        ("{never: [{hero: {taped: true}}]}", 'Did you mean "tapped"'),
        ("{never: [{hero: {tapped: 1}}]}", "can never be 1"),
        ("{never: [{hero: }]}", "Nothing is expected"),
        ("{never: [{A: {total: [apple]}}]}", "can never be"),
        ("{never: [{A: {hand: true}}]}", "can never be"),
        ("{never: [{A: {hand: [aple]}}]}", 'Did you mean "apple"'),
        ("{never: [{A: {hand: {hass: [apple]}}}]}", 'Did you mean "has"'),
        ("{never: [{order: [{kind: dammage}]}]}", 'Did you mean "damage"'),
        ("{never: [{order: [{knd: roll}]}]}", 'Did you mean "kind"'),
        ("{never: [{order: [{target: herp}]}]}", 'Did you mean "hero"'),
        ("{never: [{order: [{layer: 7e}]}]}", "must be 1a"),
        ("{never: [{illegal: 3}]}", "2 at most"),
    ],
)
def test_a_typing_error_never_passes_in_silence(expect, message):
    with pytest.raises(InputError, match=f"toy.yaml:5: .*{message}"):
        check(expect, *PLAY)


def test_with_unread_text_an_expectation_is_neither_upheld_nor_refuted():
    assert {check(f"{{always: {{A: {{total: {n}}}}}}}", "{mumble: gibberish}").status for n in (0, 1)} == {
        "unread"
    }


def test_a_file_that_expects_nothing_does_not_pass():
    assert check("{}", *PLAY).status == "unchecked"
