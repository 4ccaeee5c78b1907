game: hololive
title: Koyori takes a holo power card even with an empty deck
title_ja: デッキが0枚でも、「絶対諦めない！」でホロパワー1枚を手札に加える
source: Q380
A:
  holo_power: [hBP04-008]
  deck: 0
  center: {card: hBP04-013, as: koyori, cheer: [white, white, white]}
B:
  center: {card: blank, hp: 30}
  back: [blank]
do:
  - {arts: かくせいのこより}
expect:
  always: {A: {hand: [hBP04-008], holo_power: 0}}
