game: hololive
title: Chihaya's Arts gains 50 when a different holomem Bloomed
title_ja: 他のホロメンがBloomしていても「鼓動の操縦者」は+50される
source: Q485
A:
  hand: [hSD01-005]
  center: {card: hSD10-006, as: chihaya, cheer: [green, green]}
  back: [{card: hSD01-003, as: sora}]
do:
  - {bloom: hSD01-005, onto: sora}
  - {arts: 鼓動の操縦者}
expect:
  always: {B.center: {damage: 130}}
