game: hololive
title: Kotori draws for a Bloom from Debut to 1st
title_ja: Debutから1stへのBloomならKotoriで1枚引く
source: Q113
A:
  hand: [hBP01-066]
  center: {card: hBP01-062, as: kiara, attached: [hBP01-121]}
do:
  - {bloom: hBP01-066, onto: kiara}
expect:
  always: {A: {hand: 1}}
