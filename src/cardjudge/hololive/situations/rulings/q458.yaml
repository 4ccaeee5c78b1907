game: hololive
title: Towa's Bloom effect may take two holomem, one or none
title_ja: 「友達がいっぱい増えたよ」で加えるのは、1枚でも0枚でもよい
source: Q458
A:
  hand: [hBP05-062]
  deck: [hBP03-053, hBP03-053, 10]
  center: {card: hBP03-053, as: towa}
do:
  - {bloom: hBP05-062, onto: towa}
expect:
  possible: [{A: {hand: 2}}, {A: {hand: 1}}, {A: {hand: 0}}]
