game: hololive
title: Botan's SP skill works with a white and green center
title_ja: センターが白と緑の2色でも、「狙撃」は使える
source: Q299
A:
  oshi: hBP03-002
  holo_power: 2
  center: {card: hSD01-013, as: soraz}
B:
  center: {card: hSD01-005, as: sora}
do:
  - {skill: 狙撃}
expect:
  always: {sora: {damage: 100}}
