import json

import pytest

from cardjudge.judge.situation import Games
from cardjudge.service.context import Context
from cardjudge.service.requests import call
from cardjudge.web.game_store import SqliteGameStore


@pytest.fixture(scope="session")
def context(tmp_path_factory):
    opened = Context(Games(), SqliteGameStore(tmp_path_factory.mktemp("games") / "games.sqlite"))
    yield opened
    opened.at_hand.clear()  # paused games cannot be closed once Python is shutting down


@pytest.fixture(scope="session")
def ask(context):
    """Makes a request, and gives the JSON that the page would get."""

    def run(name, status=200, **request):
        reply = call(context, name, request)
        assert reply.status in (status if isinstance(status, tuple) else (status,)), reply.data
        return json.loads(json.dumps(reply.data))

    return run
