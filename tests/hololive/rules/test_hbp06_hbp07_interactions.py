"""Questions on hBP06, hBP07 and their starters, answered from the rules and the cards' text."""

from tests.hololive.situations.asking import holds


def test_elizabeth_borrows_an_arts_with_its_tokkou_and_this_holomem():
    holds("""
        A:
          center: {card: hBP07-048, as: elizabeth, cheer: [green, green, green, green]}
          back: [{card: hBP08-027, as: cecilia}]
        B: {center: {card: blank, as: target, hp: 300}}
        do: [{arts: 翠嵐のシュトルム}]
        expect: {always: {elizabeth: {resting: true}, cecilia: {resting: false}, target: {damage: 200}}}
    """)


def test_elizabeth_borrows_an_arts_that_gets_cheaper_by_its_own_text():
    holds("""
        A:
          archive: [red, green]
          center: {card: hBP07-048, as: elizabeth, cheer: [purple, purple]}
          back: [hSD12-011]
        do: [{arts: キラキラぜーんぶ受け止めて！}]
        expect: {always: {B.center: {damage: 110}}}
    """)


def test_elizabeth_borrows_an_arts_that_aims_at_the_back():
    holds("""
        A: {center: {card: hBP07-048, as: elizabeth, cheer: [purple]}, back: [hSD12-004]}
        B: {back: [{card: blank, as: target}]}
        do: [{arts: 不穏な忠告, target: target}]
        expect: {always: {target: {damage: 20}}}
    """)


def test_elizabeth_does_not_borrow_a_gift_with_the_arts():
    holds("""
        A: {center: {card: hBP07-048, as: elizabeth}, back: [hBP08-019]}
        do: [{arts: この幸せをシェアしよう}]
        expect: {always: {illegal: 1}}
    """)


def test_elizabeth_borrows_an_arts_that_acts_when_it_downs():
    holds("""
        A:
          center: {card: hBP07-048, as: elizabeth, cheer: [red, red, red]}
          back: [{card: hSD13-007, as: senior}]
        B: {center: {card: hSD01-003, as: sora}, back: [blank]}
        do: [{arts: 悪斬りのカデンツァ}]
        expect: {always: {elizabeth: {cheer: 4}, senior: {cheer: 0}}}
    """)


def test_watames_excess_can_down_a_second_and_does_not_chain():
    holds("""
        A: {center: {card: hBP07-014, as: watame, cheer: [white, white, white]}}
        B:
          center: {card: hSD01-003, as: sora}
          back: [{card: hBP01-023, as: one, hp_left: 50}, {card: hBP01-023, as: two}]
        do: [{arts: 1, pick: [one]}]
        expect: {always: {two: {damage: 0}, B: {life: 3}}}
    """)


def test_watames_excess_is_measured_after_reduction():
    holds("""
        A: {center: {card: hBP07-014, as: watame, cheer: [white, white, white]}}
        B:
          center: {card: hSD01-003, as: sora, attached: [hBP01-121]}
          back: [{card: hBP01-023, as: second}]
        do: [{arts: 1}]
        expect: {always: {second: {damage: 90}}}
    """)


def test_chihaya_gets_nothing_for_downing_a_redirected_collab():
    holds("""
        A:
          center: {card: hSD10-006, as: chihaya, cheer: [green, green, green]}
          back: [{card: blank, as: rookie}]
        B: {oshi: hSD13-001, holo_power: 3, collab: {card: hSD13-007, as: elizabeth, hp_left: 20}}
        do: [{arts: 2, target: B.center, use: [秩序の先駆者]}]
        expect: {always: {elizabeth: {zone: archive}, rookie: {cheer: 0}}}
    """)


def test_chihaya_counts_excess_on_a_center_that_stepped_in():
    holds("""
        A:
          center: {card: hSD10-006, as: chihaya, cheer: [green, green, green]}
          back: [{card: blank, as: rookie}]
        B:
          oshi: hSD13-001
          holo_power: 3
          center: {card: hSD13-007, as: elizabeth, hp_left: 20}
          collab: blank
        do: [{arts: 2, target: B.collab, use: [秩序の先駆者]}]
        expect: {always: {rookie: {cheer: 4}}}
    """)


