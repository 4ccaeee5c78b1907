game: hololive
title: Under Hawk Eye, a lone collab holomem leaves the center empty
title_ja: 「ホークアイ」中にコラボホロメンしかいなければ、センターは空のまま進む
source: Q220
A:
  oshi: hBP01-005
  holo_power: 2
B:
  cheer_deck: 0
  center: null
  collab: {card: hSD01-003, as: sora}
do:
  - {skill: ホークアイ}
  - {go_to: main}
expect:
  always: {B: {center: null, collab: sora, hand: 1}, winner: null}
