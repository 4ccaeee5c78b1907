game: hololive
title: Kanata cannot set the HP of a Raden guarded by her gift
title_ja: 「冷静沈着」のらでんの残りHPは、「ぎゅっぎゅっ」で50にならない
source: Q382
A:
  oshi: hBP01-001
  holo_power: 3
B:
  center: {card: hBP04-024, as: raden}
do:
  - {skill: ぎゅっぎゅっ}
expect:
  always: {raden: {hp_left: 170}, A: {holo_power: 0}}
