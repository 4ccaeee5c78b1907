"""Seeded slices of the real card pool."""

import random

import pytest

from cardjudge.judge.situation import Games
from cardjudge.magic.reader.coverage import has_layer_effects, measure
from tests.magic.oracle.pool import FILE, records
from tests.magic.oracle.trials import try_out
from tests.shared_data import shared


def drawn(count, seed):
    return random.Random(seed).sample(records(), count)


@pytest.fixture(scope="module")
def games():
    return Games([shared(FILE)])


@pytest.mark.parametrize("seed", range(4))
def test_cards_can_be_cast_and_put_on_a_board(games, seed):
    for record in drawn(25, seed):
        assert try_out(record, games), record["name"]


def test_coverage_does_not_fall():
    """`cards coverage` gives the figures for the whole pool. Raise these floors as they rise."""
    sample = drawn(2500, seed=0)
    found = measure((record, False) for record in sample)
    assert found.with_effects == sum(map(has_layer_effects, sample)) > 600
    assert found.read / found.with_effects >= 0.85


def test_pauper_coverage_does_not_fall():
    """All of them, as a sample's error is wider than the margin."""
    found = measure((each, True) for each in records() if each.get("legalities", {}).get("pauper") == "legal")
    assert found.pauper_read / found.pauper_with_effects >= 0.95
