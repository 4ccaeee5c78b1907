game: hololive
title: Calliope's Sampling can return the cards that paid for it
title_ja: 「サンプリング」のコストでアーカイブしたホロメンを手札に戻せる
source: Q261
A:
  oshi: hBP02-007
  holo_power: [hBP02-054, hBP02-061]
  hand: 2
do:
  - {skill: サンプリング}
expect:
  always: {A: {hand: [hBP02-054, hBP02-061], archive: [blank, blank]}}
