game: hololive
title: The Bloom effect of the card that is covered does not trigger
title_ja: 下になったカードのブルームエフェクトは誘発しない
source: Q165
A:
  hand: [hSD01-005]
  center: {card: hBP01-022, as: sora}
do:
  - {bloom: hSD01-005, onto: sora}
expect:
  always: {sora: {card: hSD01-005}, A: {hand: 0}}
