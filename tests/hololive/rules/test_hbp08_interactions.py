"""Questions on hBP08 that no official Q&A covers, answered from the rules and the cards' text."""

from tests.hololive.situations.asking import holds


def test_cecilia_stays_resting_and_still_fills_the_center():
    holds("""
        turn: {player: B}
        A: {oshi: hBP08-002, center: null, back: [{card: hBP08-022, as: cecilia, resting: true}]}
        do: [{go_to: main}]
        expect: {always: {cecilia: {zone: center, resting: true}}}
    """)


def test_spin_to_win_wakes_only_those_who_got_cheer():
    holds("""
        A:
          oshi: hBP08-002
          holo_power: 2
          back: [{card: hBP08-022, as: one, resting: true}, {card: hBP08-021, as: two, resting: true}]
        do: [{skill: normal}]
        expect:
          possible:
            - {one: {cheer: 2, resting: false}, two: {resting: true}}
            - {one: {cheer: 1, resting: false}, two: {resting: false}}
          never: [{one: {cheer: 0, resting: false}}]
    """)


def test_resting_cecilia_keeps_her_hp_against_zetas_die():
    holds("""
        A: {back: [{card: hBP07-020, as: zeta}]}
        B: {center: {card: hBP08-027, as: cecilia, resting: true}, collab: hBP08-024}
        do: [{collab: zeta, dice: [1]}]
        expect: {always: {cecilia: {hp_left: 210}}}
    """)


def test_zeta_sets_hp_left_with_bonuses_counted():
    holds("""
        A: {back: [{card: hBP07-020, as: zeta}]}
        B: {center: {card: hBP01-023, as: sora, attached: [hBP08-103]}}
        do: [{collab: zeta, dice: [1]}]
        expect: {always: {sora: {hp_left: 100, damage: 160}}}
    """)


def test_sus_baton_tax_raises_the_arts_cost_next_turn():
    holds("""
        A: {oshi: hBP08-004, holo_power: 1, center: hBP08-053}
        B: {cheer_deck: 0, center: {card: hSD01-006, as: sora, cheer: [white, white, white]}}
        do: [{skill: normal}, {go_to: main}, {arts: 1}]
        expect: {always: {illegal: 3}}
    """)


def test_four_baton_cost_is_not_enough_for_su():
    holds("""
        A: {oshi: hBP08-004, holo_power: 1, center: {card: hBP08-053, as: su}}
        B: {cheer_deck: 0, center: {card: hSD01-005, as: sora, cheer: [white]}}
        do: [{skill: normal}, {go_to: main}, {arts: 1}]
        expect: {always: {su: {damage: 30}}}
    """)


def test_sus_baton_tax_stays_on_the_holomem_chosen():
    holds("""
        A: {oshi: hBP08-004, holo_power: 1}
        B:
          cheer_deck: 0
          hand: [hBP01-106]
          center: {card: hSD01-005, as: sora}
          back: [{card: hSD01-008, as: azki, cheer: [green]}]
        do: [{skill: normal}, {go_to: main}, {support: hBP01-106}, {baton_pass: sora}]
        expect: {always: {sora: {zone: center}, azki: {cheer: 0}}}
    """)


def test_hoisa_with_one_card_archives_it_for_nothing():
    holds("""
        A: {oshi: hBP08-005, holo_power: 2, hand: 1}
        B: {center: {card: hSD01-005, as: sora}}
        do: [{skill: normal}]
        expect: {always: {A: {hand: 0}, sora: {damage: 0}}}
    """)


def test_lui_moves_an_opposing_cheer_and_downs_elizabeth():
    holds("""
        A: {hand: [hBP08-067, 2], center: {card: hBP08-063, as: lui}}
        B: {center: {card: hSD13-007, as: elizabeth, cheer: [red], hp_left: 10}, back: [blank]}
        do: [{bloom: hBP08-067, onto: lui, use: [ヴァイオレットドミネーション]}]
        expect: {always: {elizabeth: {zone: archive}, B: {life: 4}}}
    """)


