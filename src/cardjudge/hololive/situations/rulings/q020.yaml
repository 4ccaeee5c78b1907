game: hololive
title: HP raised by Kanata's oshi skill is not healing, so the Stone Axe draws nothing
title_ja: 「ぎゅっぎゅっ」でHPが増えても回復ではなく、石の斧でドローしない
source: Q20
A:
  oshi: hBP01-001
  holo_power: 3
B:
  center: {card: hBP01-034, as: aki, attached: [hBP01-114], hp_left: 40}
do:
  - {skill: ぎゅっぎゅっ}
expect:
  always: {aki: {hp_left: 50}, B: {hand: 0}}
  never: [{order: [{kind: heal}]}]
