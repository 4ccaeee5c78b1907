game: hololive
title: Upao still hits back after its holder is downed
title_ja: 付け先がダウンしても、うぱおは反撃する
A:
  center: {card: hSD01-003, cheer: [white], attached: [Stone Axe]}
B:
  center: {card: hBP01-010, attached: [Upao], hp_left: 50}
  back: [hSD01-004]
do:
  - {arts: 1}
expect:
  always: {A.center: {damage: 30}, B: {life: 4}}
