game: hololive
title: Polka's collab effect draws nothing when the hands are equal
title_ja: 手札が同じ枚数なら、「僕らに水を」では引けない
source: Q295
A:
  hand: 2
  center: {card: hSD07-002, as: flare}
  back: [{card: hSD07-012, as: polka}]
B:
  hand: 2
do:
  - {collab: polka}
expect:
  always: {A: {hand: 2}, order: [{kind: ability, card: hSD07-012}]}
