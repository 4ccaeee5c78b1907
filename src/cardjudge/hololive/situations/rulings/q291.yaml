game: hololive
title: Flare's Wonderful Life gets no +10 when the hands are equal
title_ja: 手札が同じ枚数なら、「ワンダフルライフ」は+10されない
source: Q291
A:
  hand: 2
  center: {card: hSD07-004, as: flare, cheer: [yellow]}
B:
  hand: 2
do:
  - {arts: ワンダフルライフ}
expect:
  always: {B.center: {damage: 30}}
