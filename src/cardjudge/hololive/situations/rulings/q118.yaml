game: hololive
title: Whoever uses Sora's SP oshi skill picks the back holomem
title_ja: SP推しスキル「じゃあ敵だね？」で交代するバックは、使った側が選ぶ
source: Q118
A:
  oshi: hSD01-001
  holo_power: 2
B:
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}, {card: hSD01-007, as: irys}]
do:
  - {skill: じゃあ敵だね？, pick: [irys]}
expect:
  always: {B: {center: irys, back: [sora, azki]}}
