import pytest
from jsonschema import Draft7Validator

from cardjudge.intake.document import load, parse
from cardjudge.judge.examples import examples, official_rulings
from cardjudge.judge.schema import situation_schema
from tests.shared_data import shared


@pytest.fixture(scope="module")
def validator():
    schema = situation_schema()
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def refused(validator, paths):
    return {str(path): error.message for path in paths for error in validator.iter_errors(load(path).plain())}


def test_the_examples_fit(validator):
    assert refused(validator, examples().values()) == {}


def test_the_official_rulings_fit(validator):
    assert refused(validator, official_rulings().values()) == {}


def test_the_shared_cases_fit(validator):
    assert refused(validator, shared("cases").rglob("*.yaml")) == {}


@pytest.mark.parametrize(
    "text",
    [
        "title: no game",
        "{game: hololive, battlefield: []}",
        "{game: hololive, A: {centre: blank}}",
        "{game: hololive, do: [{arts: 1, dice: [7]}]}",
        "{game: magic, do: [{arts: 1}]}",
        "{game: magic, expect: {always: {bear: {powr: 2}}}}",
    ],
)
def test_a_slip_does_not_fit(validator, text):
    assert not validator.is_valid(parse(text).plain())
