game: hololive
title: Koyori cannot skip putting the top card into her holo power
title_ja: 「絶対諦めない！」では、デッキの上のカードを必ずホロパワーにする
source: Q381
A:
  holo_power: [hBP04-008]
  deck: [hBP04-010]
  center: {card: hBP04-013, as: koyori, cheer: [white, white, white]}
B:
  center: {card: blank, hp: 30}
  back: [blank]
do:
  - {arts: かくせいのこより}
expect:
  always: {A: {deck: 0, holo_power: 1, hand: 1}}
