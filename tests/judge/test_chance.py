"""Shuffles, random picks and coins branch, unless the situation has a seed."""

from itertools import combinations

import pytest

import cardjudge

LANDS = ["Forest", "Island", "Mountain", "Swamp"]


def spell(text, name="Trial", kind="Sorcery"):
    return {"name": name, "type_line": kind, "oracle_text": text}


def magic(*texts, **board):
    return {"game": "magic", **board, "do": [{"cast": spell(text)} for text in texts]}


def hands(situation, player="A", zone="hand"):
    ruling = cardjudge.rule(situation, all_outcomes=True)
    assert ruling.complete and not ruling.unread
    assert not any(each.illegal for each in ruling.outcomes)
    return sorted({tuple(sorted(each.state[player][zone])) for each in ruling.outcomes})


def mane_chan(deck, *later, **more):
    """The hand goes into the deck, which is shuffled, and five cards are drawn."""
    side = {"hand": ["hSD01-017", "hSD01-003"], "deck": deck, "back": ["blank"]}
    return {"game": "hololive", "A": side, "do": [{"support": "hSD01-017", **more}, *later]}


def test_any_set_of_a_shuffled_deck_can_be_drawn():
    cards = [f"hSD01-00{number}" for number in range(3, 10)]
    assert hands(mane_chan(cards[1:])) == list(combinations(cards, 5))


def test_copies_are_not_told_apart():
    ruling = cardjudge.rule(mane_chan([900]), all_outcomes=True)
    assert (ruling.complete, len(ruling.outcomes)) == (True, 2)


def test_the_order_of_what_is_left_is_open_too():
    situation = mane_chan(["hSD01-004", 5], {"go_to": "main"}, {"go_to": "main"}, pick=["blank"] * 5)
    assert hands(situation) == [(*["blank"] * 5, card) for card in ("hSD01-003", "hSD01-004")]


def test_a_card_that_goes_to_holo_power_is_any_of_the_shuffled():
    deck = [{"card": "hSD01-004", "as": "marked"}, 5]
    situation = mane_chan(deck, {"collab": "A.back1"}, pick=["blank"] * 5)
    outcomes = cardjudge.rule(situation, all_outcomes=True).outcomes
    assert {each.state["marked"]["zone"] for each in outcomes} == {"deck", "holo_power"}


def test_one_line_shows_the_draw_as_an_assumption():
    steps = cardjudge.rule(mane_chan(["hSD01-004", 8])).to_json()["outcomes"][0]["steps"]
    assert any(step.get("assumed") and step["rule"] == "5.6.1" for step in steps)


@pytest.mark.parametrize(
    "situation",
    [
        mane_chan(["hSD01-004", "hSD01-005", 6]),
        magic("Shuffle your library. Draw two cards.", A={"hand": 0, "library": LANDS}),
        magic("Discard two cards at random.", A={"hand": LANDS}),
        magic("Flip a coin. If you win the flip, draw a card.", A={"hand": 0, "library": LANDS}),
    ],
)
def test_a_seed_gives_one_of_the_outcomes(situation):
    seeded = [hands({**situation, "turn": {"seed": seed}}) for seed in range(12)]
    assert {len(each) for each in seeded} == {1}
    found = {each[0] for each in seeded}
    assert len(found) > 1 and found <= set(hands(situation))


@pytest.mark.parametrize(
    ("text", "pile", "zone"),
    [
        ("Shuffle your library. Draw two cards.", "library", "hand"),
        ("Shuffle your library. Draw a card. Draw a card.", "library", "hand"),
        ("Shuffle your library. Mill two cards.", "library", "graveyard"),
        ("Shuffle your library. Exile the top two cards of your library.", "library", "exile"),
        ("Discard two cards at random.", "hand", "hand"),
    ],
)
def test_any_two_of_four(text, pile, zone):
    found = hands(magic(text, A={"hand": 0, pile: LANDS}), zone=zone)
    assert [tuple(card for card in each if card != "Trial") for each in found] == list(combinations(LANDS, 2))


def test_a_card_put_on_a_shuffled_library_is_the_next_drawn():
    tutor = "Search your library for a card, then shuffle and put that card on top."
    situation = magic(tutor, "Draw two cards.", A={"hand": 0, "library": LANDS})
    situation["do"][0]["pick"] = ["Forest"]
    assert hands(situation) == [("Forest", other) for other in LANDS[1:]]


def test_an_ability_that_watches_the_top_card_sees_each():
    text = "As long as the top card of your library is a creature card, creatures you control get +1/+1."
    board = ["Grizzly Bears", spell(text, "Lookout", "Enchantment")]
    situation = magic("Shuffle your library.", A={"library": ["Serra Angel", 30]}, battlefield=board)
    outcomes = cardjudge.rule(situation, all_outcomes=True).outcomes
    assert {each.state["Grizzly Bears"]["power"] for each in outcomes} == {2, 3}


def test_pick_names_what_chance_takes():
    situation = magic("Discard two cards at random.", A={"hand": LANDS})
    situation["do"][0]["pick"] = ["Swamp", "Forest"]
    assert hands(situation) == [("Island", "Mountain")]
