"""Turns of phrase that are easy to read almost right, each played out on invented cards."""

import pytest

from cardjudge.magic.reader import read_card
from cardjudge.magic.reader.coverage import is_read_in_full
from tests.magic.rules.boards import BEAR, GIANT, after, invented, refused, ruled, size, the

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


def test_that_attacked_this_turn_is_asked_of_each_creature():
    text = "{1}: Destroy each creature that didn't attack this turn."
    state = after([BEAR, invented("idle", ""), tool(text)], {"attack": ["bear"]}, use("tool"))
    assert (state["bear"]["zone"], state["idle"]["zone"]) == ("battlefield", "graveyard")


def test_an_aura_stays_despite_only_the_protection_that_it_gives():
    """702.16n"""
    text = "Enchant Bear\nEnchanted creature has protection from Auras. This effect doesn't remove this Aura."
    aura = invented("aura", text, "Enchantment — Aura", attached_to="bear")
    other = tool("{1}: Target Bear gains protection from Auras until end of turn.")
    assert after([BEAR, aura, other])["aura"]["zone"] == "battlefield"
    assert after([BEAR, aura, other], use("tool", target="bear"))["aura"]["zone"] == "graveyard"


def test_then_is_free_of_the_condition_before_it():
    text = "{1}: Untap target Bear if its power is 9. Then it gains reach until end of turn."
    assert after([BEAR, tool(text)], use("tool", target="bear"))["bear"]["keywords"] == ["reach"]


def test_two_cases_stand_side_by_side():
    text = (
        "{1}: Untap target permanent. If it's an Elf, tap it and draw a card. If it's a Bear, it gains reach."
    )
    assert after([BEAR, tool(text)], use("tool", target="bear"))["bear"]["keywords"] == ["reach"]


def test_what_returns_later_is_exiled_now_and_changed_then():
    text = (
        "{1}: Exile target Bear and return it to the battlefield "
        "at the beginning of the next end step. It gains reach."
    )
    assert after([BEAR, tool(text)], use("tool", target="bear"))["bear"]["zone"] == "exile"
    assert after([BEAR, tool(text)], use("tool", target="bear"), END)["bear"]["keywords"] == ["reach"]


def test_nothing_becomes_a_copy_of_itself():
    text = "{1}: Choose a Bear you control. Target Elf becomes a copy of that creature."
    assert (
        after([BEAR, invented("elf", ""), tool(text)], use("tool", target="elf"))["elf"]["name"]
        == BEAR["card"]
    )


def test_a_copy_of_a_creature_that_has_left_is_of_what_it_last_was():
    """608.2h"""
    text = "{1}: Exile target Bear. Create a token that's a copy of that creature."
    board = [BEAR, the("Clone", "clone", copy_of="bear"), tool(text)]
    assert after(board, use("tool", target="clone", **{"as": "new"}))["new"]["name"] == BEAR["card"]


def test_those_tokens_are_not_what_they_copy():
    text = (
        "{1}: Choose any number of target Bears. For each of them, create a token that's a copy of that "
        "creature. Destroy those tokens at the beginning of the next end step."
    )
    state = after([BEAR, tool(text)], use("tool", target="bear"), END)
    assert sorted(state["A"]["battlefield"]) == ["bear", "tool"]


def test_losing_all_other_abilities_spares_those_just_given():
    text = "{1}: Target Elf gains reach and it loses all other abilities."
    assert after([invented("elf", "Menace"), tool(text)], use("tool", target="elf"))["elf"]["keywords"] == [
        "reach"
    ]


def test_that_players_library_is_theirs():
    text = (
        "Whenever this creature deals damage to a player, "
        "search that player's library for a card and exile it."
    )
    state = after([invented("thief", text)], {"attack": ["thief"]}, END)
    assert (state["A"]["library"], state["B"]["library"]) == (40, 39)


def test_a_pronoun_with_its_own_noun_is_free_of_the_condition_before_it():
    text = "{1}: If you control an Otter, untap target Bear. Search your library for a card and exile it."
    assert after([BEAR, tool(text)], use("tool", target="bear"))["A"]["library"] == 39