def test_tokkou_stays_with_damage_that_is_redirected():
    holds("""
        A: {center: {card: hSD10-006, as: chihaya, cheer: [green, green]}}
        B: {oshi: hSD13-001, holo_power: 3, center: hSD01-005, back: [{card: hSD13-007, as: elizabeth}]}
        do: [{arts: 1, use: [秩序の先駆者]}]
        expect: {always: {elizabeth: {damage: 130}}}
    """)


def test_unreducible_damage_can_still_be_redirected():
    holds("""
        A: {center: {card: hBP04-084, as: nene, cheer: [yellow], attached: [hBP07-103]}}
        B: {oshi: hSD13-001, holo_power: 3, back: [{card: hBP01-071, as: polka, attached: [hBP04-102]}]}
        do: [{arts: 1, use: [秩序の先駆者]}]
        expect: {always: {polka: {damage: 50}}}
    """)


def test_moona_follows_her_damage_to_whoever_took_it():
    holds("""
        A: {center: {card: hBP06-052, as: moona, cheer: [blue, blue]}}
        B: {oshi: hSD13-001, holo_power: 3, back: [{card: hSD13-007, as: elizabeth, damage: 30}]}
        do: [{arts: 1, use: [秩序の先駆者, 新月]}]
        expect: {always: {elizabeth: {damage: 100}, B.center: {damage: 0}}}
    """)


def test_nenes_bulllock_hits_both_fronts_through_kotori():
    holds("""
        A: {center: {card: hBP07-081, as: nene, cheer: [yellow, yellow], attached: [hBP07-103]}}
        B: {center: {card: blank, as: one, attached: [hBP01-121]}, collab: {card: blank, as: two}}
        do: [{arts: 1, target: two}]
        expect: {always: {one: {damage: 50}, two: {damage: 50}}}
    """)


def test_nenes_energy_drink_boosts_the_opponent_too():
    holds("""
        A: {hand: [hBP07-083], center: {card: hBP04-084, as: nene, cheer: [yellow, yellow, yellow]}}
        B: {center: {card: hSD01-006, as: sora, cheer: [white, white]}}
        do: [{bloom: hBP07-083, onto: nene}, {arts: 1}, {go_to: main}, {arts: 1}]
        expect: {always: {sora: {damage: 200}, nene: {damage: 90}}}
    """)


def test_a_down_in_the_last_opposing_turn_counts_in_an_extra_turn():
    holds("""
        A:
          oshi: hBP07-005
          holo_power: 4
          life: 4
          downed_last_turn: [hSD01-003]
          hand: [hBP06-088]
          center: hBP07-056
        B: {center: {card: hSD01-003, as: sora}, back: [blank]}
        do: [{skill: sp}, {go_to: main}, {support: hBP06-088}]
        expect: {always: {sora: {zone: back}}}
    """)


def test_azki_loses_the_bonus_of_the_holo_power_that_her_arts_spends():
    holds("""
        A:
          oshi: hBP07-006
          holo_power: 5
          center: {card: hBP07-069, as: azki, cheer: [purple, purple, purple, purple]}
        B: {center: {card: blank, as: target, hp: 400}}
        do: [{arts: 2, use: [紡いだ軌跡 すべてに捧ぐ歌]}]
        expect: {always: {target: {damage: 220}}}
    """)


def test_two_lambducks_are_one_of_each():
    holds("""
        A:
          hand: [hBP06-096]
          archive: [yellow, yellow]
          center: {card: hBP06-083, as: one}
          back: [{card: hBP06-083, as: two}]
        do: [{support: hBP06-096}]
        expect: {always: {one: {cheer: 1}, two: {cheer: 1}}}
    """)


def test_lambduck_must_be_the_subaru_when_the_other_is_watame():
    holds("""
        A:
          hand: [hBP06-096]
          archive: [yellow, yellow]
          center: {card: hBP06-083, as: one}
          back: [{card: hBP03-067, as: two}]
        do: [{support: hBP06-096}]
        expect: {always: {one: {cheer: 1}, two: {cheer: 1}}}
    """)


