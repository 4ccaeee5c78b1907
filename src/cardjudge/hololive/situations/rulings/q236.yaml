game: hololive
title: Ollie's SP skill works with fewer than 4 cards in the deck
title_ja: 「蘇るオリー」はデッキが3枚以下でも使え、引けるだけ引いてから2枚アーカイブする
source: Q236
A:
  oshi: hBP02-006
  holo_power: 2
  deck: 3
  center: {card: hBP02-048, as: ollie}
do:
  - {skill: 蘇るオリー}
expect:
  always: {A: {deck: 0, hand: 1, archive: 4}}
