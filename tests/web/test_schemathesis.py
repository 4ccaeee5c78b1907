"""A seeded slice of fuzzing for the API. For a long run, set CARDJUDGE_FUZZ to the number of requests."""

import os

import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from cardjudge.web.app import create_app

EXAMPLES = int(os.environ.get("CARDJUDGE_FUZZ", "5"))
AS_DESCRIBED = [
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def fuzz(server, description, path, more_checks, examples):
    operation = schemathesis.openapi.from_dict(description)[path]["POST"]
    statuses = []

    @settings(max_examples=examples, suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy() | operation.as_strategy(schemathesis.GenerationMode.NEGATIVE))
    def send(case):
        response = case.call_and_validate(
            base_url=server.url, checks=[not_a_server_error, *more_checks], timeout=60
        )
        statuses.append(response.status_code)

    send()
    return statuses


def test_the_api_keeps_to_its_description(server):
    statuses = fuzz(server, create_app(None).openapi(), "/api/rule", AS_DESCRIBED, 4 * EXAMPLES)
    assert set(statuses) == {200, 422}