def test_watames_repeat_may_take_a_new_target_after_a_down():
    holds("""
        turn: {number: 2}
        A: {center: {card: hBP03-067, as: watame, cheer: [white]}, back: [{card: hBP07-008, as: partner}]}
        B: {center: {card: hSD01-003, as: sora, hp_left: 30}, collab: blank}
        do: [{collab: partner, pick: [watame]}, {arts: 1, target: sora, use: [もういっぺぇ]}]
        expect: {always: {B.collab: {damage: 30}}}
    """)


def test_nikos_sp_counts_all_the_cheer_that_her_arts_archived():
    holds("""
        A:
          oshi: hSD11-001
          holo_power: 2
          center: {card: hSD11-006, as: niko, cheer: [yellow, yellow, yellow]}
        B: {center: {card: blank, as: target, hp: 400}}
        do: [{arts: 1, use: [虎嘯風生, ニコたんの名を呼ぶがいいさ！], pick: [3]}]
        expect: {always: {target: {damage: 250}}}
    """)


def test_niko_cannot_use_her_sp_for_a_baton_pass():
    holds("""
        A:
          oshi: hSD11-001
          holo_power: 2
          center: {card: hSD11-006, as: niko, cheer: [yellow, yellow, yellow]}
          back: [{card: blank, as: next}]
        do: [{baton_pass: next, use: [ニコたんの名を呼ぶがいいさ！]}]
        expect: {always: {A: {holo_power: 2}}}
    """)


def test_two_elizabeths_share_one_for_justice():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B: {center: {card: hSD13-009, as: gigi, hp_left: 30}, back: [hSD13-005, hSD13-005]}
        do: [{arts: 1}]
        expect: {always: {B: {cheer_deck: 9}}}
    """)


def test_a_cheer_from_for_justice_does_not_save_a_downed_elizabeth():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B: {center: {card: hSD13-007, as: elizabeth, hp_left: 30}, back: [hSD13-005]}
        do: [{arts: 1}]
        expect: {always: {elizabeth: {zone: archive}}}
    """)


def test_umami_shuffles_itself_back_and_still_counts_as_used():
    holds("""
        A: {hand: [hBP07-093, hBP07-093], collab: hBP01-024}
        do: [{support: hBP07-093, dice: [1]}, {support: hBP07-093}]
        expect: {always: {illegal: 2}}
    """)


def test_luknight_spent_on_damage_moves_to_the_back_and_still_reduces():
    holds("""
        A: {center: {card: hBP07-068, as: azki, cheer: [purple, purple]}}
        B:
          center: {card: hBP03-011, as: luna, attached: [hBP03-105]}
          collab: hBP06-030
          back: [{card: hBP06-028, as: junior}]
        do: [{arts: 1, target: luna, use: [hBP03-105, みんなへ感謝の気持ち]}]
        expect: {always: {luna: {damage: 70}, junior: {attached: [hBP03-105]}}}
    """)


def test_matsuri_and_korones_sp_return_two_different_cards():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B:
          oshi: hBP03-006
          holo_power: 3
          archive: [hSD01-016]
          center: {card: hBP07-084, as: matsuri, under: [hBP04-080], hp_left: 30}
          back: [blank]
        do: [{arts: 1, use: [一緒にゲームしよ, ウォウウォウウォウウォウ]}]
        expect: {possible: [{B: {hand: [hBP07-084, hBP04-080]}}], always: {B: {life: 4}}}
    """)


def test_matsuris_gift_does_not_return_the_card_beneath_her():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B:
          oshi: hBP03-006
          holo_power: 3
          archive: [hSD01-016]
          center: {card: hBP07-084, as: matsuri, under: [hBP04-080], hp_left: 30}
          back: [blank]
        do:
          - {arts: 1, use: [hBP07-084, hBP03-006], pick: [hBP03-006, hBP07-084]}
        expect: {always: {B: {hand: [hBP07-084]}}}
    """)


