game: hololive
title: Luna's SP skill attaches Luknights only to Luna
title_ja: 「ルーナイト集合」の〈ルーナイト〉は、ルーナ以外には付けられない
source: Q298
A:
  oshi: hBP03-001
  holo_power: 2
  deck: [hBP03-105, hBP03-105, 10]
  center: {card: hBP03-009, as: luna}
  back: [{card: hSD01-003, as: sora}]
do:
  - {skill: ルーナイト集合, use: [ルーナイト集合]}
expect:
  always: {luna: {attached: [hBP03-105, hBP03-105]}, sora: {attached: []}}
