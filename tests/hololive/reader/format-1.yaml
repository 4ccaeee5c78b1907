# Invented cards in format 1. This file must load for ever, so it is never edited.
format: 1
game: hololive
cards:
  - card: hBP99-002
    name: ときのそら
    name_en: Tokino Sora
    type: oshi
    colors: white
    life: 5
    abilities:
      - ability: oshi_skill
        name: 灯りを探す
        holo_power: 2
        parts:
          - activated:
              - roll: 1
              - if: {compare: {dice_total: you}, op: '>=', right: 4}
                then:
                  - move: {pick_cards: {pile: deck, where: [{named: 提灯}]}}
                    to: hand
                    reveal: true
                otherwise: [{draw: 1}]
            limit: turn
      - ability: sp_oshi_skill
        name: 雨宿り
        holo_power: 1
        parts:
          - replacement: {event: damage, who: {stage: you, where: [{colored: white}]}, damage: special}
            does: [prevent_damage]
            limit: game
  - card: hBP99-003
    name: 提灯
    name_en: Paper Lantern
    type: support
    subtype: tool
    abilities:
      - ability: support
        name: null
        parts:
          - {hp_bonus: this, amount: 20}
          - granted: [{level: [1st, 2nd]}, {named: ときのそら}]
            parts:
              - triggered: {event: collab, who: this}
                does:
                  - lasting: {arts_bonus: {stage: you, at: center}, amount: 10}
