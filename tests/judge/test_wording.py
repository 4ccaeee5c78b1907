"""The ruling as a page and as JSON."""

from rich.cells import cell_len

from cardjudge.cli.layout import lay_out, wrap
from cardjudge.judge.ruling import rule
from cardjudge.judge.wording import word_ruling
from tests.judge.toy import situation


def page(ruling, lang="en", width=None):
    rows = lay_out(word_ruling(ruling), lang, width)
    return "\n".join("".join(words for words, _ in row) for row in rows)


def test_the_answer_comes_before_the_nested_steps_and_their_rules():
    text = page(rule(situation("{roll: 1}")))
    assert (
        text.index("The total is odd.")
        < text.index("was assumed\n  - Die → 1")
        < text.index("  1.1  Action 1")
    )
    assert "\n  1.3    Assumed: Die → 1\n  1.3    The die shows 1\n" in text


def test_an_illegal_action_is_the_answer():
    text = page(rule(situation("{refuse: 0}")))
    assert text.startswith("Ruling\n  - Action 1 is illegal. The total is too high. (1.4)")


def test_unread_text_is_the_first_thing_said():
    assert page(rule(situation("{mumble: gibberish}"))).startswith("This ruling may be wrong.")


def test_all_outcomes_are_grouped_by_board_and_boards_with_one_headline_are_told_apart():
    text = page(rule(situation("{roll: 2}"), all_outcomes=True))
    assert "36 outcomes, with 11 final boards" in text
    assert (
        "Board 2 (2 outcomes)\n  - The total is odd.\n  - A.total: 3\n"
        "  - When:\n    - Die → 1\n    - Die → 2\n  - Or when:\n    - Die → 2\n    - Die → 1\n"
    ) in text


def test_a_narrow_terminal_is_never_overrun():
    text = page(rule(situation("{roll: 1, pick: [plum]}")), "ja", width=40)
    assert max(map(cell_len, text.splitlines())) <= 40


def test_no_japanese_line_starts_with_a_closing_mark_or_ends_with_an_opening_one():
    assert wrap("あいうえお。かき「くけ」", 10) == ["あいうえ", "お。かき", "「くけ」"]


def test_markdown_keeps_a_users_words_as_text():
    text = rule(situation("{roll: 1}", rest='title: "<b>*x*</b> [a](b)\\n# c"')).to_markdown()
    assert text.startswith("# \\<b\\>\\*x\\*\\</b\\> \\[a\\](b) \\# c\n")
    assert "- Action 1 `1.1`\n  - Assumed: Die → 1 `1.3`\n" in text
    assert "| Who | Total |\n| --- | --- |\n| A | 1 |" in text


def test_the_json_ruling_has_the_formats_keys_and_only_its_words_change_with_the_language():
    ruling = rule(situation("{roll: 1, dice: [4]}", "{refuse: 0}"))
    english, japanese = ruling.to_json("en"), ruling.to_json("ja")
    assert list(english) == ["format", "game", "unread", "outcomes", "complete", "unexplored"]
    (outcome,) = english["outcomes"]
    assert list(outcome) == ["illegal", "steps", "state"]
    assert outcome["illegal"] == {"action": 2, "rule": "1.4", "text": "the total is too high."}
    assert outcome["steps"][1] == {
        "kind": "roll",
        "rule": "1.3",
        "amount": 4,
        "text": "The die shows 4",
        "depth": 1,
    }
    for ours, theirs in zip(outcome["steps"], japanese["outcomes"][0]["steps"], strict=True):
        assert {**ours, "text": ""} == {**theirs, "text": ""}
