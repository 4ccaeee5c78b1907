game: hololive
title: Roboco's oshi skill works with one card in the deck
title_ja: デッキが1枚でも「PONじゃないもん！！」は使える
source: Q506
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP06-007
  holo_power: 2
  deck: [hBP03-058]
  center: {card: hBP03-057, as: roboco, hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [PONじゃないもん！！]}
expect:
  always: {B: {deck: 0, holo_power: 0, hand: [hBP03-058]}}
