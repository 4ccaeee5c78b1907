game: hololive
title: A holomem cannot Bloom on the turn that it was placed
title_ja: 出したターンのホロメンはBloomできない
source: Q137
A:
  hand: [hSD01-003, hSD01-005]
do:
  - {place: hSD01-003, as: sora}
  - {bloom: hSD01-005, onto: sora}
expect:
  always: {illegal: 2}
