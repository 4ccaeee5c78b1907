game: hololive
title: Kanata sets the remaining HP to 50, Ankimo's bonus included
title_ja: 〈あん肝〉が付いていても、「ぎゅっぎゅっ」で残りHPは50になる
source: Q362
A:
  oshi: hBP01-001
  holo_power: 3
B:
  center: {card: hBP01-021, as: sora, attached: [hBP01-118]}
do:
  - {skill: ぎゅっぎゅっ}
expect:
  always: {sora: {hp: 110, hp_left: 50}}
