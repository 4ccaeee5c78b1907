"""Questions on the cards of hBP08 that add colours, answered from the rules and the cards' text."""

from tests.hololive.situations.asking import holds


def test_world_domination_fails_on_a_colourless_spot():
    holds("""
        A: {oshi: hBP08-006, center: {card: hBP08-071, as: ina}}
        B: {oshi: hSD01-001, center: {card: hSD01-008, as: azki}, back: [hBP06-084]}
        do: [{arts: 1}]
        expect: {always: {illegal: 1}}
    """)


def test_world_domination_sees_the_colours_that_takodachi_gives():
    holds("""
        A: {oshi: hBP08-006, center: {card: hBP08-071, as: ina, attached: [hBP08-110]}}
        B: {oshi: hSD01-001, center: {card: hSD01-005, as: sora}, collab: hBP06-084}
        do: [{arts: 1}]
        expect: {always: {sora: {damage: 60}}}
    """)


def test_takodachi_on_the_collab_gives_no_colours():
    holds("""
        A: {collab: {card: hBP08-073, as: ina, attached: [hBP08-110], cheer: [purple, purple]}}
        B: {center: {card: hSD01-005, as: sora}}
        do: [{arts: 1, by: ina}]
        expect: {always: {sora: {damage: 100, colors: [white]}}}
    """)


def test_every_colour_given_by_an_arts_earns_its_own_tokkou():
    holds("""
        A: {hand: 1, center: {card: hBP08-074, as: ina, cheer: [purple, purple, purple]}}
        B: {center: {card: hSD01-006, as: sora}}
        do: [{arts: 1, use: [ネクロ・エリミネーション!!]}]
        expect: {always: {sora: {damage: 160}}}
    """)


def test_ina_colours_x_holomem():
    holds("""
        A: {oshi: hBP08-006, holo_power: 3, center: {card: hBP08-072, as: ina, cheer: [purple]}}
        B: {oshi: hSD01-001, center: {card: hSD01-006, as: sora}, back: [hSD01-003, hSD01-004]}
        do: [{skill: normal, pick: [2]}, {arts: 1}]
        expect: {always: {sora: {damage: 50}, A: {holo_power: 1}}}
    """)


def test_bijou_sees_every_colour_in_her_target():
    holds("""
        A:
          archive: [red]
          center: {card: hBP08-069, as: ina, attached: [hBP08-110]}
          collab: {card: hBP07-075, as: bijou, cheer: [purple]}
        B: {center: {card: hSD01-006, as: sora, attached: [hBP01-121]}}
        do: [{arts: 1, by: bijou}]
        expect: {always: {sora: {damage: 120}}}
    """)


def test_one_red_cheer_does_not_pay_for_both_red_and_blue():
    holds("""
        A: {oshi: hBP08-003, center: {card: hBP03-050, as: fuwamoco, cheer: [red]}}
        do: [{arts: 2}]
        expect: {always: {illegal: 1}}
    """)


def test_one_red_cheer_meets_both_halves_of_fuwamocos_skill():
    holds("""
        A:
          oshi: hBP08-003
          holo_power: 2
          archive: [hBP08-035, green]
          center: {card: hBP08-055, as: fuwawa, cheer: [red]}
        do: [{skill: normal}]
        expect: {always: {A: {hand: [hBP08-035]}, fuwawa: {cheer: 2}}}
    """)


def test_red_cheer_in_the_archive_is_not_blue():
    holds("""
        A: {oshi: hBP08-003, archive: [red], center: {card: hBP08-058, as: fuwawa, cheer: [blue, blue]}}
        do: [{arts: 1}]
        expect: {always: {fuwawa: {cheer: 2}}}
    """)


def test_mococo_counts_cheer_before_handing_it_to_fuwawa():
    holds("""
        A:
          oshi: hBP08-003
          center: {card: hBP08-039, as: mococo, cheer: [red, red, red]}
          collab: {card: hBP08-059, as: fuwawa}
        B: {collab: blank}
        do: [{arts: 1, pick: [3]}, {arts: 1, by: fuwawa, target: B.collab, pick: [3]}]
        expect: {always: {B.center: {damage: 150}, B.collab: {damage: 130}, mococo: {cheer: 3}}}
    """)


def test_fuwawa_gathers_cheer_from_several_holomem_onto_one_mococo():
    holds("""
        A:
          center: {card: hBP08-035, as: one, cheer: [red]}
          back: [{card: hBP08-057, as: fuwawa, cheer: [blue]}, {card: hBP08-035, as: two}]
        do: [{collab: fuwawa}]
        expect:
          possible: [{two: {cheer: 2}}, {one: {cheer: 2}}]
          never: [{one: {cheer: [blue]}, two: {cheer: [red]}}]
    """)


def test_fuwamoco_makes_her_oshi_skill_cheaper():
    holds("""
        A: {oshi: hBP03-004, holo_power: 1, back: [{card: hBP08-060, as: fuwamoco}]}
        do: [{collab: fuwamoco}, {skill: normal}]
        expect: {always: {A: {holo_power: 0}, fuwamoco: {cheer: 1}}}
    """)


def test_one_fuwamoco_card_is_not_found_twice():
    holds("""
        A: {hand: [hBP08-092], deck: [5, hBP08-060]}
        do: [{support: hBP08-092, use: [hBP08-092]}]
        expect: {always: {A: {hand: [hBP08-060]}}}
    """)


def test_red_cheer_on_mococo_is_two_colours_for_reine():
    holds("""
        A:
          oshi: hBP08-003
          center: {card: hBP08-031, as: reine, cheer: [green, green], damage: 50}
          back: [{card: hBP08-035, as: mococo, cheer: [red]}]
        do: [{arts: 1, pick: [reine]}]
        expect: {always: {reine: {damage: 20}}}
    """)


def test_world_domination_frees_arts_that_su_made_dearer():
    holds("""
        A:
          oshi: hSD01-001
          center: {card: hBP08-053, as: su, attached: [hBP08-104]}
          back: [{card: hSD11-009, as: partner}]
        B: {oshi: hBP08-006, cheer_deck: 0, center: {card: hBP08-073, as: ina}}
        do: [{collab: partner}, {go_to: main}, {arts: 1, target: su}]
        expect: {always: {su: {damage: 140}}}
    """)


def test_takodachi_gives_no_colour_once_the_turn_players_down_has_taken_its_holder():
    holds("""
        A:
          hand: [hBP08-095]
          life: 3
          center: {card: hBP08-069, as: ina, attached: [hBP08-110], hp_left: 50}
          back: [hBP08-069]
        B: {oshi: hBP01-006, holo_power: 2, center: {card: hSD01-003, as: sora, hp_left: 50}, back: [blank]}
        do: [{support: hBP08-095, use: [Rise from the ashes]}]
        expect: {always: {sora: {zone: archive}, B: {holo_power: 2}}}
    """)
