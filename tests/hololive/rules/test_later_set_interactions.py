"""Questions next to the official Q&A on hBP02 to hBP05, answered from the rules and the cards' text."""

from tests.hololive.situations.asking import holds, steps


def test_custom_pc_is_unplayable_with_no_debut_in_hand():
    holds("""
        A: {hand: [hBP02-076], deck: [hBP02-030, 10]}
        do: [{support: hBP02-076}]
        expect: {always: {illegal: 1}}
    """)


def test_a_tool_that_needs_its_cost_to_make_room_is_paid_that_way():
    holds("""
        A: {hand: [hBP05-082, 1], center: {card: hBP05-027, as: aki, attached: [hBP01-114]}}
        do: [{support: hBP05-082, onto: aki}]
        expect: {always: {aki: {attached: [hBP05-082]}, A: {hand: 1}}}
    """)


def test_a_cost_paid_elsewhere_makes_no_room():
    holds("""
        A:
          hand: [hBP05-082]
          center: {card: hBP05-027, as: aki, attached: [hBP02-086]}
          back: [{card: hBP05-025, as: other, attached: [hBP01-114]}]
        do: [{support: hBP05-082, onto: aki}]
        expect: {always: {illegal: 1}}
    """)


def test_a_substitute_stands_in_for_the_top_of_an_empty_cheer_deck():
    holds("""
        A:
          oshi: hBP03-002
          cheer_deck: 0
          back: [{card: hBP03-017, as: botan, damage: 10, attached: [hBP03-106]}]
        do: [{collab: botan, use: [プリペア, hBP03-106], pick: [botan]}]
        expect: {always: {botan: {damage: 0, attached: []}}}
    """)


def test_a_substitute_does_not_serve_a_namesake():
    holds("""
        A:
          hand: [hBP03-019]
          center: {card: hBP03-016, as: singer}
          back: [{card: hBP03-016, as: other, attached: [hBP03-106]}]
        do: [{bloom: hBP03-019, onto: singer, use: [歌う事は楽しい事, hBP03-106]}]
        expect: {always: {B.center: {damage: 0}}}
    """)


def test_no_dice_make_neither_an_odd_nor_an_even_total():
    holds("""
        A:
          center: {card: hBP05-016, as: pekora, under: [hBP05-014], cheer: [white, white, white, white]}
        do: [{arts: 1, decline: [ウーサペコラを崇めるぺこ]}]
        expect: {always: {A: {hand: 0}}}
    """)


def test_a_holomem_downed_between_two_arts_does_not_repeat():
    holds("""
        A:
          oshi: hBP02-007
          holo_power: 2
          center: {card: hBP02-056, as: calliope, cheer: [purple], hp_left: 10, attached: [hBP01-114]}
          back: [blank]
        do: [{skill: 死神ラップ}, {arts: 1}]
        expect: {always: {B.center: {damage: 70}, calliope: {zone: archive}}}
    """)


def test_a_repeated_arts_needs_its_cheer_again():
    holds("""
        A: {oshi: hBP02-007, holo_power: 2, center: {card: hBP02-056, as: calliope, cheer: [purple]}}
        B:
          oshi: hBP03-005
          holo_power: 2
          center: {card: hBP03-051, as: towa, hp_left: 30}
          collab: {card: blank, as: second}
        do: [{skill: 死神ラップ}, {arts: 1, use: [悪魔的所業]}]
        expect: {always: {second: {damage: 0}}}
    """)


def test_a_colourless_discount_leaves_the_coloured_cost():
    holds("""
        A:
          center: {card: hBP03-009, as: lead, attached: [hBP03-105, hBP03-105, hBP03-105]}
          collab: {card: hBP05-017, as: luna, cheer: [red]}
        do: [{arts: ぱくぱく, by: luna}]
        expect: {always: {illegal: 1}}
    """)


def test_a_bonus_adds_nothing_to_special_damage_of_zero():
    holds("""
        A: {center: {card: hBP03-056, as: towa, cheer: [purple, purple, purple], attached: [hBP03-096]}}
        do: [{arts: Break your ×××}]
        expect: {always: {B.center: {damage: 90}}}
    """)


def test_a_life_saved_where_none_is_lost_is_no_credit():
    holds("""
        A: {hand: [hBP02-079], center: {card: hSD01-003, as: sora, cheer: [white]}}
        B:
          oshi: hBP05-001
          holo_power: 2
          center: {card: hBP02-014, as: noel, hp_left: 20}
          collab: {card: blank, as: second, hp: 30}
          back: [blank]
        do: [{support: hBP02-079, pick: [noel], use: [スーパーまずった太郎]}, {arts: 1, target: second}]
        expect: {always: {B: {life: 4, holo_power: 0}}}
    """)


def test_two_savings_of_one_life_give_no_credit():
    holds("""
        A:
          center: {card: hSD01-003, as: sora, cheer: [white]}
          collab: {card: hSD01-008, as: azki, cheer: [green]}
        B:
          oshi: hBP05-001
          holo_power: 2
          life: 3
          center: {card: blank, as: second, hp: 20}
          collab: {card: hSD09-007, as: flare, hp_left: 30}
          back: [blank]
        do: [{arts: 1, target: flare, use: [スーパーまずった太郎]}, {arts: 1, by: azki}]
        expect: {always: {B: {life: 2}}}
    """)


