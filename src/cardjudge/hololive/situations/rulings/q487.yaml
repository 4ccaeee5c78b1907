game: hololive
title: Vivi must draw when she sees a support card in the opponent's hand
title_ja: 「FLOW GLOWのメイク担当」は、サポートカードがあれば必ず1枚引く
source: Q487
A:
  back: [{card: hSD10-008, as: vivi}]
B:
  hand: [hSD01-016, 2]
do:
  - {collab: vivi}
expect:
  always: {A: {hand: 1}}
