game: hololive
title: Miko's SP skill draws 5 from an empty hand
title_ja: 手札0枚でも「あきらめない心にぇ」は使え、5枚引く
source: Q301
A:
  oshi: hBP03-003
  holo_power: 2
  center: {card: hBP03-025, as: miko}
do:
  - {skill: あきらめない心にぇ}
expect:
  always: {A: {hand: 5, deck: 15}}
