game: hololive
title: Mumei's oshi skill cannot answer Kanata's setting of HP
title_ja: 「ぎゅっぎゅっ」に対して「文明の守護者」は使えない
source: Q21
A:
  oshi: hBP01-001
  holo_power: 3
B:
  oshi: hBP01-002
  holo_power: 2
  center: {card: hBP01-017, as: mumei}
do:
  - {skill: ぎゅっぎゅっ, use: [文明の守護者]}
expect:
  always: {mumei: {hp_left: 50}, B: {holo_power: 2}}
