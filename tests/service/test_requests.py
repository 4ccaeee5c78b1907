"""The service checks each request itself."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardjudge.service.requests import REQUESTS, call


@pytest.mark.parametrize(
    ("name", "request_", "place"),
    [
        ("cards", {"game": "magic"}, "query"),
        ("cards", {"game": "magic", "query": None}, "query"),
        ("cards", {"game": "chess", "query": ""}, "game"),
        ("cards", {"game": "magic", "query": "a" * 101}, "query"),
        ("study", {"situaton": {}}, "situaton"),
        ("study", {"situation": [1]}, "situation"),
        ("study", {"choices": [-1]}, "choices"),
        ("deck", {"content": "a"}, "content"),
        ("deck", {"content": "あ"}, "content"),
        ("game/show", {"game": "../games"}, "game"),
        ("game/show", {"game": "a", "seat": 2}, "seat"),
        ("game/start", {"decks": ["hSD01"]}, "decks"),
        ("game/start", {"decks": ["hSD01", "hSD02"], "computer": "my_agents:Clever"}, "computer"),
    ],
)
@pytest.mark.parametrize(("lang", "quoted"), [("en", '"{}"'), ("ja", "「{}」")])
def test_a_bad_request_names_the_place(context, name, request_, place, lang, quoted):
    status, data = call(replace(context, lang=lang), name, request_)
    assert status == 422
    assert quoted.format(place) in data["error"]["text"]


def test_what_does_not_exist_is_not_found(ask):
    assert "no such request" in ask("nothing", status=404)["error"]["text"]
    assert "no such game" in ask("game/show", game="a", status=404)["error"]["text"]


def test_a_text_keeps_its_line_numbers(ask):
    assert ask("rule", text="\n\ngame: magic\nbattlefield: [Blod Moon]", status=422)["error"]["line"] == 4


values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.floats() | st.text(max_size=8) | st.just("magic"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("game") | st.text(max_size=3), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("name", REQUESTS)
@settings(max_examples=25)
@given(st.data())
def test_no_request_is_a_fault_of_the_service(context, name, data):
    request = data.draw(values | st.fixed_dictionaries({}, optional=dict.fromkeys(REQUESTS[name][1], values)))
    assert call(context, name, request).status in (200, 404, 422)


def python(code):
    start = (
        "import sys\nfrom cardjudge.judge.situation import Games\nfrom cardjudge.service.requests import *\n"
    )
    command = [sys.executable, "-c", f"{start}context = Context(Games(), None)\n{code}"]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout.split()


@pytest.mark.parametrize(("game", "other"), [("hololive", "magic"), ("magic", "hololive")])
def test_a_ruling_does_not_import_the_other_game(game, other):
    loaded = python(f"call(context, 'study', {{'text': 'game: {game}'}})\nprint(*sys.modules)")
    assert (f"cardjudge.{game}" in loaded, f"cardjudge.{other}" in loaded) == (True, False)


def test_no_first_click_waits_for_an_import():
    assert (
        python(
            "warm_up(context)\nbefore = {*sys.modules}\n"
            "for each in call(context, 'gallery', {}).data['examples']:\n"
            "    situation = call(context, 'study', {'example': each['name']}).data['situation']\n"
            "    for name in ('outcomes', 'next'): call(context, name, {'situation': situation})\n"
            "call(context, 'rule', {'content': 'e30='})\n"
            "print(*(name for name in {*sys.modules} - before if name.startswith(('cardjudge', 'ruamel'))))"
        )
        == []
    )


@pytest.mark.parametrize(
    "fault", ['"game": "magic"', '"battlefield": ["Blod Moon"]', '"do": [{"cast": "Giant Growth", "x": -1}]']
)
def test_a_fault_in_json_has_its_line(ask, fault):
    assert ask("rule", text=f'{{"game": "magic",\n\n{fault}}}', status=422)["error"]["line"] == 3
