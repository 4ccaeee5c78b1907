game: hololive
title: The roll in Baelz's SP oshi skill cannot be skipped
title_ja: 〈ハコス・ベールズ〉のSP推しスキルでは、必ずサイコロを振る
source: Q505
A:
  oshi: hBP06-005
  holo_power: 2
  hand: 4
do:
  - {skill: sp, dice: [3]}
expect:
  always: {A: {hand: 1}, order: [{kind: roll, amount: 3}]}
