game: hololive
title: Lui's oshi skill can mix cards from the hand with holo power
title_ja: 「女幹部の采配」では手札とホロパワーを組み合わせてアーカイブできる
source: Q34
A:
  oshi: hBP01-005
  holo_power: 2
  hand: 2
  center: {card: hBP01-061, as: lui, cheer: [red, red, red]}
do:
  - {arts: ホークレイヴ, use: [ホークレイヴ, 女幹部の采配], pick: [4]}
expect:
  always: {A: {hand: 0, holo_power: 0}, B.center: {damage: 140}}