def test_kanades_sp_archives_even_if_it_sent_nothing_and_only_once():
    holds("""
        A:
          oshi: hBP08-007
          holo_power: 1
          cheer_deck: 0
          center: {card: hSD01-003, as: sora, cheer: [white, white, white, white]}
        do: [{skill: sp}, {go_to: main}, {go_to: main}, {go_to: main}]
        expect: {always: {sora: {cheer: 1}}}
    """)


def test_kanades_sp_downs_an_elizabeth_at_the_end_of_turn():
    holds("""
        A:
          oshi: hBP08-007
          holo_power: 1
          center: {card: hSD13-007, as: elizabeth, cheer: [red, red, red], hp_left: 30}
          back: [{card: blank, as: next}]
        do: [{skill: sp}, {go_to: main}]
        expect: {always: {elizabeth: {zone: archive}, next: {zone: center}, A: {life: 4}}}
    """)


def test_kanade_falls_when_the_second_that_raised_her_hp_does():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B:
          center: {card: hBP08-082, as: second, hp_left: 30}
          back: [{card: hBP08-079, as: first, hp_left: 50}, blank]
        do: [{arts: 1}]
        expect: {always: {first: {zone: archive}, B: {life: 3}}}
    """)


def test_irys_anthem_boosts_itself_and_the_collab():
    holds("""
        A:
          center: {card: hBP08-014, as: irys, cheer: [white, purple, purple]}
          collab: {card: hSD01-003, as: sora, cheer: [white]}
        B: {collab: blank}
        do: [{arts: 1}, {arts: 1, by: sora, target: B.collab}]
        expect: {always: {B.center: {damage: 170}, B.collab: {damage: 70}}}
    """)


def test_riona_does_not_count_holo_power_as_milled():
    holds("""
        A: {oshi: hBP06-002, holo_power: 2, center: {card: hBP08-020, as: riona, cheer: [white, white]}}
        do: [{skill: normal}, {arts: 1}]
        expect: {always: {B.center: {damage: 130}}}
    """)


def test_reine_draws_for_her_own_baton_pass_cost():
    holds("""
        A: {center: {card: hBP08-031, as: reine, cheer: [green, green]}, back: [{card: blank, as: next}]}
        do: [{baton_pass: next}]
        expect: {always: {A: {hand: 1}}}
    """)


def test_kiara_blooms_from_an_archive_of_exactly_ten():
    holds("""
        A:
          archive:
            - hBP08-044
            - hSD01-003
            - hSD01-003
            - hSD01-003
            - hSD01-003
            - hSD01-004
            - hSD01-004
            - hSD01-004
            - hSD01-004
            - hSD01-005
          center: {card: hBP01-064, as: kiara}
        do: [{activate: hBP08-044}]
        expect: {always: {kiara: {card: hBP08-044}}}
    """)


def test_a_doubled_die_is_never_odd():
    holds("""
        A: {center: {card: hBP01-072, as: debut, cheer: [red]}, back: [{card: hBP08-045, as: baelz}]}
        B: {collab: blank}
        do: [{collab: baelz}, {arts: 1, target: B.center, use: [WAZZUP!!], dice: [3]}]
        expect: {always: {B.collab: {damage: 0}}}
    """)


def test_papa_shields_only_the_first_arts():
    holds("""
        A: {hand: [hBP08-094], center: {card: hSD01-006, as: sora}, collab: blank}
        B:
          center: {card: hSD01-003, as: one, cheer: [white]}
          back: [{card: hSD01-008, as: two, cheer: [green]}]
        do:
          - {support: hBP08-094}
          - {go_to: main}
          - {collab: two}
          - {arts: 1, target: sora}
          - {arts: 1, by: two, target: sora}
        expect: {always: {sora: {damage: 20}}}
    """)


def test_papa_is_spent_by_arts_that_cannot_be_reduced():
    holds("""
        A: {hand: [hBP08-094], center: {card: hSD01-006, as: sora}, collab: blank}
        B:
          center: {card: hBP04-084, as: nene, cheer: [yellow], attached: [hBP07-103]}
          back: [{card: hSD01-008, as: two, cheer: [green]}]
        do:
          - {support: hBP08-094}
          - {go_to: main}
          - {collab: two}
          - {arts: 1, target: sora}
          - {arts: 1, by: two, target: sora}
        expect: {always: {sora: {damage: 70}}}
    """)


def test_papa_is_not_spent_by_special_damage():
    holds("""
        A: {hand: [hBP08-094], center: {card: hSD01-006, as: sora}, collab: blank}
        B: {center: {card: hBP07-039, as: haato, cheer: [red, red]}}
        do: [{support: hBP08-094}, {go_to: main}, {arts: 1, target: sora}]
        expect: {always: {sora: {damage: 20}}}
    """)


def test_papa_waits_through_an_extra_turn():
    holds("""
        A:
          oshi: hBP07-005
          holo_power: 4
          hand: [hBP08-094]
          center: {card: hBP07-056, as: kronii}
          collab: blank
        B: {center: {card: hSD01-003, as: one, cheer: [white]}}
        do: [{support: hBP08-094}, {skill: sp}, {go_to: main}, {go_to: main}, {arts: 1, target: kronii}]
        expect: {always: {kronii: {damage: 0}}}
    """)


def test_doom_that_empties_both_stages_is_a_draw():
    holds("""
        A: {life: 3, hand: [hBP08-095], center: {card: hBP08-043, as: kiara, hp_left: 50}}
        B: {center: {card: hSD01-006, as: sora, hp_left: 50}}
        do: [{support: hBP08-095}]
        expect: {always: {winner: draw}}
    """)


def test_holocape_still_costs_a_life_if_rise_goes_first():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B:
          oshi: hBP01-006
          holo_power: 2
          center: {card: hBP08-043, as: kiara, attached: [hBP08-103], hp_left: 30}
          back: [blank]
        do: [{arts: 1, use: [Rise from the ashes]}]
        expect: {always: {B: {life: 3}}}
    """)


