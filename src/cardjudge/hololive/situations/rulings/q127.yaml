game: hololive
title: In the reset step an active holomem must fill the empty center
title_ja: リセットステップでは、お休みしていないホロメンを優先してセンターにする
source: Q127
B:
  cheer_deck: 0
  center: null
  collab: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}]
do:
  - {go_to: main}
expect:
  always: {B: {center: azki}, sora: {zone: back, resting: true}}
