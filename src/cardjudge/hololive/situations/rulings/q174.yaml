game: hololive
title: A holomem may Bloom into a card with the same number
title_ja: 同じカードナンバーのカードにもBloomできる
source: Q174
A:
  hand: [hBP01-022]
  center: {card: hBP01-022, as: sora}
do:
  - {bloom: hBP01-022, onto: sora}
expect:
  always: {sora: {card: hBP01-022, under: [hBP01-022]}, A: {hand: [blank]}}
