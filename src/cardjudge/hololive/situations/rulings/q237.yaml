game: hololive
title: Calliope's Sampling can be used with no hand, but returns nothing
title_ja: 手札0枚でも「サンプリング」は使えるが、何も手札に戻せない
source: Q237
A:
  oshi: hBP02-007
  holo_power: 2
  archive: [hBP02-054, hBP02-061]
do:
  - {skill: サンプリング}
expect:
  always: {A: {holo_power: 0, hand: [], archive: [hBP02-054, hBP02-061, blank, blank]}}
