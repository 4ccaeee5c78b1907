game: hololive
title: Zeta's SP oshi skill cannot put three mascots on one holomem
title_ja: 「不可能なんてないんだから！」でも、マスコットは1人に1枚しか付けられない
source: Q581
A:
  oshi: hBP07-002
  holo_power: 2
  archive: [hBP07-105, hBP07-105, hBP07-105]
  center: {card: hBP01-024, as: zeta, cheer: [white]}
do:
  - {skill: sp, use: [不可能なんてないんだから！]}
  - {arts: ミッションスタート}
expect:
  always: {zeta: {attached: [hBP07-105]}, B.center: {damage: 40}}
