game: hololive
title: Hawk Eye does not stop a collab
title_ja: 「ホークアイ」を使われていてもコラボはできる
source: Q289
A:
  oshi: hBP01-005
  holo_power: 2
B:
  back: [{card: hSD01-003, as: sora}]
do:
  - {skill: ホークアイ}
  - {go_to: main, pick: [sora]}
  - {collab: sora}
expect:
  always: {B: {collab: sora, holo_power: 1}}