def test_a_bonus_given_instead_lasts_as_long_as_the_one_it_replaces():
    text = "{1}: Target Bear gets +1/+1 until end of turn. It gets +7/+7 instead if you control a Bear."
    board, pump = [BEAR, tool(text)], use("tool", target="bear")
    assert size(after(board, pump)["bear"]) == (9, 9)
    assert size(after(board, pump, {"go_to": "main"})["bear"]) == (2, 2)


def test_a_state_trigger_stops_once_its_intervening_if_fails():
    """603.4, 603.8"""
    text = "When you have 30 or less life, if this permanent is an artifact, it becomes a 3/5 Otter creature."
    assert after([tool(text)], END)["tool"]["types"] == ["Creature"]


def test_other_creatures_on_an_aura_are_those_it_does_not_enchant():
    aura = invented(
        "aura", "Enchant Bear\nOther creatures get -1/-0.", "Enchantment — Aura", attached_to="bear"
    )
    state = after([BEAR, invented("elf", ""), aura])
    assert (state["bear"]["power"], state["elf"]["power"]) == (2, 1)


def test_a_declined_search_shuffles_nothing():
    text = (
        "{1}: You may search your library and/or graveyard for a Bear card and exile it. "
        "If you search your library this way, shuffle.\n{2}: Exile the top card of your library."
    )
    library = {"library": [the("Hill Giant", "top"), 40]}
    state = after([tool(text)], use("tool", ability=1, decline=["Tool"]), use("tool", ability=2), A=library)
    assert state["top"]["zone"] == "exile"


def test_partner_with_fetches_the_partner():
    """702.124j"""
    copy = tool("{1}: Create a token that's a copy of target Elf.")
    board = [invented("elf", "Partner with Grizzly Bears"), copy]
    action = use("tool", target="elf", use=["Elf"], pick=["A", "bear"])
    assert after(board, action, A={"library": [BEAR, 9]})["bear"]["zone"] == "hand"


def test_you_attack_a_player_once_with_any_number_of_creatures():
    board = [BEAR, invented("elf", ""), tool("Whenever you attack a player, you gain 7 life.")]
    assert after(board, {"attack": ["bear", "elf"]})["A"]["life"] == 27


def test_lesser_power_is_measured_against_what_died():
    text = "Whenever another creature dies, destroy each creature with lesser power."
    board = [BEAR, the("Hill Giant", "giant"), invented("judge", text, power=0)]
    assert after(board, {"remove": "giant"})["bear"]["zone"] == "graveyard"


def test_each_other_card_leaves_out_the_one_just_exiled():
    text = (
        "Whenever a creature dies, exile that card. "
        "Put each other card exiled with this artifact into its owner's hand."
    )
    state = after([BEAR, invented("elf", ""), tool(text)], {"remove": "bear"}, {"remove": "elf"})
    assert (state["bear"]["zone"], state["elf"]["zone"]) == ("hand", "exile")


def test_a_creature_is_not_made_to_block_itself():
    text = "Whenever this creature attacks, target creature blocks it this turn if able."
    board = [invented("elf", text), BEAR, GIANT]
    attack = {"attack": ["elf", "bear"], "pick": ["giant"]}
    assert refused(board, attack, {"block": {"giant": "bear"}}) == "509.1c"
    assert after(board, attack, {"block": {"giant": "elf"}}, END)["elf"]["zone"] == "graveyard"


def test_what_returns_with_an_ability_and_loses_all_others_keeps_that_one():
    text = (
        "When this creature dies, return this card to the battlefield. It's an artifact with reach. "
        "This permanent loses all other abilities."
    )
    assert after([invented("elf", text)], {"remove": "elf"})["elf"]["keywords"] == ["reach"]


def test_if_you_cast_it_asks_about_what_entered():
    board = [tool("Whenever a Bear enters, if you cast it, you gain 7 life.")]
    assert after(board, {"cast": "Grizzly Bears"})["A"]["life"] == 27
    assert after(board, {"enter": "Grizzly Bears"})["A"]["life"] == 20


def test_a_text_change_reaches_the_landwalk_that_is_ignored():
    """612.2"""
    text = "Creatures with islandwalk can be blocked as though they didn't have islandwalk."
    board = [tool(text), invented("elf", "Islandwalk"), GIANT, {"card": "Island", "controller": "B"}]
    combat = ({"attack": ["elf"]}, {"block": {"giant": "elf"}})
    hack = {"cast": "Magical Hack", "target": "tool", "pick": ["Island", "Swamp"]}
    assert after(board, *combat, END)["elf"]["zone"] == "graveyard"
    assert refused(board, hack, *combat).startswith("702.14")


