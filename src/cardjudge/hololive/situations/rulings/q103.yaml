game: hololive
title: hololive Indonesia Gen 3 can be played with six other cards in hand
title_ja: ほかの手札がちょうど6枚ならホロライブインドネシア3期生を使える
source: Q103
A:
  hand: [hBP01-111, 6]
  deck: [hBP01-024, 10]
do:
  - {support: hBP01-111, pick: [hBP01-024]}
expect:
  always: {A: {hand: 7, archive: [hBP01-111]}}
