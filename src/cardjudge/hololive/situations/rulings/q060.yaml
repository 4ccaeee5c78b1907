game: hololive
title: Aki's collab roll may choose an undamaged holomem, which is not healed
title_ja: 「ヒーリングランウェイ」は無傷のホロメンも選べるが、回復したことにはならない
source: Q60
A:
  center: {card: hBP01-034, as: unhurt, attached: [hBP01-114]}
  back: [{card: hBP01-033, as: aki, damage: 20}]
do:
  - {collab: aki, use: [ヒーリングランウェイ], dice: [1], pick: [unhurt]}
expect:
  always: {aki: {damage: 20}, A: {hand: 0}, order: [{kind: roll, amount: 1}]}
  never: [{order: [{kind: heal}]}]
