"""Short ways to put a hololive situation to the judge."""

from functools import cache
from textwrap import dedent

from cardjudge.intake.document import from_data, parse
from cardjudge.judge import ruling, verdict
from cardjudge.judge.situation import Games, read_situation


@cache
def games():
    return Games()


def situation(written):
    """YAML without its `game` line, or a whole mapping."""
    document = parse("game: hololive\n" + dedent(written)) if isinstance(written, str) else from_data(written)
    return read_situation(document, games())


def outcome(written, **options):
    return ruling.rule(situation(written), **options).outcomes[0]


def outcomes(written):
    return ruling.rule(situation(written), all_outcomes=True).outcomes


def holds(written):
    result = verdict.check(situation(written))
    assert result.passed, result.to_json()


def steps(written, kind):
    return [step for step in outcome(written).steps if step.kind == kind]
