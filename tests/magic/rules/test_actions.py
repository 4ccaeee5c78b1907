"""Casting, activating, state-based actions, the turn and combat."""

import pytest

import cardjudge
from cardjudge.intake.errors import InputError
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.built_in import BUILT_IN
from cardjudge.magic.model.objects import Obj
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.zones import move
from tests.magic.rules.boards import BEAR, GIANT, after, invented, refused, ruled, situation, size, the

ATTACK, PASS = {"attack": ["bear"]}, {"go_to": "second_main"}


@pytest.mark.parametrize(
    ("rule", "board", "actions"),
    [
        ("115.1", ["Forest"], [{"cast": "Giant Growth", "target": "Forest"}]),
        ("601.2c", [], [{"cast": "Giant Growth"}]),
        ("601.2c", [BEAR, GIANT], [{"cast": "Giant Growth", "target": ["bear", "giant"]}]),
        (
            "702.18a",
            [BEAR, {"card": "Lightning Greaves", "attached_to": "bear"}],
            [{"cast": "Shock", "target": "bear"}],
        ),
        ("702.11b", [BEAR], [{"cast": "Water Wings"}, {"cast": "Shock", "player": "B", "target": "bear"}]),
        ("702.16b", [the("Emrakul, the Aeons Torn", "big")], [{"cast": "Shock", "target": "big"}]),
        ("602.2", ["Humility", "Tireless Tribe"], [{"activate": "Tireless Tribe"}]),
        ("118.3", ["Tireless Tribe"], [{"activate": "Tireless Tribe", "times": 8}]),
        ("302.6", ["Honor of the Pure"], [{"cast": "Balduvian Shaman", "as": "it"}, {"activate": "it"}]),
        ("302.6", [], [{"cast": "Grizzly Bears", "as": "bear"}, ATTACK]),
        ("508.1c", [BEAR, {"card": "Pacifism", "attached_to": "bear"}], [ATTACK]),
        ("702.9b", [BEAR, GIANT, "Levitation"], [ATTACK, {"block": {"giant": "bear"}}]),
        ("702.37c", [], [{"cast": "Grizzly Bears", "face_down": True}]),
        ("702.37e", ["Humility", the("Exalted Angel", "it", face_down=True)], [{"turn_face_up": "it"}]),
        ("702.47a", [BEAR], [{"cast": "Shock", "splice": ["Kodama's Might"]}]),
        ("301.5", ["Bonesplitter", "Forest"], [{"attach": "Bonesplitter", "to": "Forest"}]),
    ],
)
def test_an_illegal_action_cites_its_rule(rule, board, actions):
    assert refused(board, *actions) == rule


def test_a_stolen_creature_goes_back_at_the_end_of_the_turn():
    steal = {"cast": "Act of Treason", "target": "giant"}
    assert after([GIANT], steal, {"attack": ["giant"]}, PASS)["B"]["life"] == 17
    assert after([GIANT], steal, {"go_to": "main"})["giant"]["controller"] == "B"


def test_damage_and_a_bonus_end_together():
    state = after([BEAR], {"cast": "Giant Growth"}, {"damage": 4, "to": "bear"}, {"go_to": "main"})
    assert (state["bear"]["zone"], state["bear"]["damage"], len(state["B"]["hand"])) == ("battlefield", 0, 8)


def test_trample_carries_the_excess_past_a_blocker():
    state = after([BEAR, GIANT], {"cast": "Overrun"}, ATTACK, {"block": {"giant": "bear"}}, PASS)
    assert (state["B"]["life"], state["giant"]["zone"], state["bear"]["damage"]) == (18, "graveyard", 3)


def test_first_strike_with_deathtouch_kills_before_taking_damage():
    bear = the("Grizzly Bears", "bear", counters={"first strike": 1, "deathtouch": 1, "lifelink": 1})
    state = after([bear, GIANT], ATTACK, {"block": {"giant": "bear"}}, PASS)
    assert (state["giant"]["zone"], state["bear"]["damage"], state["A"]["life"]) == ("graveyard", 0, 22)


def test_a_combat_damage_trigger_that_was_granted_resolves():
    state = after([the("Tempered Sliver", "bear")], ATTACK, PASS)
    assert state["bear"]["counters"] == {"+1/+1": 1}


def test_the_animated_land_returns_to_hand_though_its_aura_leaves_too():
    board = ["Forest", {"card": "Wind Zendikon", "attached_to": "Forest"}]
    assert after(board, {"cast": "Shock", "target": "Forest"})["Forest"]["zone"] == "hand"


def test_opposite_counters_cancel():
    state = after(
        [the("Grizzly Bears", "bear", counters={"+1/+1": 2})], {"counters": {"-1/-1": 1}, "to": "bear"}
    )
    assert (state["bear"]["counters"], size(state["bear"])) == ({"+1/+1": 1}, (3, 3))


def test_the_legend_rule_is_its_controllers_choice():
    board = [the("Mistform Ultimus", "old"), the("Mistform Ultimus", "new")]
    outcomes = cardjudge.rule(situation(board), all_outcomes=True).to_json("en")["outcomes"]
    assert sorted(each["state"]["A"]["battlefield"] for each in outcomes) == [["new"], ["old"]]


def test_a_token_that_leaves_ceases_to_exist():
    state = after(
        [BEAR], {"cast": "Cackling Counterpart", "as": "twin"}, {"cast": "Unsummon", "target": "twin"}
    )
    assert (state["twin"]["zone"], len(state["A"]["hand"])) == (None, 7)


