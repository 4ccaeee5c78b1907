game: hololive
title: Korone's oshi skill counts as used for her 2nd's +40 although nobody was resting
title_ja: 誰もアクティブにしなかった「無限の体力」でも、「終焉のウォウウォウアックス」は+40される
source: Q547
A:
  oshi: hBP03-006
  holo_power: 2
  center: {card: hBP06-070, as: korone, cheer: [purple, purple, purple, purple]}
B:
  center: {card: hSD01-006, as: sora}
do:
  - {skill: normal}
  - {arts: 終焉のウォウウォウアックス}
expect:
  always: {sora: {damage: 210}}
