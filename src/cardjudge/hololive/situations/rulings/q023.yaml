game: hololive
title: Friend cannot be archived against Kanata's setting of HP
title_ja: 「ぎゅっぎゅっ」に対してフレンドの能力は使えない
source: Q23
A:
  oshi: hBP01-001
  holo_power: 3
B:
  center: {card: hBP01-017, as: mumei, attached: [hBP01-117]}
do:
  - {skill: ぎゅっぎゅっ, use: [hBP01-117]}
expect:
  always: {mumei: {hp_left: 50, attached: [hBP01-117]}}
