game: hololive
title: AyaFubuMi cannot be played with 7 other cards in hand
title_ja: 〈いろはにほへっと あやふぶみ〉は、ほかの手札が7枚あると使えない
source: Q262
A:
  hand: [hSD02-012, 7]
  deck: [hSD02-002, 10]
do:
  - {support: hSD02-012}
expect:
  always: {illegal: 1}
