game: hololive
title: AZKi's return to the back does not allow a second collab
title_ja: 「広がる地図」でバックに戻っても、同じターンに2回目のコラボはできない
source: Q9
A:
  back: [{card: hSD01-009, as: azki}, {card: hSD01-003, as: sora}]
do:
  - {collab: azki, use: [広がる地図], dice: [1], pick: [sora]}
  - {collab: sora}
expect:
  always: {illegal: 2, A: {collab: null}, azki: {zone: back}}
