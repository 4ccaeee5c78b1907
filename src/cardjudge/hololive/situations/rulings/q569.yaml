game: hololive
title: Gigi's SP oshi skill places two 2nds with no Gigi on the stage
title_ja: ステージに〈ジジ・ムリン〉がいなくても、SP推しスキルで2ndを2枚出せる
source: Q569
A:
  oshi: hSD13-002
  holo_power: 3
  deck: [10, hSD13-013, hBP07-086]
do:
  - {skill: sp, use: [自由奔放な『追跡者』]}
expect:
  always: {A: {back: 2, deck: 10}}
  never: [{order: [{kind: bloom}]}]
