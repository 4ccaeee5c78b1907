game: hololive
title: Several holomem may Bloom in one turn
title_ja: 1ターンに複数のホロメンをBloomできる
source: Q138
turn: {number: 3}
A:
  hand: [hSD01-005, hSD01-010]
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}]
do:
  - {bloom: hSD01-005, onto: sora}
  - {bloom: hSD01-010, onto: azki}
expect:
  always: {sora: {card: hSD01-005}, azki: {card: hSD01-010}}
