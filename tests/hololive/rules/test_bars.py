"""The rules name what stands in the way, and a ruling gives that reason."""

import pytest

from tests.hololive.situations.asking import steps


@pytest.mark.parametrize(
    ("wanted", "en", "ja"),
    [
        ("hSD01-005", "No card is chosen.", "カードは1枚も選ばれません。"),  # a 1st Tokino Sora, as asked for
        ("hSD01-010", "There is no such card.", "該当するカードがありません。"),  # a 1st AZKi
    ],
)
def test_a_search_by_the_name_of_a_moved_card_that_takes_nothing(wanted, en, ja):  # 10.7.2.3.5
    situation = f"""
        A: {{hand: [hBP02-076, hSD01-003], deck: [{wanted}]}}
        do: [{{support: hBP02-076, decline: [hBP02-076]}}]
    """
    (step,) = steps(situation, "nothing")
    assert step.text.render("en").endswith(en)
    assert step.text.render("ja").endswith(ja)
