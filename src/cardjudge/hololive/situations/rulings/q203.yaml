game: hololive
title: Sora's SP oshi skill can pull a resting holomem to the center
title_ja: SP推しスキル「じゃあ敵だね？」は、お休みしているホロメンも選べる
source: Q203
A:
  oshi: hSD01-001
  holo_power: 2
B:
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki, resting: true}, {card: hSD01-007, as: irys}]
do:
  - {skill: じゃあ敵だね？, pick: [azki]}
expect:
  always: {azki: {zone: center, resting: true}, sora: {zone: back}}
