"""Questions next to the official Q&A on hSD01 and hBP01, answered from the rules and the cards' text."""

from tests.hololive.situations.asking import holds


def test_lucky_rabbit_sets_all_three_dice():
    holds("""
        A:
          oshi: hBP01-004
          holo_power: 3
          center: {card: hBP01-043, as: pekora, cheer: [green, green, green, green]}
        B: {center: {card: blank, hp: 300}}
        do: [{skill: 幸運兎}, {arts: 全人類兎化計画, use: [全人類兎化計画], dice: [1, 2, 3]}]
        expect: {always: {B.center: {damage: 240}}}
    """)


def test_lucky_rabbit_outlasts_a_reroll():
    holds("""
        A:
          oshi: hBP01-004
          holo_power: 3
          center: {card: hBP01-042, as: pekora, cheer: [green, green], attached: [hBP01-123]}
        do: [{skill: 幸運兎}, {arts: きｔらあああ, use: [きｔらあああ, hBP01-123]}]
        expect: {always: {B.center: {damage: 110}}}
    """)


def test_azki_names_only_one_of_three_dice():
    holds("""
        A:
          oshi: hSD01-002
          holo_power: 6
          center: {card: hBP01-043, as: pekora, cheer: [green, green, green, green]}
        B: {center: {card: blank, hp: 300}}
        do: [{arts: 全人類兎化計画, use: [全人類兎化計画, 左手に地図], pick: [6]}]
        expect:
          possible: [{B.center: {damage: 140}}]
          never: [{B.center: {damage: 130}}]
          always: {A: {holo_power: 3}}
    """)


def test_azki_cannot_name_the_die_of_a_support_card():
    holds("""
        A:
          oshi: hSD01-002
          holo_power: 3
          hand: [hSD01-020]
          archive: [green]
          center: {card: hSD01-008, as: azki}
        do: [{support: hSD01-020, use: [左手に地図], dice: [1]}]
        expect: {always: {A: {holo_power: 3}, azki: {cheer: 0}}}
    """)


def test_two_rabbit_fans_reroll_twice():
    holds("""
        A:
          center: {card: hBP01-042, as: pekora, cheer: [green, green], attached: [hBP01-123, hBP01-123]}
        do: [{arts: きｔらあああ, use: [きｔらあああ, hBP01-123], dice: [1, 2, 5]}]
        expect: {always: {B.center: {damage: 100}, pekora: {attached: []}}}
    """)


def test_setting_hp_left_counts_a_mascots_bonus():
    holds("""
        A: {oshi: hBP01-001, holo_power: 3}
        B: {center: {card: hSD01-005, as: sora, attached: [hBP01-118]}}
        do: [{skill: ぎゅっぎゅっ}]
        expect: {always: {sora: {hp_left: 50, damage: 110}}}
    """)


def test_a_bonus_for_the_center_passes_to_a_new_center():
    holds("""
        A:
          center: {card: hSD01-003, as: sora, cheer: [white]}
          back: [{card: hBP01-021, as: other, cheer: [white]}, {card: hSD01-004, as: dancer}]
        do: [{collab: dancer}, {baton_pass: other}, {arts: 1}]
        expect: {always: {B.center: {damage: 50}}}
    """)


def test_a_bonus_for_a_white_center_is_lost_by_blooming_green():
    holds("""
        A:
          oshi: hSD01-001
          holo_power: 2
          hand: [hSD01-010]
          center: {card: hSD01-013, as: soraz, cheer: [green, green]}
        do: [{skill: じゃあ敵だね？}, {bloom: hSD01-010, onto: soraz}, {arts: 1}]
        expect: {always: {B.center: {damage: 50}}}
    """)


def test_a_bonus_for_a_chosen_white_holomem_survives_blooming_green():
    holds("""
        A:
          oshi: hBP01-001
          holo_power: 2
          hand: [hSD01-010]
          center: {card: hSD01-013, as: soraz, cheer: [green, green]}
        do: [{skill: 握りつぶしちゃうぞ}, {bloom: hSD01-010, onto: soraz}, {arts: 1}]
        expect: {always: {B.center: {damage: 150}}}
    """)