def test_two_polkas_take_a_buzz_down_to_no_life():
    holds("""
        A: {center: {card: hSD17-008, as: suisei, cheer: [blue, blue]}}
        B:
          oshi: hBP05-003
          center: hBP07-044
          collab: hBP07-044
          back: [{card: hBP01-071, as: buzz, attached: [hBP01-126], hp_left: 10}]
        do: [{arts: 1, target: B.center}]
        expect: {always: {buzz: {zone: archive}, B: {life: 5}}}
    """)


def test_iroha_gains_holo_power_though_the_center_is_downed():
    holds("""
        A: {center: {card: hBP06-022, as: one, cheer: [green]}}
        B: {center: {card: hBP01-048, as: iroha, hp_left: 10}, collab: hBP08-029}
        do: [{arts: 1, target: iroha}]
        expect: {always: {B: {holo_power: 1}}}
    """)


def test_sus_guard_lapses_when_the_center_falls():
    holds("""
        A:
          center: {card: hBP07-039, as: haato, cheer: [red, red]}
          collab: {card: hSD12-004, as: shiori, cheer: [blue]}
        B:
          center: {card: hBP08-047, as: su, hp_left: 20}
          collab: hBP08-049
          back: [{card: blank, as: target}]
        do: [{arts: 1, target: B.collab}, {arts: 1, by: shiori, target: target}]
        expect: {always: {target: {damage: 20}}}
    """)


def test_kiara_returns_by_her_gift_and_rise_still_saves_the_life():
    holds("""
        A: {center: {card: hSD01-003, as: sora, cheer: [white]}}
        B:
          oshi: hBP01-006
          holo_power: 2
          center: {card: hBP08-041, as: kiara, hp_left: 30}
          back: [blank]
        do: [{arts: 1, use: [不死鳥式エアロビ, Rise from the ashes]}]
        expect: {always: {B: {life: 5, hand: [hBP08-041]}}}
    """)


def test_papa_does_not_shield_the_holomem_once_it_leaves_the_center():
    holds("""
        A: {hand: [hBP08-094], center: {card: hSD01-006, as: sora}, collab: {card: blank, as: other}}
        B: {oshi: hSD13-002, holo_power: 1, center: {card: hSD01-003, as: one, cheer: [white]}}
        do: [{support: hBP08-094}, {go_to: main}, {skill: normal}, {arts: 1, target: sora}]
        expect: {always: {sora: {damage: 30}}}
    """)
