"""The public API, and the guards before every route."""

import json
import socket

import httpx
import pytest
from starlette.responses import PlainTextResponse

from cardjudge.cli import main
from cardjudge.intake import document, limits
from cardjudge.judge.examples import examples
from cardjudge.web.guards import Guards
from tests.web.serving import run_async

MOON = {"game": "magic", "battlefield": ["Urborg, Tomb of Yawgmoth", "Blood Moon"]}


@pytest.mark.parametrize("name", ["hololive/three-windows", "magic/lignify"])
@pytest.mark.parametrize(
    ("query", "flags"), [("", ["--lang", "en"]), ("?all=true&lang=ja", ["--all", "--lang", "ja"])]
)
def test_the_api_gives_the_command_lines_json(client, capsys, name, query, flags):
    main(["rule", name, "--json", *flags])
    response = client.post(f"/api/rule{query}", json=document.load(examples()[name]).plain())
    assert response.json() == json.loads(capsys.readouterr().out)


def test_a_file_as_windows_saves_it_is_read_too(client):
    body = "game: magic\r\nbattlefield: [森, 血染めの月]\r\n".encode("cp932")
    assert client.post("/api/rule", content=body).json()["outcomes"][0]["state"]["Forest"]["mana"] == [
        "green"
    ]


def test_bad_input_names_its_line_in_the_askers_language(client):
    response = client.post("/api/rule?lang=ja", content=b'{"game": "magic",\n"battlefield": ["Blod Moon"]}')
    assert response.status_code == 422
    error = response.json()["error"]
    assert error["line"] == 2
    assert "見つかりません" in error["text"]
    assert "Blood Moon" in error["text"]


def test_only_the_rule_route_is_public(client):
    assert list(client.get("/api/openapi.json").json()["paths"]) == ["/api/rule"]


@pytest.mark.parametrize("route", ["/api/rule?lang=fr", "/api/rule?all=perhaps", "/page/cards", "/nowhere"])
def test_every_refusal_has_one_shape(client, route):
    response = client.post(route, json=MOON)
    assert response.status_code in (404, 422)
    assert set(response.json()["error"]) == {"file", "line", "text"}


def test_a_path_in_a_request_is_only_ever_text(client, server):
    path = examples()["magic/blood-moon"]
    deck = server.folder / "deck.txt"
    deck.write_text("hSD01")
    assert client.post("/api/rule", json=str(path)).status_code == 422
    assert client.post("/api/rule", json={**MOON, "cards": str(path)}).status_code == 422
    assert client.post("/page/study", json={"example": str(path)}).status_code == 422
    assert client.post("/page/deck", json={"text": str(deck)}).status_code == 422
    assert client.post("/page/game/show", json={"game": "../games"}).status_code == 422
    assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_a_request_cannot_name_code(client):
    start = {"decks": ["hSD01", "hSD02"], "computer": "my_agents:Clever"}
    assert client.post("/page/game/start", json=start).status_code == 422


def test_a_large_body_is_refused_with_or_without_a_length(client):
    body = b" " * (limits.FILE_BYTES + 1)
    assert client.post("/api/rule", content=body).status_code == 413
    assert client.post("/page/study", content=iter([body[:100], body[100:]])).status_code == 413


def test_deep_nesting_is_refused(client):
    for depth in (300, 50_000):
        body = '{"situation": {"A": ' + "[" * depth + "]" * depth + "}}"
        for route in ("/api/rule", "/page/study"):
            response = client.post(route, content=body, headers={"Content-Type": "application/json"})
            assert response.status_code in (400, 422)


def test_the_page_may_load_only_its_own_files(client):
    headers = client.get("/").headers
    assert "default-src 'none'; script-src 'self'; style-src 'self'" in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_the_running_server_checks_host_and_origin(client, server):
    assert client.get("/", headers={"Host": "other.example"}).status_code == 403
    assert client.post("/api/rule", json=MOON, headers={"Origin": "http://other.example"}).status_code == 403
    assert client.post("/api/rule", json=MOON, headers={"Origin": server.url}).status_code == 200


@pytest.mark.parametrize(
    ("listens_on", "host", "origin", "status"),
    [
        ("127.0.0.1", "localhost:8613", "http://localhost:8613", 200),
        ("127.0.0.1", "[::1]:8613", None, 200),
        ("127.0.0.1", "localhost:8613", "http://localhost:9000", 403),
        ("127.0.0.1", "localhost:8613", "null", 403),
        ("127.0.0.1", "localhost.other.example", None, 403),
        ("127.0.0.1", "192.0.2.7:8613", None, 403),
        ("127.0.0.1", "[", None, 403),
        ("0.0.0.0", "192.0.2.7:8613", "http://192.0.2.7:8613", 200),
        ("0.0.0.0", "other.example:8613", "http://other.example:8613", 403),
        ("judge.example", "Judge.example:8613", None, 200),
    ],
)
def test_the_names_that_it_answers_to(listens_on, host, origin, status):
    """In process: these are only header values, and nothing listens or connects."""
    guarded = httpx.ASGITransport(Guards(PlainTextResponse("in"), listens_on))
    request = httpx.Request(
        "POST", "http://localhost/", headers={"Host": host, **({"Origin": origin} if origin else {})}
    )
    assert run_async(guarded.handle_async_request(request)).status_code == status


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--no-browser", "--port", str(taken.getsockname()[1]), "--lang", "en"]) == 2
    assert "Try another --port" in capsys.readouterr().err


def test_every_description_has_its_japanese(client):
    def described(part):
        if isinstance(part, dict) and "description" in part:
            yield part
        for each in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
            yield from described(each)

    description = client.get("/api/openapi.json").json()
    del description["components"]["schemas"]["Situation"]  # the page does not show it
    found = list(described(description))
    assert len(found) > 20
    assert [each for each in found if "x-description-ja" not in each.get("schema", each)] == []
