"""Turns of phrase that are easy to read almost right, each played out on invented cards."""

from tests.magic.engine.boards import BEAR, after, invented, size, the

END = {"go_to": "end"}
STEAL = {"cast": "Control Magic", "player": "B", "target": "bear"}


def use(label, **rest):
    return {"activate": label, **rest}


def tool(text, label="tool"):
    return invented(label, text, "Artifact")


def test_you_cannot_sacrifice_what_you_no_longer_control():
    """701.21a"""
    text = "{1}: Untap target Bear. Sacrifice that creature at the beginning of the next end step."
    assert after([BEAR, tool(text)], use("tool", target="bear"), END)["bear"]["zone"] == "graveyard"
    assert after([BEAR, tool(text)], use("tool", target="bear"), STEAL, END)["bear"]["zone"] == "battlefield"


def test_its_controller_sacrifices_it_whoever_that_is():
    text = "{1}: Untap target Bear. Its controller sacrifices it at the beginning of the next end step."
    assert after([BEAR, tool(text)], use("tool", target="bear"), STEAL, END)["bear"]["zone"] == "graveyard"


def test_a_negative_x_is_zero_but_doubling_keeps_the_sign():
    """107.1b"""
    weak = tool("Bears get -5/-0.", "weak")
    for text, expected in {
        "{1}: Target Bear gets +X/+0 until end of turn, where X is its power.": (-3, 2),
        "{1}: Target Bear gets -X/-X until end of turn, where X is its power.": (-3, 2),
        "{1}: Double the power of target Bear until end of turn.": (-6, 2),
    }.items():
        assert size(after([BEAR, weak, tool(text)], use("tool", target="bear"))["bear"]) == expected


def test_a_reflexive_trigger_whose_condition_fails_targets_nothing():
    """603.4, 603.12"""
    text = "{1}: Mill a card. When you do, if you control an Otter, untap target Elf."
    shy = invented("shy", "When this creature becomes the target of a spell or ability, sacrifice it.")
    otter = invented("otter", "", "Creature — Otter")
    assert after([shy, tool(text)], use("tool"))["shy"]["zone"] == "battlefield"
    assert after([shy, otter, tool(text)], use("tool"))["shy"]["zone"] == "graveyard"


def test_she_is_a_land_already_as_she_returns():
    """611.2e"""
    text = "When this creature dies, return this card to the battlefield tapped. She's a land."
    watcher = tool("Whenever an Elf enters, you gain 7 life.")
    state = after([invented("mira", text), watcher], {"remove": "mira"})
    assert (state["mira"]["types"], state["A"]["life"]) == (["Land"], 20)


def test_that_creature_is_only_the_one_that_otherwise_brought():
    text = (
        "{1}: Reveal the top card of your library. If it isn't a Bear card, exile it. "
        "Otherwise, put that card onto the battlefield. That creature gains reach."
    )
    for card, keywords in (("Hill Giant", []), ("Grizzly Bears", ["reach"])):
        state = after([tool(text)], use("tool"), A={"library": [the(card, "top")]})
        assert state["top"]["keywords"] == keywords
