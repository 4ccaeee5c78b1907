game: hololive
title: A second Bloom Stage cannot Bloom a 1st that now lies on another 1st
title_ja: 1stから1stにBloomしたホロメンは、2枚目の〈ブルームステージ〉でBloomできない
source: Q559
A:
  oshi: hBP06-008
  holo_power: 1
  life: 4
  hand: [hSD01-005, hSD01-006, hBP01-023, hBP06-090, hBP06-090]
  center: {card: hBP04-080, as: matsuri}
  back: [{card: hSD01-003, as: sora}]
do:
  - {skill: sp}
  - {bloom: hSD01-005, onto: sora}
  - {support: hBP06-090, use: [hBP06-090], pick: [hSD01-006]}
  - {support: hBP06-090}
expect:
  always: {sora: {card: hSD01-006}, A: {hand: [hBP01-023, blank, blank, blank, blank]}}
