game: hololive
title: Polka's collab effect draws with one card fewer in hand
title_ja: 手札が相手より1枚少なければ、「僕らに水を」で1枚引く
source: Q295
A:
  hand: 1
  center: {card: hSD07-002, as: flare}
  back: [{card: hSD07-012, as: polka}]
B:
  hand: 2
do:
  - {collab: polka}
expect:
  always: {A: {hand: 2}}
