"""`use`, `decline`, `dice` and `pick`, as the situation format defines them."""

import pytest

from cardjudge import InputError
from tests.judge.toy import every, hands, one

SEARCH = "offer: Search, of: [apple, pear], optional: true"


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ("", [[], ["apple"], ["pear"]]),
        ("use: [Search]", [["apple"], ["pear"]]),
        ("use: [ｓｅａｒｃｈ]", [["apple"], ["pear"]]),
        ("USE: Wizard", [["apple"], ["pear"]]),
        ("use: [pear]", [["pear"]]),
        ("use: [Search, pear]", [["pear"]]),
        ("use: [Search], pick: [pear]", [["pear"]]),
        ("use: [Search], decline: [pear]", [["apple"]]),
        ("pick: [pear]", [["pear"]]),
        ("decline: [Search]", [[]]),
        ("decline: [Search], pick: [pear]", [[]]),
        ("decline: [apple]", [[], ["pear"]]),
        ("use: [Search], decline: [apple, pear]", [[]]),
        ("use: [Wizard], decline: [Search]", [[]]),
        ("use: [Search], decline: [Wizard]", [["apple"], ["pear"]]),
    ],
)
def test_what_the_file_leaves_open_of_a_search(answers, expected):
    assert hands(f"{{{SEARCH}, {answers}}}") == expected


def test_use_holds_each_time_and_a_pick_once():
    assert hands(f"{{{SEARCH}, times: 2, use: [pear]}}") == [["pear", "pear"]]
    assert hands(f"{{{SEARCH}, times: 2, use: [Search], pick: [pear]}}") == [
        ["pear", "apple"],
        ["pear", "pear"],
    ]


def test_using_a_card_does_not_make_it_find_its_namesake():
    assert hands(f"{{{SEARCH}, card: apple, use: [apple]}}") == [["apple"], ["pear"]]


def test_what_is_compulsory_cannot_be_declined():
    assert hands("{offer: Gift, of: [apple, pear], decline: [Gift, apple]}") == [["apple"], ["pear"]]


def test_picks_answer_in_their_order():
    assert hands("{offer: Gift, of: [apple, pear], times: 2, pick: [pear, apple]}") == [["pear", "apple"]]


def test_answers_belong_to_their_own_action():
    assert hands("{roll: 0, pick: [pear]}", "{offer: Gift, of: [apple, pear]}") == [["apple"], ["pear"]]


@pytest.mark.parametrize(
    ("picks", "hidden"), [("[apple, pear]", "pear"), ("[apple]", "apple"), ("[pear]", "pear")]
)
def test_the_answer_to_a_forced_decision_may_be_given_or_left_out(picks, hidden):
    action = f"{{offer: Gift, of: [apple], hide: [apple, pear], reveal: true, pick: {picks}}}"
    (outcome,) = every(action)
    assert (outcome.state["A"]["hand"], outcome.remarks) == (["apple", hidden], ())


@pytest.mark.parametrize(
    ("word", "meant"), [("青", "blue"), ("U", "blue"), ("B", "B"), ("黒", "black"), ("３", "3")]
)
def test_a_pick_may_be_a_colour_a_player_or_a_number(word, meant):
    assert hands(f"{{offer: Gift, of: [blue, black, B, 3], pick: [{word}]}}") == [[meant]]


def test_dice_show_what_the_file_says_and_then_are_open():
    assert sorted(each.state["A"]["total"] for each in every("{roll: 3, dice: [6, 4]}")) == [
        11,
        12,
        13,
        14,
        15,
        16,
    ]


def test_a_pick_is_no_die():
    assert len(every("{roll: 1, pick: [3]}")) == 6


def test_answers_that_found_no_decision_are_reported():
    outcome = one("{roll: 1, dice: [2, 5], pick: [plum], use: [Gift]}")
    assert [(step.rule, str(step.text)) for step in outcome.steps if step.kind == "not_offered"] == [
        ("1.7", "Gift never came up.")
    ]
    pick, die = map(str, outcome.remarks)
    assert "plum" in pick
    assert die.endswith("Not used: 5.")


def test_a_default_is_shown_as_an_assumption_and_an_answer_is_not():
    outcome = one("{offer: Gift, of: [apple, pear], times: 2, pick: [apple]}")
    assert [str(step.text) for step in outcome.steps if step.kind == "choice"] == [
        "Gift → apple",
        "Assumed: Gift → pear",
    ]


def test_declining_what_an_earlier_choice_promised_is_illegal():
    promised = "offer: Gift, of: [apple], binding: true"
    assert one(f"{{{promised}, decline: [Gift]}}").illegal.rule == "1.6"
    assert hands(f"{{{promised}, optional: true}}") == [["apple"]]


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ("use: [Serch]", 'Did you mean "Search"'),
        ("pick: [aple]", 'Did you mean "apple"'),
        ("dice: [7]", "6 at most"),
        ("use: [Gift], decline: [gift]", "both use and decline"),
        ("use: [Gift], Use: [Search]", "given twice"),
    ],
)
def test_a_faulty_answer_is_bad_input(answers, message):
    with pytest.raises(InputError, match=f"toy.yaml:3: .*{message}"):
        one(f"{{roll: 1, {answers}}}")
