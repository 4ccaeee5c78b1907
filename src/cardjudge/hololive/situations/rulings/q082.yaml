game: hololive
title: Lui's Bloom effect draws only when she Blooms from a Debut
title_ja: 「本当にみんなのおかげ！！」は1stからBloomした時には何もしない
source: Q82
A:
  hand: [hBP01-060, hBP01-060, 1]
  center: {card: hBP01-058, as: first}
  back: [{card: hBP01-056, as: debut}]
do:
  - {bloom: hBP01-060, onto: first, use: [本当にみんなのおかげ！！]}
  - {bloom: hBP01-060, onto: debut, use: [本当にみんなのおかげ！！]}
expect:
  always: {A: {hand: 2, deck: 18, archive: 1}, order: [{kind: bloom, target: debut}, {kind: draw}]}
