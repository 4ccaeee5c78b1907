game: hololive
title: When the last life goes, Upao never gets to hit back
title_ja: 最後のライフを失うと、うぱおの能力を解決する前に敗北する
source: Q108
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: 1
  center: {card: hBP01-013, as: kanata, attached: [hBP01-116], hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    winner: A
    sora: {damage: 0}
    order: [{kind: standby, card: hBP01-116}, {kind: down}, {kind: life}, {kind: lose, player: B}]