def test_the_life_shield_outlasts_its_holomem():
    holds("""
        A:
          oshi: hBP02-001
          holo_power: 2
          center: {card: hBP02-008, as: fubuki, cheer: [white], attached: [hBP02-089]}
          back: [{card: blank, attached: [hBP02-090]}]
        B: {center: {card: hBP03-022, as: aki, hp_left: 30}, back: [blank]}
        do: [{arts: 1, use: [異国の世界の姿, フブキングダム], dice: [1]}]
        expect: {always: {B: {life: 3}}}
    """)


def test_life_lost_in_the_main_step_is_not_lost_in_the_performance_step():
    holds("""
        A: {hand: [hBP04-038], center: {card: hBP02-030, as: marine}}
        B:
          center: {card: hBP03-083, as: kanade}
          collab: {card: blank, as: victim, hp: 10, cheer: [yellow]}
        do: [{bloom: hBP04-038, onto: marine}, {go_to: main, use: [なんちゅーこった]}]
        expect: {always: {kanade: {cheer: 2}, B: {life: 4, archive: {has: [yellow]}}}}
    """)


def test_a_threshold_counts_damage_after_reductions():
    holds("""
        A: {center: {card: hBP05-028, as: botan, cheer: [green, green]}}
        B: {center: {card: hBP02-014, as: noel, attached: [hBP02-100]}}
        do: [{arts: 1, use: [ここからが俺たちのスタートだ]}]
        expect: {always: {A: {hand: 0}, noel: {damage: 50}}}
    """)


def test_a_downed_card_returned_to_hand_still_has_its_on_down_gift():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B:
          oshi: hBP03-006
          holo_power: 3
          center: {card: hBP03-066, as: korone, hp_left: 30}
          back: [{card: hBP03-061, as: heir}]
        do: [{arts: 1, use: [ウォウウォウウォウウォウ], pick: [ウォウウォウウォウウォウ, heir]}]
        expect: {always: {heir: {cheer: 2}, B: {hand: [hBP03-066], life: 4}}}
    """)


def test_the_opponents_dice_are_not_counted():
    holds("""
        A:
          center: {card: hSD01-003, as: sora, cheer: [white]}
          collab: {card: hBP04-059, as: laplus, cheer: [purple, purple, purple]}
        B: {collab: {card: hBP05-065, as: flare}}
        do: [{arts: 1, use: [幸運の石], dice: [1]}, {arts: 1, by: laplus}]
        expect: {always: {B.center: {damage: 120}}}
    """)


def test_one_reduction_covers_holomem_that_are_hit_together():
    holds("""
        A: {center: {card: hBP02-047, as: shion, cheer: [purple, purple, purple]}}
        B:
          oshi: hBP04-006
          holo_power: 2
          center: {card: hBP04-069, as: front, cheer: [yellow, yellow]}
          collab: {card: hBP04-069, as: partner}
        do: [{arts: 1, use: [メンタル！ フィジカル！ パッション！]}]
        expect: {always: {front: {damage: 90}, partner: {damage: 10}, B: {holo_power: 0}}}
    """)


def test_a_fan_goes_when_a_bloom_takes_its_name_away():
    holds("""
        A: {hand: [hBP05-037], center: {card: hBP05-040, as: micomet, attached: [hBP03-107]}}
        do: [{bloom: hBP05-037, onto: micomet}]
        expect: {always: {micomet: {attached: []}, A: {archive: [hBP03-107]}}}
    """)


def test_a_declined_bloom_effect_is_left_for_the_next_copy():
    holds("""
        A:
          hand: [hBP03-019, hBP03-019]
          center: {card: hBP03-016, as: first}
          back: [{card: hBP03-016, as: second, cheer: [green]}]
        do:
          - {bloom: hBP03-019, onto: first, decline: [歌う事は楽しい事]}
          - {bloom: hBP03-019, onto: second, use: [歌う事は楽しい事]}
        expect: {always: {B.center: {damage: 30}}}
    """)


def test_a_support_cards_damage_is_no_holomems_down():
    holds("""
        A: {oshi: hBP05-001, holo_power: 2, hand: [hBP02-079], deck: [hBP02-014, 5]}
        B: {center: {card: blank, hp: 20}, back: [blank]}
        do: [{support: hBP02-079, use: [白銀の騎士達]}]
        expect: {always: {A: {holo_power: 2}}}
    """)


def test_the_ruling_names_the_effect_that_stops_a_move():
    [step] = steps(
        """
        A: {oshi: hBP01-005, holo_power: 2}
        B: {cheer_deck: 0, back: [{card: hBP04-054, as: laplus, attached: [hBP04-103]}]}
        do: [{skill: sp}, {go_to: main}, {collab: laplus}, {activate: hBP04-103, by: laplus, dice: [1]}]
        """,
        "held_back",
    )
    assert (step.rule, step.card, step.target) == ("5.29.1", "hBP01-005", "laplus")
    assert "ホークアイ" in str(step.text)


def test_the_ruling_says_that_an_empty_center_stays_empty():
    [step] = steps("A: {center: null, collab: blank}\ndo: [{go_to: main}]", "no_center")
    assert (step.rule, step.player) == ("7.7.5.3", "A")
