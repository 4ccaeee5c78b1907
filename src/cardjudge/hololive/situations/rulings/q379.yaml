game: hololive
title: Koyori must take a card when she looks at her holo power
title_ja: 「絶対諦めない！」でホロパワーを見たら、必ず1枚手札に加える
source: Q379
A:
  holo_power: [hBP04-008]
  deck: [hBP04-010, 10]
  center: {card: hBP04-013, as: koyori, cheer: [white, white, white]}
B:
  center: {card: blank, hp: 30}
  back: [blank]
do:
  - {arts: かくせいのこより}
expect:
  always: {A: {hand: 1, holo_power: 1}}
