game: hololive
title: A Spot holomem cannot Bloom
title_ja: SpotホロメンはBloomできない
source: Q139
A:
  hand: [hBP01-011, hBP01-011]
  center: {card: hBP01-009, as: debut}
  back: [{card: hSD01-014, as: spot}]
do:
  - {bloom: hBP01-011, onto: debut}
  - {bloom: hBP01-011, onto: spot}
expect:
  always: {illegal: 2}
