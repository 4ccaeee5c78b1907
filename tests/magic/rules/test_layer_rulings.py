"""Rule 613, a ruling at a time."""

from tests.magic.rules.boards import BEAR, GIANT, after, ruled, size, the

URBORG = the("Urborg, Tomb of Yawgmoth", "urborg")


def on(card, host, **rest):
    return {"card": card, "attached_to": host, **rest}


def test_a_copy_takes_no_counters_and_no_other_effects():
    board = [the("Grizzly Bears", "bear", counters={"+1/+1": 2}), on("Flight", "bear")]
    clone = after(board, {"cast": "Clone", "as": "clone"})["clone"]
    assert (clone["name"], size(clone), clone["keywords"]) == ("Grizzly Bears", (2, 2), [])


def test_a_copy_of_an_animated_land_is_the_land():
    state = after(["Mutavault"], {"activate": "Mutavault"}, {"cast": "Clone", "as": "clone"})
    assert (state["clone"]["types"], state["clone"]["power"]) == (["Land"], None)


def test_a_copys_exception_is_copied_in_turn():
    state = after(
        [BEAR],
        {"cast": "Phyrexian Metamorph", "as": "first"},
        {"cast": "Clone", "as": "second", "pick": ["first"]},
    )
    assert state["second"]["types"] == ["Artifact", "Creature"]


def test_a_clone_cannot_copy_under_humility():
    clone = after(["Humility", BEAR], {"cast": "Clone", "as": "clone"})["clone"]
    assert (clone["name"], size(clone)) == ("Clone", (1, 1))


def test_a_face_down_permanent_stays_a_two_two_when_it_becomes_a_copy():
    board = [the("Exalted Angel", "angel", face_down=True), GIANT]
    assert size(after(board, {"cast": "Mirrorweave", "target": "giant"})["angel"]) == (2, 2)


def test_a_copy_of_dark_depths_has_no_counters_and_makes_its_token():
    board = [the("Dark Depths", "depths", counters={"ice": 10}), the("Thespian's Stage", "stage")]
    state = after(board, {"activate": "stage", "target": "depths", "pick": ["stage"]})
    assert size(state["Marit Lage"]) == (20, 20)


def test_a_card_mutated_underneath_gives_only_its_abilities():
    bear = after([BEAR], {"cast": "Vulpikeet", "mutate": "under", "target": "bear"})["bear"]
    assert (bear["name"], size(bear), "flying" in bear["keywords"]) == ("Grizzly Bears", (3, 3), True)


def test_both_cards_of_a_mutated_permanent_go_to_the_graveyard():
    state = after([BEAR], {"cast": "Vulpikeet", "mutate": "over", "target": "bear"}, {"remove": "bear"})
    assert sorted(state["A"]["graveyard"]) == ["Grizzly Bears", "Vulpikeet"]


def test_stealing_a_control_aura_steals_its_creature_back():
    board = [GIANT, on("Mind Control", "giant"), on("Confiscate", "Mind Control", controller="B")]
    outcome = ruled(board)
    assert outcome["state"]["giant"]["controller"] == "B"
    assert [(step["card"], step["reason"]) for step in outcome["steps"] if step["kind"] == "layer"] == [
        ("Confiscate", "timestamp"),
        ("Mind Control", "dependency"),
    ]


def test_a_text_change_reaches_the_type_line_but_not_the_name():
    forest = after(["Forest"], {"cast": "Magical Hack", "target": "Forest", "pick": ["Forest", "Island"]})[
        "Forest"
    ]
    assert (forest["name"], forest["subtypes"], forest["mana"]) == ("Forest", ["Island"], ["blue"])


def test_a_text_change_does_not_reach_a_granted_ability():
    board = ["Goblin King", the("Woodland Changeling", "elf")]
    state = after(board, {"cast": "Magical Hack", "target": "elf", "pick": ["Mountain", "Island"]})
    assert "mountainwalk" in state["elf"]["keywords"]


