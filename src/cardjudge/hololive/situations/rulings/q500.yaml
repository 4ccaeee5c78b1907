game: hololive
title: Riona's Arts can bring the deck down to five in time for her SP oshi skill
title_ja: 「レゾナンスロア」でデッキが5枚になれば、「生き抜いていくんです！」を使える
source: Q500
A:
  oshi: hBP06-002
  holo_power: 1
  deck: 7
  center: {card: hBP06-020, as: riona, cheer: [white, white, white]}
B:
  center: {card: blank, as: target, hp_left: 190}
  back: [blank]
do:
  - {arts: レゾナンスロア, pick: [2], use: [生き抜いていくんです！]}
expect:
  always: {A: {deck: 5, holo_power: 0}, B: {life: 3}}
