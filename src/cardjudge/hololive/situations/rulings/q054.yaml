game: hololive
title: Zeta's Bloom effect searches only when she Blooms from a Debut
title_ja: 「新たな運命」は1stからBloomした時には何もしない
source: Q54
A:
  hand: [hBP01-026, hBP01-026]
  deck: [hBP01-082, hBP01-082, 10]
  center: {card: hBP01-025, as: first}
  back: [{card: hBP01-024, as: debut}]
do:
  - {bloom: hBP01-026, onto: first, use: [新たな運命]}
  - {bloom: hBP01-026, onto: debut, use: [新たな運命]}
expect:
  always: {A: {hand: [hBP01-082]}, order: [{kind: bloom, target: debut}, {kind: move}]}