def test_conversion_waits_for_blood_moon():
    assert after(["Conversion", "Blood Moon", "Tropical Island"])["Tropical Island"]["subtypes"] == ["Plains"]


def test_magus_of_the_moon_still_makes_mountains_under_humility():
    assert after(["Humility", "Magus of the Moon", URBORG])["urborg"]["subtypes"] == ["Mountain"]


def test_a_magus_that_is_a_forest_makes_no_mountains():
    board = ["Magus of the Moon", "Tropical Island", on("Song of the Dryads", "Magus of the Moon")]
    assert after(board)["Tropical Island"]["subtypes"] == ["Forest", "Island"]


def test_blood_moon_leaves_ashaya_without_a_size():
    assert (
        after(["Blood Moon"], {"cast": "Ashaya, Soul of the Wild", "as": "ashaya"})["ashaya"]["zone"]
        == "graveyard"
    )


def test_a_changeling_keeps_its_types_when_it_loses_its_abilities():
    assert "Goblin" in after(["Humility", the("Woodland Changeling", "elf")])["elf"]["subtypes"]


def test_an_ability_gained_after_humility_stays_and_one_gained_before_goes():
    assert after([BEAR, "Humility", "Levitation"])["bear"]["keywords"] == ["flying"]
    assert after([BEAR, "Levitation", "Humility"])["bear"]["keywords"] == []


def test_a_new_keyword_counter_renews_the_timestamp_of_its_kind():
    board = [the("Grizzly Bears", "bear", counters={"flying": 1}), "Gravity Sphere"]
    assert after(board)["bear"]["keywords"] == []
    assert after(board, {"counters": {"flying": 1}, "to": "bear"})["bear"]["keywords"] == ["flying"]


def test_cant_have_beats_a_later_grant():
    board = [BEAR, {"card": "Archetype of Imagination", "controller": "B"}]
    assert after(board, {"cast": "Jump", "target": "bear"})["bear"]["keywords"] == []


def test_equipment_gets_a_new_timestamp_as_it_is_attached():
    board = [BEAR, the("Colossus Hammer", "hammer"), "Levitation"]
    assert after(board, {"activate": "hammer", "target": "bear"})["bear"]["keywords"] == []


def test_a_lord_under_humility_gives_nothing():
    assert size(after(["Muscle Sliver", "Humility"])["Muscle Sliver"]) == (1, 1)


def test_a_defined_size_holds_in_the_graveyard():
    piles = {"graveyard": [the("Tarmogoyf", "goyf"), "Shock"]}
    assert size(after([], A=piles)["goyf"]) == (2, 3)


def test_a_resolved_effect_does_not_reach_a_later_creature():
    state = after([BEAR], {"cast": "Overrun"}, {"enter": "Hill Giant"})
    assert (size(state["bear"]), size(state["Hill Giant"])) == ((5, 5), (3, 3))


def test_two_switches_cancel():
    switch = {"cast": "Inside Out", "target": "Craw Wurm"}
    assert size(after(["Craw Wurm"], switch, switch)["Craw Wurm"]) == (6, 4)


def test_a_bestowed_aura_becomes_a_creature_when_its_host_dies():
    state = after(
        [BEAR],
        {"cast": "Hopeful Eidolon", "bestow": True, "target": "bear", "as": "aura"},
        {"remove": "bear"},
    )
    assert (state["aura"]["zone"], size(state["aura"]), state["aura"]["subtypes"]) == (
        "battlefield",
        (1, 1),
        ["Spirit"],
    )


def test_the_skipped_effect_says_what_it_waited_for():
    (skip,) = [step for step in ruled([URBORG, "Blood Moon"])["steps"] if step["kind"] == "skip"]
    assert "waits for Blood Moon, because" in skip["text"]
    assert (skip["rule"], skip["reason"]) == ("305.7", "dependency")
