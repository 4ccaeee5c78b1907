game: hololive
title: Upao hits back even after its Kanata is downed
title_ja: かなたがダウンしても、うぱおの特殊ダメージは与えられる
source: Q230
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: 2
  center: {card: hBP01-014, as: kanata, attached: [hBP01-116], hp_left: 30}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    sora: {damage: 20}
    order:
      - {kind: standby, card: hBP01-116}
      - {kind: down, target: kanata}
      - {kind: life, player: B}
      - {kind: ability, card: hBP01-116}
