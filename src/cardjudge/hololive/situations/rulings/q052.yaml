game: hololive
title: Mumei's Bloom effect searches only when she Blooms from a Debut
title_ja: 「みんなと歌って踊りたい！」は1stからBloomした時には何もしない
source: Q52
A:
  hand: [hBP01-019, hBP01-019]
  deck: [hBP01-028, hBP01-028, 10]
  center: {card: hBP01-017, as: first}
  back: [{card: hBP01-015, as: debut}]
do:
  - {bloom: hBP01-019, onto: first, use: [みんなと歌って踊りたい！]}
  - {bloom: hBP01-019, onto: debut, use: [みんなと歌って踊りたい！]}
expect:
  always: {A: {hand: [hBP01-028]}, order: [{kind: bloom, target: debut}, {kind: move}]}
