game: hololive
title: Chihaya's second Bloom can wait until after other actions
title_ja: 「300馬力だよ！」の2回目のBloomは、他の行動を挟んでからでもできる
source: Q484
A:
  oshi: hSD10-001
  hand: [hSD10-004, hSD10-007, hSD10-006]
  center: {card: hSD10-002, as: chihaya}
B:
  center: {card: hSD01-005, as: sora}
do:
  - {bloom: hSD10-004, onto: chihaya}
  - {place: hSD10-007}
  - {bloom: hSD10-006, onto: chihaya}
expect:
  always: {chihaya: {card: hSD10-006, under: [hSD10-004, hSD10-002]}}
