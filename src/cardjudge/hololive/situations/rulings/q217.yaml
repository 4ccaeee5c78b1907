game: hololive
title: A holomem may Bloom after it collabs
title_ja: コラボしたホロメンもBloomできる
source: Q217
A:
  hand: [hSD01-005]
  back: [{card: hSD01-003, as: sora}]
do:
  - {collab: sora}
  - {bloom: hSD01-005, onto: sora}
expect:
  always: {sora: {zone: collab, card: hSD01-005}}
