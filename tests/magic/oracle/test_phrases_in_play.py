"""Less common phrases and keywords, each played out on invented cards."""

import pytest

from tests.magic.rules.boards import BEAR, GIANT, after, invented, refused, size

END, NEXT_TURN = {"go_to": "end"}, {"go_to": "main"}
USE = {"activate": "tool"}


def tool(text):
    return invented("tool", text, "Artifact")


BRINGER = tool("{1}: Put a creature card from exile onto the battlefield.")


@pytest.mark.parametrize(("times", "zone"), [(2, "battlefield"), (3, "graveyard")])
def test_activations_are_counted(times, zone):
    text = "{1}: If this ability has been activated three or more times this turn, sacrifice this artifact."
    assert after([tool(text)], {**USE, "times": times})["tool"]["zone"] == zone


@pytest.mark.parametrize(("life", "controller"), [(21, "B"), (20, "A"), (19, "A")])
def test_the_player_who_leads_gains_control(life, controller):
    text = (
        "At the beginning of your end step, if a player has more life than each other player, "
        "the player with the most life gains control of this artifact."
    )
    assert after([tool(text)], END, B={"life": life})["tool"]["controller"] == controller


def test_two_players_swap_all_their_creatures():
    text = (
        "{1}: You and target opponent each gain control of all creatures the other controls "
        "until end of turn. Those creatures gain reach until end of turn."
    )
    state = after([BEAR, GIANT, tool(text)], USE)
    assert [(state[each]["controller"], state[each]["keywords"]) for each in ("bear", "giant")] == [
        ("B", ["reach"]),
        ("A", ["reach"]),
    ]


def test_only_the_first_combat_phase_brings_another():
    text = (
        "Whenever this creature attacks, if it's the first combat phase of the turn, untap it "
        "and you gain 7 life. After this phase, there is an additional combat phase."
    )
    attack = {"attack": ["elf"]}
    state = after([invented("elf", text)], attack, attack, END)
    assert (state["A"]["life"], state["B"]["life"]) == (27, 16)


def test_an_adjective_is_not_shared_with_a_narrower_kind():
    board = [tool("{1}: Tap target tapped creature or artifact creature."), BEAR]
    robot = invented("robot", "", "Artifact Creature — Robot")
    assert after([*board, robot], {**USE, "target": "robot"})["robot"]["tapped"]
    assert refused([*board, robot], {**USE, "target": "bear"}) == "115.1"


@pytest.mark.parametrize(("power", "toughness", "life"), [(1, 5, 24), (5, 2, 23)])
def test_a_difference_is_never_negative(power, toughness, life):
    text = "{1}: Untap target Elf. You gain life equal to the difference between its power and toughness."
    elf = invented("elf", "", power=power, toughness=toughness)
    assert after([tool(text), elf], {**USE, "target": "elf"})["A"]["life"] == life


@pytest.mark.parametrize(("power", "life"), [(2, 20), (3, 27), (4, 27)])
def test_a_tie_for_the_greatest_counts(power, life):
    text = (
        "{1}: You gain 7 life if you control the creature with the greatest power "
        "or tied for the greatest power."
    )
    assert after([tool(text), GIANT, invented("elf", "", power=power)], USE)["A"]["life"] == life


def test_a_token_calls_itself_by_its_name():
    text = (
        '{1}: Create a 1/1 red Imp creature token named Odd Imp. It has "When Odd Imp dies, you gain 7 life."'
    )
    assert after([tool(text)], {**USE, "as": "imp"}, {"remove": "imp"})["A"]["life"] == 27


def test_champion_keeps_another_away_while_it_stays():
    """702.72a"""
    exile = {"exile": [invented("elf", "Champion a Bear")]}
    enter = {**USE, "use": ["elf"]}
    assert after([BRINGER], USE, A=exile)["elf"]["zone"] == "graveyard"
    assert after([BRINGER, BEAR], enter, A=exile)["bear"]["zone"] == "exile"
    assert after([BRINGER, BEAR], enter, {"remove": "elf"}, A=exile)["bear"]["zone"] == "battlefield"


def test_amplify_counts_the_cards_that_share_a_type():
    """702.38a"""
    piles = {"exile": [invented("cub", "Amplify 2", "Creature — Bear")], "hand": [BEAR, "Hill Giant"]}
    assert size(after([BRINGER], {**USE, "pick": ["bear"]}, A=piles)["cub"]) == (4, 4)


@pytest.mark.parametrize(("answer", "zone"), [("use", "hand"), ("decline", "exile")])
def test_recover_returns_the_card_or_exiles_it(answer, zone):
    """702.59a"""
    graveyard = {"graveyard": [invented("card", "Recover {1}", "Instant")]}
    assert after([BEAR], {"remove": "bear", answer: ["card"]}, A=graveyard)["card"]["zone"] == zone
