game: hololive
title: Roboco's oshi skill works with an empty deck
title_ja: デッキが0枚でも「PONじゃないもん！！」は使える
source: Q506
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP06-007
  holo_power: 2
  deck: 0
  archive: [hBP03-058]
  center: {card: hBP03-057, as: roboco, hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [PONじゃないもん！！]}
expect:
  always: {B: {holo_power: 0, hand: [hBP03-058]}}
