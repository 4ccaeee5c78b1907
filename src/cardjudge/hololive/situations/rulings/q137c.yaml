game: hololive
title: The second player cannot Bloom on their first turn
title_ja: 後攻の最初のターンにもBloomできない
source: Q137
turn: {number: 2}
A:
  hand: [hSD01-005]
  center: {card: hSD01-003, as: sora}
do:
  - {bloom: hSD01-005, onto: sora}
expect:
  always: {illegal: 1}
