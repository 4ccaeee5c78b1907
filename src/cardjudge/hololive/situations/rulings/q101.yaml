game: hololive
title: Tale of the Moon and the Rabbit can be played with six other cards in hand
title_ja: ほかの手札がちょうど6枚なら月と兎の物語を使える
source: Q101
A:
  hand: [hBP01-109, 6]
  deck: [hBP01-038, 10]
do:
  - {support: hBP01-109, pick: [hBP01-038]}
expect:
  always: {A: {hand: 7, archive: [hBP01-109]}}
