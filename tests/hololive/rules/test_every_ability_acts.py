"""Every clause of every card does something, on a generated board or in an official ruling."""

import pytest

from tests.hololive.rules import boards
from tests.hololive.rules.acting import clauses_of, inert_clauses

# Too rare for random boards. The ruling named fails unless the clause acts.
IN_A_RULING = {("hBP03-065", 0, 0): "Q327", ("hBP07-044", 0, 0): "Q599"}
SETS = sorted({each.card.number.split("-")[0] for each in boards.pool() if each.card.abilities})


def test_every_ability_has_a_clause_that_is_counted():
    for printed in boards.pool():
        counted = {position for _, position, _ in clauses_of(printed)}
        assert counted == set(range(len(printed.card.abilities))), printed.card.number


@pytest.mark.parametrize("name", SETS)
def test_every_clause_acts(name):
    cards = [each for each in boards.pool() if each.card.number.startswith(name + "-")]
    assert inert_clauses(cards, most_boards=2000, excused=set(IN_A_RULING)) == set()