def test_mumei_protects_only_one_of_two_holomem_hit_together():
    holds("""
        A: {center: {card: hBP01-087, as: kobo, cheer: [blue, blue]}}
        B:
          oshi: hBP01-002
          holo_power: 4
          back: [{card: hBP01-017, as: mumei}, {card: hBP01-029, as: irys}]
        do: [{arts: 雨のマントラ, use: [雨のマントラ]}]
        expect:
          possible: [{mumei: {damage: 0}, irys: {damage: 20}}, {mumei: {damage: 20}, irys: {damage: 0}}]
          never: [{mumei: {damage: 0}, irys: {damage: 0}}]
    """)


def test_v7_stops_upao_on_its_own_players_turn():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}, collab: {card: hBP01-027, as: zeta}}
        B: {center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}}
        do: [{arts: 1, by: sora, use: [V.7], dice: [1]}]
        expect: {always: {sora: {damage: 0}}}
    """)


def test_a_failed_roll_still_spends_v7():
    holds("""
        A:
          center: {card: hSD01-003, as: sora, cheer: [white]}
          collab: {card: hSD01-008, as: azki, cheer: [green]}
        B: {center: {card: blank, as: t}, collab: {card: hBP01-027, as: zeta}}
        do:
          - {arts: 1, by: sora, target: t, use: [V.7], dice: [2]}
          - {arts: 1, by: azki, target: t, use: [V.7]}
        expect: {always: {t: {damage: 50}}}
    """)


def test_upao_does_not_answer_damage_reduced_to_nothing():
    holds("""
        A: {center: {card: hSD01-008, as: azki, cheer: [green]}}
        B:
          oshi: hYS01-001
          holo_power: 1
          center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}
        do: [{arts: 1, use: [クイックガード]}]
        expect: {always: {azki: {damage: 0}, kanata: {damage: 0}}}
    """)


def test_upao_downs_sora_before_her_arts_repeats():
    holds("""
        A:
          center: {card: hBP01-023, as: sora, cheer: [white, white, white], hp_left: 20}
          back: [{card: hSD01-008, as: azki}]
        B: {center: {card: hBP01-014, as: kanata, attached: [hBP01-116]}}
        do: [{arts: 止まらねえぞ, use: [止まらねえぞ], dice: [1]}]
        expect: {always: {kanata: {damage: 80}, sora: {zone: archive}}}
    """)


def test_the_stone_axe_acts_on_each_repeat():
    holds("""
        A: {center: {card: hBP01-023, as: sora, cheer: [white, white, white], attached: [hBP01-114]}}
        B: {center: {card: blank, hp: 400}}
        do: [{arts: 止まらねえぞ, use: [止まらねえぞ], dice: [1, 2]}]
        expect: {always: {B.center: {damage: 200}, sora: {damage: 20}}}
    """)


def test_a_repeat_does_not_move_on_from_a_downed_target():
    holds("""
        A: {center: {card: hBP01-023, as: sora, cheer: [white, white, white]}}
        B: {center: {card: hSD01-003, as: t}, collab: {card: blank, as: k}}
        do: [{arts: 止まらねえぞ, target: t, use: [止まらねえぞ], dice: [1]}]
        expect: {always: {k: {damage: 0}, B: {life: 4}}}
    """)


def test_shooting_star_sets_off_suiseis_other_skill():
    holds("""
        A: {oshi: hBP01-007, holo_power: 4, center: {card: hBP01-078, as: suisei, cheer: [blue]}}
        B: {back: [{card: blank, as: back}]}
        do: [{arts: 1, use: [ほうき星, シューティングスター]}]
        expect: {always: {back: {damage: 80}}}
    """)


def test_shooting_star_copies_the_damage_after_reductions():
    holds("""
        A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP01-078, as: suisei, cheer: [blue]}}
        B:
          center: {card: hBP01-064, as: kiara, attached: [hBP01-121]}
          back: [{card: blank, as: back}]
        do: [{arts: 1, use: [シューティングスター], decline: [ほうき星]}]
        expect: {always: {back: {damage: 20}}}
    """)


def test_shooting_star_copies_damage_beyond_the_hp_left():
    holds("""
        A:
          oshi: hBP01-007
          holo_power: 2
          center: {card: hBP01-078, as: suisei, cheer: [blue, blue]}
        B: {center: {card: hSD01-003, as: sora, hp_left: 10}, back: [{card: blank, as: back}]}
        do: [{arts: 木漏れ日のひと時, use: [シューティングスター], decline: [ほうき星]}]
        expect: {always: {back: {damage: 50}}}
    """)


def test_suiseis_skill_costs_a_life_after_damage_that_would_not():
    holds("""
        A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP01-076, as: suisei, cheer: [blue]}}
        B: {back: [{card: hSD01-003, as: sora}]}
        do: [{arts: 1, use: [ほうき星], decline: [シューティングスター]}]
        expect: {always: {sora: {zone: archive}, B: {life: 4}}}
    """)


def test_the_microphone_ignores_a_down_by_the_oshi():
    holds("""
        A:
          oshi: hBP01-007
          holo_power: 2
          cheer_deck: [blue, 3]
          center: {card: hBP01-078, as: suisei, cheer: [blue], attached: [hBP01-115]}
        B: {back: [{card: hSD01-003, as: sora, hp_left: 30}]}
        do: [{arts: 1, use: [シューティングスター], decline: [ほうき星]}]
        expect: {always: {suisei: {cheer: 1}, sora: {zone: archive}}}
    """)


def test_bodyguard_keeps_suisei_from_the_back():
    holds("""
        A:
          center: {card: hBP01-081, as: suisei, cheer: [blue, blue, blue, blue], under: [hBP01-076]}
        B:
          center: {card: hBP01-058, as: lui}
          collab: {card: hBP01-050, as: iroha}
          back: [{card: blank, as: back}]
        do: [{arts: 輝く彗星, target: back, use: [輝く彗星]}]
        expect: {always: {illegal: 1}}
    """)


def test_bodyguard_does_not_draw_special_damage():
    holds("""
        A: {center: {card: hBP01-061, as: lui, cheer: [red, red, red]}, hand: 1}
        B: {center: {card: blank, as: t}, collab: {card: hBP01-050, as: iroha}}
        do: [{arts: ホークレイヴ, target: iroha, use: [ホークレイヴ], pick: [t]}]
        expect: {always: {t: {damage: 20}, iroha: {damage: 60}}}
    """)


def test_kanatas_overkill_is_measured_after_reductions():
    holds("""
        A: {center: {card: hBP01-014, as: kanata, cheer: [white, white, white]}}
        B:
          center: {card: hSD01-003, as: sora, hp_left: 50, attached: [hBP01-121]}
          back: [{card: hSD01-008, as: azki}]
        do: [{arts: ♰漆黒の翼♰}]
        expect: {always: {B: {life: 4}}}
    """)


def test_rise_from_the_ashes_does_not_save_the_life_for_overkill():
    holds("""
        A: {center: {card: hBP01-014, as: kanata, cheer: [white, white, white]}}
        B:
          oshi: hBP01-006
          holo_power: 2
          center: {card: hBP01-062, as: kiara}
          back: [{card: hSD01-008, as: azki}]
        do: [{arts: ♰漆黒の翼♰, use: [Rise from the ashes]}]
        expect: {always: {B: {life: 4, hand: [hBP01-062]}}}
    """)


def test_returning_the_last_holomem_to_hand_still_loses():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B: {oshi: hBP01-006, holo_power: 2, center: {card: hBP01-062, as: kiara, hp_left: 30}}
        do: [{arts: 1, use: [Rise from the ashes]}]
        expect: {always: {winner: A}}
    """)


