game: hololive
title: A resting holomem fills the center in the end step if no other can
title_ja: エンドステップにお休みのバックしかいなければ、お休みのままセンターになる
source: Q126
A:
  center: {card: hSD01-003, as: sora, cheer: [white], hp_left: 20}
  back: [{card: hSD01-008, as: azki, resting: true}]
B:
  cheer_deck: 0
  center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
  - {go_to: main}
expect:
  always: {azki: {zone: center, resting: true}}
