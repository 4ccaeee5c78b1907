game: hololive
title: So, That Makes You My Enemy can pull a resting holomem to the center
title_ja: イベント「じゃあ敵だね」は、お休みしているホロメンも選べる
source: Q201
A:
  hand: [hBP01-108]
B:
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki, resting: true}, {card: hSD01-007, as: irys}]
do:
  - {support: hBP01-108, pick: [azki]}
expect:
  always: {azki: {zone: center, resting: true}, sora: {zone: back}}
