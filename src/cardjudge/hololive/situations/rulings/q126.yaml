game: hololive
title: A center downed on its own turn is replaced in that end step
title_ja: 自分のターンにダウンしたセンターは、そのエンドステップに補充する
source: Q126
A:
  center: {card: hSD01-003, as: sora, cheer: [white], hp_left: 20}
  back: [{card: hSD01-008, as: azki, resting: true}, {card: hSD01-007, as: irys}]
B:
  cheer_deck: 0
  center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, pick: [irys]}
  - {go_to: main}
expect:
  always: {sora: {zone: archive}, A: {center: irys}}
