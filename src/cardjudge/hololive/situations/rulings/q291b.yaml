game: hololive
title: Flare's Wonderful Life gets +10 with one card fewer in hand
title_ja: 手札が相手より1枚少なければ、「ワンダフルライフ」は+10される
source: Q291
A:
  hand: 1
  center: {card: hSD07-004, as: flare, cheer: [yellow]}
B:
  hand: 2
do:
  - {arts: ワンダフルライフ}
expect:
  always: {B.center: {damage: 40}}
