game: hololive
title: Choco's SP skill must return food that paid for it
title_ja: 「ちょこっとクッキング」のコストで#食べ物がアーカイブされたら、1枚以上戻さなければならない
source: Q442
A:
  oshi: hBP05-005
  holo_power: [hSD04-013, hBP05-075]
do:
  - {skill: ちょこっとクッキング}
expect:
  possible: [{A: {hand: 1}}, {A: {hand: 2}}]
  never: [{A: {hand: 0}}]