def test_iroha_blooms_herself_mid_down_and_the_effect_waits_for_the_life():
    holds("""
        A:
          hand: [hBP07-030]
          center: {card: hBP06-027, as: iroha, cheer: [green, green, green], bloomed_this_turn: true}
        B: {center: {card: hSD01-008, as: azki}, back: [blank]}
        do: [{arts: 1, use: [伝えたい想い]}]
        expect:
          always: {order: [{kind: bloom}, {kind: down}, {kind: life}, {kind: ability, card: hBP07-030}]}
    """)


def test_just_like_that_on_a_full_stage_sends_no_cheer():
    holds("""
        A:
          oshi: hSD13-001
          holo_power: 3
          archive: [hSD13-007, red]
          back: [blank, blank, blank, blank, blank]
        do: [{skill: sp}]
        expect: {always: {A: {archive: {has: [hSD13-007, red]}}}}
    """)


def test_luna_may_save_each_of_two_luknights():
    holds("""
        A: {center: {card: hBP07-068, as: azki, cheer: [purple, purple]}}
        B:
          center: {card: hBP03-011, as: luna, hp_left: 10, attached: [hBP03-105, hBP03-105]}
          collab: hBP06-030
          back: [{card: hBP06-028, as: junior}]
        do: [{arts: 1, target: luna, decline: [hBP03-105], use: [みんなへ感謝の気持ち]}]
        expect: {always: {junior: {attached: 2}}}
    """)


def test_a_luknight_moved_to_the_back_is_not_used_twice():
    holds("""
        A: {center: {card: hBP07-068, as: azki, cheer: [purple, purple]}}
        B:
          center: {card: hBP03-011, as: luna, attached: [hBP03-105]}
          collab: hBP06-030
          back: [{card: hBP06-028, as: junior}]
        do: [{arts: 1, target: luna}]
        expect: {never: [{luna: {damage: 40}}], possible: [{luna: {damage: 70}}]}
    """)


def test_kotori_may_reduce_before_elizabeth_steps_in():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B:
          oshi: hSD13-001
          holo_power: 3
          center: {card: blank, as: target, attached: [hBP01-121]}
          back: [{card: hSD13-007, as: elizabeth}]
        do: [{arts: 1, use: [秩序の先駆者]}]
        expect: {possible: [{elizabeth: {damage: 20}}, {elizabeth: {damage: 30}}]}
    """)


def test_chihayas_gift_adds_a_bloom_to_that_of_bloom_stage():
    holds("""
        A:
          oshi: hSD10-001
          life: 4
          hand: [hSD10-004, hSD10-004, hSD10-006, hBP06-090]
          center: {card: hSD10-002, as: chihaya}
        B: {center: hSD01-005}
        do:
          - {bloom: hSD10-004, onto: chihaya}
          - {support: hBP06-090, use: [hBP06-090], pick: [hSD10-004]}
          - {bloom: hSD10-006, onto: chihaya}
        expect: {always: {chihaya: {card: hSD10-006, under: 3}}}
    """)


def test_kronii_may_use_either_card_beneath_her_on_a_debut():
    holds("""
        A:
          center: {card: hBP07-056, as: kronii, under: [hBP07-056, hBP01-093, hBP07-050]}
          back: [{card: hBP07-050, as: debut}, {card: hBP01-093, as: first}]
        do: [{go_to: performance, use: [時界を統べし者]}]
        expect:
          possible: [{debut: {card: hBP01-093}}, {first: {card: hBP07-056}}]
          never: [{debut: {card: hBP07-056}}]
    """)


def test_mio_takes_special_damage_and_arts_before_she_heals():
    holds("""
        A: {center: {card: hBP07-039, as: haato, cheer: [red, red]}}
        B: {center: {card: hBP07-029, as: mio, attached: [hBP07-106]}}
        do: [{arts: 1}]
        expect: {always: {mio: {damage: 20}}}
    """)


def test_niko_counts_cheer_archived_by_a_baton_pass():
    holds("""
        A:
          center: {card: hSD01-003, as: sora, cheer: [white]}
          back: [{card: hBP07-088, as: niko, cheer: [yellow, yellow]}]
        do: [{baton_pass: niko}, {arts: 1, by: niko}]
        expect: {always: {B.center: {damage: 80}}}
    """)
