"""The text that a step quotes must not say more, or less, than the card does."""

from tests.hololive.situations.asking import steps

KANADE = """
    A:
      oshi: hBP08-007
      holo_power: 3
      center: hBP08-077
      back: [hBP08-078]
    do: [{skill: sp}, {arts: 1}, {go_to: main, use: [奏でるメロディー], pick: [奏でるメロディー]}]
"""


def test_a_delayed_ability_of_an_oshi_skill_is_neither_optional_nor_for_every_turn():
    delayed = str(steps(KANADE, "text")[-1].text)
    assert "end of this turn" in delayed
    assert "may" not in delayed


def test_a_clause_is_quoted_with_the_condition_around_it():
    assert "used an Arts" in str(steps(KANADE, "text")[-2].text)


def test_an_end_of_turn_skill_that_was_just_used_is_not_reported_as_unusable():
    assert steps(KANADE, "unusable") == []