def test_a_player_at_no_life_loses():
    assert after([], {"cast": "Shock", "target": "B"}, B={"life": 2})["winner"] == "A"


@pytest.mark.parametrize(
    ("text", "actions", "reported"),
    [
        ("Wombats you admire are plaid.", [], True),
        ("{T}: Admire a wombat.", [], False),
        ("{T}: Admire a wombat.", [{"activate": "odd"}], True),
        ("Whenever this creature attacks, admire a wombat.", [{"cast": "Giant Growth"}], False),
        ("Whenever this creature attacks, admire a wombat.", [{"attack": ["odd"]}], True),
        ("Whenever a wombat is admired, admire it again.", [{"cast": "Giant Growth"}], True),
        (
            "Whenever this creature attacks, admire a wombat.",
            [{"cast": "Humble"}, {"attack": ["odd"]}],
            False,
        ),
    ],
)
def test_unread_text_is_reported_only_if_it_could_matter(text, actions, reported):
    assert bool(ruled([invented("odd", text)], *actions)["unread"]) is reported


def test_an_unread_ability_is_counted_and_copied():
    state = after([invented("odd", "{T}: Admire a wombat.")], {"cast": "Clone", "as": "clone"})
    assert len(state["clone"]["abilities"]) == 1


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("battlefield:\n  - Grizly Bears", 3, "Grizzly Bears"),
        ("battlefield:\n  - Forest\n  - Shock", 4, "110.4"),
        ("battlefield:\n  - {card: Forest, transformed: true}", 3, "701.27c"),
        ("battlefield:\n  - {card: Forest, as: x}\n  - {card: Island, as: x}", 4, "already in use"),
        ("battlefield:\n  - {card: Xenograft, pick: [Zombei]}", 3, "Zombie"),
        ("battlefield: [{card: Forest, as: wood}]\ndo:\n  - {tap: wod}", 4, "wood"),
        ("do:\n  - {cats: Shock}", 3, "cast"),
    ],
)
def test_bad_input_names_its_line_and_cause(lines, line, cause):
    with pytest.raises(InputError) as error:
        cardjudge.rule(f"game: magic\n{lines}\n")
    assert error.value.line == line
    assert cause in str(error.value)


@pytest.mark.parametrize("targets", [["B", "bear"], ["bear", "B"]])
def test_targets_of_different_kinds_may_be_listed_in_either_order(targets):
    gift = invented("gift", "{0}: Target player gains control of target creature.", "Artifact")
    assert after([BEAR, gift], {"activate": "gift", "target": targets})["bear"]["controller"] == "B"


def test_the_first_target_is_the_one_that_the_text_names_first():
    goad = invented("goad", "{0}: Target creature deals 1 damage to another target creature.", "Artifact")
    state = after([BEAR, GIANT, goad], {"activate": "goad", "target": ["bear", "giant"]})
    assert (state["bear"]["damage"], state["giant"]["damage"]) == (0, 1)


def test_a_label_may_be_a_small_a_or_b():
    state = after(
        [the("Grizzly Bears", "b")], {"cast": "Giant Growth", "target": "b"}, {"damage": 1, "to": "B"}
    )
    assert (size(state["b"]), state["B"]["life"]) == ((5, 5), 19)


@pytest.mark.parametrize(
    ("action", "reported"), [({"cast": "Giant Growth"}, False), ({"remove": "odd"}, True)]
)
def test_an_unread_replacement_is_reported_when_its_event_happens(action, reported):
    odd = invented("odd", "If this creature would die, admire a wombat instead.")
    assert bool(ruled([odd], action)["unread"]) is reported


def test_an_open_x_says_which_values_are_left_out():
    question = situation([], {"cast": invented_spell("{X}", "You gain X life.")})
    ruling = cardjudge.rule(question, all_outcomes=True).to_json("en")
    assert sorted(each["state"]["A"]["life"] for each in ruling["outcomes"]) == [*range(20, 41)]
    assert ruling["complete"] is False
    assert "X above 20" in ruling["unexplored"][0]["text"]


def invented_spell(cost, text):
    return {"name": "Charm", "type_line": "Sorcery", "mana_cost": cost, "oracle_text": text}


def test_dredge_is_reported_only_once_its_owner_draws():
    side = {"graveyard": [{"name": "Mould", "type_line": "Sorcery", "oracle_text": "Dredge 2"}]}
    assert ruled([], {"go_to": "main"}, A=side)["unread"] == []
    assert len(ruled([], {"go_to": "main"}, B=side)["unread"]) == 1


def test_a_permanent_that_has_left_is_remembered_with_its_equipment():
    game = MagicGame()
    bear = game.add(Obj(0, BUILT_IN["Grizzly Bears"], v.Zone.BATTLEFIELD, 0, 0)).id
    axe = game.add(Obj(0, BUILT_IN["Bonesplitter"], v.Zone.BATTLEFIELD, 0, 0, attached_to=bear)).id
    context = game.own_context(bear)
    list(move(game, [bear], v.Zone.GRAVEYARD))
    game.update(axe, attached_to=None)
    assert game.scope(context).fits(v.Has(v.Status.EQUIPPED), bear)
    assert not game.scope(context).fits(v.Has(v.Status.ENCHANTED), bear)
    assert game.scope(context).refs(v.Each(v.AttachedTo())) == [axe]
