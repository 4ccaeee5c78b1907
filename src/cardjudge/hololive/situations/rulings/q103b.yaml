game: hololive
title: hololive Indonesia Gen 3 cannot be played with seven other cards in hand
title_ja: ほかの手札が7枚あるとホロライブインドネシア3期生は使えない
source: Q103
A:
  hand: [hBP01-111, 7]
  deck: [hBP01-024, 10]
do:
  - {support: hBP01-111}
expect:
  always: {illegal: 1}
