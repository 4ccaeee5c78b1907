"""Share links open for ever, and a broken one is refused clearly."""

import base64
import contextlib
import json
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardjudge.intake.errors import InputError
from cardjudge.judge.situation import Games
from cardjudge.service import links
from cardjudge.service.links import Shared, write_link

FORMAT_1 = (
    "1.eNodjLEKwjAURf_lzREadOqm-AGCY-kQ2kcbiA2kTx1KhoCD-AFOSicRHFwEf6hQ_Qxf3C7nnns7aDVtFWnbQNpBpTYIKdTWWK"
    "N3CAJIk4no07-G8BzPd2bzqBbYELp_Uq6Mo_UykZNETtkoaoxdBpVDbBjsa00IuQBFpLgtY1kvVryQcga59wJKy7AD5ajlu-_7NI"
    "TjEPohHMbLY7zewOc-XltdIBtZszVGyNz_AKviR4c"
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=10,
)


def read_link(link):
    return links.read_link(link, Games())


def packed(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_a_format_1_link_still_opens(ask):
    assert read_link(FORMAT_1) == (
        {
            "game": "hololive",
            "title": "石の斧",
            "A": {"center": {"card": "hSD01-013", "cheer": ["green", "white"], "attached": ["hBP01-114"]}},
            "do": [{"arts": "越えたい未来"}],
        },
        [None, 1],
    )
    state = ask("study", link=FORMAT_1)["outcome"]["state"]
    # The die shows 2, so A draws. The Arts deals 50 + 20, and the Axe 10 to its holder.
    assert (len(state["A"]["hand"]), state["B.center"]["damage"], state["A.center"]["damage"]) == (1, 70, 10)


def creature(name, power, toughness, text="", **more):
    card = {"name": name, "type_line": "Creature", "power": power, "toughness": toughness}
    return {**card, "oracle_text": text, **more}


SPARK = {"name": "Spark", "type_line": "Instant", "oracle_text": "Kicker {4}\nTarget player loses 2 life."}
AFTER_A_SHUFFLE = {
    "game": "hololive",
    "A": {"hand": ["hSD01-017", "hSD01-003"], "deck": ["hSD01-012", 8]},
    "B": {"back": ["blank"]},
    "do": [{"support": "hSD01-017"}, {"go_to": "main"}],
}
TWO_BLOCKERS = {
    "game": "magic",
    "battlefield": [
        creature("Ogre", 3, 9),
        *(creature(name, 0, 2, controller="B") for name in ("Left", "Right")),
    ],
    "do": [{"attack": ["Ogre"]}, {"block": {"Left": "Ogre", "Right": "Ogre"}}, {"go_to": "second_main"}],
}


@pytest.mark.parametrize(
    ("situation", "label", "key", "value"),
    [
        (AFTER_A_SHUFFLE, "B.back1", "cheer", ["blank"]),  # the second holomem gets the cheer
        ({"game": "magic", "do": [{"cast": SPARK}]}, "A", "life", 18),  # the caster is the second target
        (TWO_BLOCKERS, "Right", "zone", "graveyard"),  # the second blocker is assigned its damage first
    ],
)
def test_a_format_1_choice_still_answers_its_own_decision(ask, situation, label, key, value):
    opened = ask("study", link=packed(json.dumps({"situation": situation, "choices": [1]}).encode()))
    assert opened["outcome"]["state"][label][key] == value
    assert ask("study", link=opened["link"])["outcome"] == opened["outcome"]


@given(
    st.dictionaries(st.text(max_size=5), json_values, max_size=4), st.lists(st.none() | st.integers(0, 99))
)
def test_a_link_holds_all_that_was_put_in(situation, choices):
    assert read_link(write_link(Shared(situation, choices))) == (situation, choices)


def test_punctuation_after_a_link_is_ignored():
    assert read_link(f"{FORMAT_1}。") == read_link(f" {FORMAT_1}).") == read_link(FORMAT_1)


def test_a_link_that_is_cut_short_anywhere_says_so():
    for length in range(len(FORMAT_1)):
        with pytest.raises(InputError, match="damaged or cut short"):
            read_link(FORMAT_1[:length])


def test_a_newer_format_asks_for_an_update():
    with pytest.raises(InputError, match="Update cardjudge"):
        read_link("3" + FORMAT_1[1:])


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b" " * 20_000_000, "over the limit"), (b"[" * 100_000, "damaged"), (b"[" * 99 + b"]" * 99, "nested")],
    ids=["large", "unclosed", "deep"],
)
def test_what_a_link_unpacks_to_is_bounded(data, cause):
    with pytest.raises(InputError, match=cause):
        read_link(packed(data))


@given(st.integers(0, len(FORMAT_1) - 1), st.characters())
def test_a_mistyped_link_is_refused_or_means_the_same(at, letter):
    with contextlib.suppress(InputError):
        assert read_link(FORMAT_1[:at] + letter + FORMAT_1[at + 1 :]) == read_link(FORMAT_1)


@given(
    st.text()
    | st.binary().map(packed)
    | st.builds(Shared, json_values, json_values).map(write_link)
    | st.builds(
        Shared,
        st.fixed_dictionaries({"game": st.sampled_from(["magic", "hololive"]), "A": json_values}),
        st.just([]),
    ).map(write_link)
)
def test_no_link_crashes(ask, link):
    assert ask("study", link=link, status=(200, 422)).keys() & {"error", "outcome"}
