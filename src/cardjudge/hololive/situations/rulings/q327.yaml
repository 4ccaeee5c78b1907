game: hololive
title: Kanata cannot set the HP of a Korone guarded by Boxing Style
title_ja: 「ボクシングスタイル」で守られたころねの残りHPは、「ぎゅっぎゅっ」で50にならない
source: Q327
A:
  oshi: hBP01-001
  holo_power: 3
B:
  center: {card: hBP03-061, as: korone}
  collab: {card: hBP03-065, as: boxer}
do:
  - {skill: ぎゅっぎゅっ}
expect:
  always: {korone: {hp_left: 120}, A: {holo_power: 0}}
