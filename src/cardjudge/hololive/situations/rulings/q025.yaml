game: hololive
title: Quick Guard cannot answer Kanata's setting of HP
title_ja: 「ぎゅっぎゅっ」に対して「クイックガード」は使えない
source: Q25
A:
  oshi: hBP01-001
  holo_power: 3
B:
  oshi: hYS01-001
  holo_power: 1
  center: {card: hBP01-017, as: mumei}
do:
  - {skill: ぎゅっぎゅっ, use: [クイックガード]}
expect:
  always: {mumei: {hp_left: 50}, B: {holo_power: 1}}
