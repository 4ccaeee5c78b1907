game: hololive
title: The reset step wakes every resting holomem together
title_ja: リセットステップでは、お休みのホロメン全員が同時にアクティブになる
source: Q125
B:
  cheer_deck: 0
  center: {card: hSD01-003, as: sora, resting: true}
  back: [{card: hSD01-008, as: azki, resting: true}, {card: hSD01-007, as: irys, resting: true}]
do:
  - {go_to: main}
expect:
  always: {sora: {resting: false}, azki: {resting: false}, irys: {resting: false}}
