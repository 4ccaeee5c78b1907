game: hololive
title: The first player cannot Bloom on their first turn
title_ja: 先攻の最初のターンにはBloomできない
source: Q137
turn: {number: 1}
A:
  hand: [hSD01-005]
  center: {card: hSD01-003, as: sora}
do:
  - {bloom: hSD01-005, onto: sora}
expect:
  always: {illegal: 1}
