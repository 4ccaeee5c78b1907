game: hololive
title: Gorgeous PC cannot be played with an empty deck
title_ja: デッキが0枚なら〈ゴージャスパソコン〉は使えない
source: Q341
A:
  oshi: hBP03-004
  holo_power: 1
  hand: [hBP03-084]
  deck: 0
do:
  - {support: hBP03-084}
expect:
  always: {illegal: 1, A: {holo_power: 1}}
