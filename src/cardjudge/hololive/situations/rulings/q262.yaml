game: hololive
title: AyaFubuMi can be played with exactly 6 other cards in hand
title_ja: 〈いろはにほへっと あやふぶみ〉は、ほかの手札がちょうど6枚でも使える
source: Q262
A:
  hand: [hSD02-012, 6]
  deck: [hSD02-002, 10]
do:
  - {support: hSD02-012, use: [hSD02-012]}
expect:
  always: {A: {hand: {has: [hSD02-002]}}}