def test_each_other_target_is_a_target_of_its_own():
    """115.3"""
    text = (
        "{1}: Until end of turn, target Bear gets +1/+0, up to one other target creature gets +2/+0, "
        "and up to one other target creature gets +4/+0."
    )
    state = after(
        [BEAR, GIANT, invented("elf", ""), tool(text)], use("tool", target=["bear", "giant", "elf"])
    )
    assert [state[label]["power"] for label in ("bear", "giant", "elf")] == [3, 5, 6]


def test_protection_from_instant_spells_does_not_stop_an_instant_cards_ability():
    """702.16b"""
    elf = invented("elf", "Protection from instant spells")
    card = invented("card", "{1}, Discard this card: Tap target Elf.", "Instant")
    assert refused([elf], {"cast": "Giant Growth", "target": "elf"}) == "702.16b"
    assert after([elf], use("card", target="elf"), A={"hand": [card]})["elf"]["tapped"]


def test_an_unread_trigger_does_not_hide_another_on_the_same_line():
    text = "When this creature enters, whistle. Whenever you cast a spell, this creature gets +1/+1."
    assert ruled([invented("elf", text)], {"cast": "Grizzly Bears"})["unread"]


def test_if_it_was_asks_about_the_permanent_that_has_gone():
    """608.2h"""
    text = "{1}: Exile target Bear. If it was tapped, you gain 7 life."
    for tapped, life in ((True, 27), (False, 20)):
        assert (
            after([{**BEAR, "tapped": tapped}, tool(text)], use("tool", target="bear"))["A"]["life"] == life
        )


def test_losing_all_other_abilities_by_name_spares_those_it_returns_with():
    text = (
        "When Mira dies, return it to the battlefield. It's a Bear creature with reach. "
        "Mira loses all other abilities."
    )
    assert after([invented("mira", f"Trample\n{text}")], {"remove": "mira"})["mira"]["keywords"] == ["reach"]


@pytest.mark.parametrize(
    ("rest", "x", "life"),
    [
        ("It's an Otter in addition to its other types.", 0, 27),
        ("It becomes an Otter in addition to its other types.", 0, 20),
        ("Put a reach counter on it. It's an Otter in addition to its other types.", 0, 27),
        ("If X is 2 or more, it's an Otter in addition to its other types.", 2, 27),
    ],
)
def test_what_it_is_applies_as_it_enters_and_what_it_becomes_afterwards(rest, x, life):
    """611.2e"""
    raiser = tool(f"{{X}}: Return target Bear card from your graveyard to the battlefield. {rest}")
    board = [raiser, tool("Whenever an Otter enters, you gain 7 life.", "watcher")]
    state = after(board, use("tool", target="bear", x=x), A={"graveyard": [BEAR]})
    assert (state["bear"]["subtypes"], state["A"]["life"]) == (["Bear", "Otter"], life)


def test_choosing_none_of_up_to_one_is_not_doing_it():
    text = "{1}: Exile up to one target Bear. If you do, you gain 7 life."
    assert after([tool(text)], use("tool"))["A"]["life"] == 20
    assert after([BEAR, tool(text)], use("tool", target="bear"))["A"]["life"] == 27


def test_declining_to_pay_any_amount_pays_nothing():
    text = "Whenever a Bear enters, you may pay any amount of {E}. You gain that much life."
    assert after([tool(text)], {"enter": "Grizzly Bears", "decline": ["tool"]})["A"]["life"] == 20


def test_the_values_listed_for_a_face_down_permanent_are_copiable_and_end_when_it_is_turned_up():
    """708.2, 708.8"""
    board = [
        invented("elf", "Morph {1}"),
        tool("{1}: Turn target Elf face down. It's a 4/5 Otter artifact creature."),
    ]
    hide = use("tool", target="elf")
    copy = after(board, hide, {"cast": "Clone", "as": "copy", "pick": ["elf"]})["copy"]
    assert (size(copy), copy["subtypes"]) == ((4, 5), ["Otter"])
    assert size(after(board, hide, {"turn_face_up": "elf"})["elf"]) == (2, 2)


