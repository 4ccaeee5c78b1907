game: hololive
title: Tale of the Moon and the Rabbit cannot be played with seven other cards in hand
title_ja: ほかの手札が7枚あると月と兎の物語は使えない
source: Q101
A:
  hand: [hBP01-109, 7]
  deck: [hBP01-038, 10]
do:
  - {support: hBP01-109}
expect:
  always: {illegal: 1}