def test_v7_does_not_stop_a_down_without_damage():
    holds("""
        A: {back: [{card: hBP01-080, as: suisei}]}
        B: {collab: {card: hBP01-027, as: zeta}, back: [{card: hSD01-006, as: sora, damage: 40}]}
        do: [{collab: suisei, use: [雪山の記憶, V.7], dice: [1]}]
        expect: {always: {sora: {zone: archive}}}
    """)


def test_rewind_returns_all_but_the_debut_and_its_cheer():
    holds("""
        A: {back: [{card: hBP01-095, as: kronii}]}
        B:
          back:
            - {card: hBP01-023, as: sora, under: [hSD01-005, hSD01-003], cheer: [white, white],
               attached: [hBP01-118, hBP01-114], damage: 150, resting: true}
        do: [{collab: kronii}]
        expect:
          always:
            sora: {card: hSD01-003, damage: 0, cheer: 2, attached: [], resting: true}
            B: {hand: [hBP01-023, hSD01-005, hBP01-118, hBP01-114]}
    """)


def test_two_mumei_add_up_their_bonuses_in_order():
    holds("""
        A:
          center: {card: hBP01-020, as: one, cheer: [white, white, white]}
          collab: {card: hBP01-020, as: two, cheer: [white, white, white]}
          back: [blank, blank]
        B: {center: {card: blank, hp: 300}}
        do: [{arts: みんな一緒に, by: one}, {arts: みんな一緒に, by: two}]
        expect: {always: {order: [{kind: damage, amount: 90}, {kind: damage, amount: 110}]}}
    """)