def test_the_values_listed_for_one_that_enters_face_down_are_copiable():
    """708.2"""
    text = "{1}: Return target Bear card from a graveyard to the battlefield face down. It's a 4/5 creature."
    clone = {"cast": "Clone", "as": "copy", "pick": ["bear"]}
    state = after([tool(text)], use("tool", target="bear"), clone, A={"graveyard": [BEAR]})
    assert size(state["bear"]) == size(state["copy"]) == (4, 5)


def test_the_card_that_is_drawn_and_revealed_is_that_card():
    text = "Whenever a Bear enters, draw a card and reveal it. You gain life equal to that card's mana value."
    assert after([tool(text)], {"enter": "Grizzly Bears"}, A={"library": ["Hill Giant"]})["A"]["life"] == 24


def test_those_exiled_this_way_count_as_they_were_on_the_battlefield():
    board = [tool("{1}: Exile all Otters. You gain 1 life for each Otter exiled this way."), BEAR]
    otters = tool("All Bears are Otters.", "otters")
    assert after([*board, otters], use("tool"))["A"]["life"] == 21


def test_what_has_died_is_known_to_have_been_equipped():
    """608.2h"""
    watcher = tool("Whenever a Bear dies, if it was equipped, you gain 7 life.")
    axe = invented("axe", "", "Artifact — Equipment", attached_to="bear")
    assert after([BEAR, watcher, axe], {"remove": "bear"})["A"]["life"] == 27
    assert after([BEAR, watcher], {"remove": "bear"})["A"]["life"] == 20


def test_a_name_keeps_its_plural_apostrophe():
    text = "{1}: Create a 1/1 red Imp creature token named Otters' Friend."
    assert after([tool(text)], use("tool", **{"as": "imp"}))["imp"]["name"] == "Otters' Friend"


@pytest.mark.parametrize(
    "effect",
    [
        "For each Bear, create a token that's a copy of it.",
        "For each Bear, create a 1/1 red Imp creature token.",
        "For each card in your graveyard, create a 1/1 red Imp creature token.",
    ],
)
def test_tokens_made_for_each_thing_enter_together(effect):
    """608.2f"""
    watcher = tool("Whenever one or more tokens enter, you gain 7 life.", "watcher")
    board = [BEAR, the("Grizzly Bears", "other"), watcher, tool(f"{{1}}: {effect}")]
    state = after(board, use("tool"), A={"graveyard": 2})["A"]
    assert (state["life"], len(state["battlefield"])) == (27, 6)


@pytest.mark.parametrize(
    "text",
    [
        "{T}, Exert this creature: You gain 1 life.",  # 701.43a
        "{T}: This creature doesn't untap during your next untap step.",
    ],
)
def test_a_borrowed_creature_that_is_to_miss_your_untap_step_untaps_for_its_owner(text):
    borrow = tool("{1}: Until end of turn, gain control of target Elf and it gains haste.")
    next_turn = {"go_to": "main"}
    theirs = [invented("elf", text, controller="B"), borrow]
    assert not after(theirs, use("tool", target="elf"), use("elf"), next_turn)["elf"]["tapped"]
    assert after([invented("elf", text)], use("elf"), next_turn, next_turn)["elf"]["tapped"]


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a Bear dies, return that card to the battlefield if it's a Bear card.",
        "Tap a Bear you control: Untap target Bear other than the creature tapped this way.",
        "{1}: Create a 1/1 red Imp creature token. When it leaves the battlefield, it deals 2 damage to you.",
        "{1}: This artifact deals 1 damage to target Bear and 2 damage to target Elf. "
        "If a creature dealt damage this way would die this turn, exile it instead.",
        "Sacrifice this artifact: Destroy an Aura that was attached to this artifact.",
        "{1}: For each card in your hand, exile up to one target Bear.",
        "{1}: Destroy all Bears. For each Bear destroyed this way, its controller draws a card.",
        "{1}: Exile all Bears. You gain 1 life for each Elf exiled this way.",
        "{1}: Put target Bear card from a graveyard onto the battlefield. If it's a creature, it's an Otter.",
        "{1}: Destroy target Bear. Create a red Imp creature token. "
        "Its power is equal to that creature's power "
        "and its toughness is equal to that creature's toughness.",
    ],
)
def test_a_wording_that_the_words_cannot_say_exactly_is_left_unread(text):
    assert not is_read_in_full(read_card({"name": "Trial", "type_line": "Artifact", "oracle_text": text}))
