game: hololive
title: Prank Rabbit can be played against a lone center
title_ja: 相手のホロメンがセンターだけでも〈ドッキリうさぎ〉は使える
source: Q534
A:
  life: 4
  downed_last_turn: [hSD01-003]
  hand: [hBP06-088]
B:
  center: {card: hSD01-008, as: azki}
do:
  - {support: hBP06-088}
expect:
  always: {azki: {zone: back, resting: true}, B: {center: null}}
