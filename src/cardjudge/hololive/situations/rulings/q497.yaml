game: hololive
title: After BIG TROUBLE, Raora cannot choose to rest on leaving the collab position
title_ja: 「BIG TROUBLE!!」の後は、コラボから戻る〈ラオーラ・パンテーラ〉をあえてお休みさせることはできない
source: Q497
A:
  oshi: hBP06-001
  holo_power: 1
  collab: {card: hBP04-017, as: raora}
do:
  - {skill: sp}
  - {go_to: main}
  - {go_to: main}
expect:
  always: {raora: {zone: back, resting: false}}
