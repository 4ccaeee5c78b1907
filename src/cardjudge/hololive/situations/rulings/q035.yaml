game: hololive
title: Lui's oshi skill can archive more holo power than there are cards in hand
title_ja: 「女幹部の采配」では手札の枚数より多くのホロパワーをアーカイブできる
source: Q35
A:
  oshi: hBP01-005
  holo_power: 4
  hand: 1
  center: {card: hBP01-061, as: lui, cheer: [red, red, red]}
do:
  - {arts: ホークレイヴ, use: [ホークレイヴ, 女幹部の采配], pick: [4, 4]}
expect:
  always: {A: {hand: 1, holo_power: 0}, B.center: {damage: 140}}
