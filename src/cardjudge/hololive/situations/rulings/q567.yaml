game: hololive
title: Boat Goes Binted does not move a center that has no collab to swap with
title_ja: コラボがいなければ、「Boat Goes Binted」でセンターは移動しない
source: Q567
A:
  oshi: hSD13-002
  holo_power: 1
B:
  center: {card: hSD01-003, as: sora}
do:
  - {skill: normal}
expect:
  always: {sora: {zone: center}}
