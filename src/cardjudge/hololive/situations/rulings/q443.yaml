game: hololive
title: Choco's SP skill gives +40 with no food to return
title_ja: "#食べ物を戻せなくても、「ちょこっとクッキング」の+40は得られる"
source: Q443
A:
  oshi: hBP05-005
  holo_power: 2
  center: {card: hSD04-002, as: choco, cheer: [purple]}
do:
  - {skill: ちょこっとクッキング}
  - {arts: 魔界の保健医}
expect:
  always: {B.center: {damage: 70}}
