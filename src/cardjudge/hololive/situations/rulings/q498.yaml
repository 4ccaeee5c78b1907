game: hololive
title: BIG TROUBLE does not stop Prank Rabbit from resting Raora
title_ja: 「BIG TROUBLE!!」を使っていても、〈ドッキリうさぎ〉でお休みさせられる
source: Q498
A:
  oshi: hBP06-001
  holo_power: 1
  center: {card: hBP04-017, as: raora, cheer: [white]}
  back: [blank]
B:
  hand: [hBP06-088]
  collab: {card: blank, as: victim, hp_left: 10}
do:
  - {skill: sp}
  - {arts: 1, target: victim}
  - {go_to: main}
  - {support: hBP06-088, pick: [raora]}
expect:
  always: {raora: {zone: back, resting: true}}