def test_hawk_eye_holds_a_holomem_that_collabs_later():
    holds("""
        A: {oshi: hBP01-005, holo_power: 2}
        B: {cheer_deck: 0, center: {card: hSD01-003, as: sora}, back: [{card: hSD01-009, as: azki}]}
        do: [{skill: ホークアイ}, {go_to: main}, {collab: azki, use: [広がる地図], dice: [1]}]
        expect: {always: {azki: {zone: collab}}}
    """)


def test_hawk_eye_lets_a_back_holomem_fill_the_center():
    holds("""
        A: {oshi: hBP01-005, holo_power: 2}
        B:
          cheer_deck: 0
          center: null
          collab: {card: hSD01-003, as: sora}
          back: [{card: hSD01-008, as: azki}]
        do: [{skill: ホークアイ}, {go_to: main}]
        expect: {always: {B: {center: azki, collab: sora}}}
    """)


def test_lui_pays_from_holo_power_with_no_hand():
    holds("""
        A: {oshi: hBP01-005, holo_power: 1, center: {card: hBP01-062, as: kiara, cheer: [red]}}
        do: [{arts: 1, use: [キッケリキー！, 女幹部の采配]}]
        expect: {always: {B.center: {damage: 40}, A: {holo_power: 0}}}
    """)


def test_lui_does_not_pay_for_a_fans_ability():
    holds("""
        A: {oshi: hBP01-005, holo_power: 1, hand: [hBP01-125], center: {card: hBP01-062, as: kiara}}
        do: [{support: hBP01-125, onto: kiara, use: [hBP01-125, 女幹部の采配]}]
        expect: {always: {A: {holo_power: 1, hand: 0}}}
    """)


def test_the_blunt_weapon_changes_its_text_once_a_game_across_copies():
    holds("""
        A: {oshi: hBP01-002, hand: [hBP01-110, hBP01-110], cheer_deck: 0}
        B:
          cheer_deck: 0
          center: {card: hSD01-003, as: sora, cheer: [white, white, white, white, white]}
        do:
          - {support: hBP01-110, use: [hBP01-110]}
          - {go_to: main}
          - {go_to: main}
          - {support: hBP01-110, use: [hBP01-110], dice: [4]}
        expect: {always: {sora: {cheer: 3}}}
    """)


def test_jobs_heals_the_axes_damage_and_so_draws():
    holds("""
        A: {center: {card: hBP01-034, as: aki, cheer: [green], attached: [hBP01-114, hBP01-119]}}
        do: [{arts: 1, pick: [hBP01-114]}]
        expect: {always: {aki: {damage: 0}, A: {hand: 1}}}
    """)


def test_ankimo_stops_paying_once_soraz_is_only_azki():
    holds("""
        A:
          hand: [hSD01-010]
          center: {card: hSD01-013, as: soraz, cheer: [green], attached: [hBP01-118]}
        do: [{bloom: hSD01-010, onto: soraz}, {arts: 1}]
        expect: {always: {illegal: 2}}
    """)
