game: hololive
title: Kotori draws nothing for a Bloom from 1st to 1st
title_ja: 1stから1stへのBloomではKotoriでドローしない
source: Q113
A:
  hand: [hBP01-066]
  center: {card: hBP01-065, as: kiara, attached: [hBP01-121]}
do:
  - {bloom: hBP01-066, onto: kiara}
expect:
  always: {kiara: {card: hBP01-066}, A: {hand: 0}}
