game: hololive
title: Chihaya's oshi skill may boost a holomem other than the one that Bloomed
title_ja: 「エンジン全開！レッツゴー！」は、Bloomしたホロメン以外も選べる
source: Q482
A:
  oshi: hSD10-001
  holo_power: 2
  hand: [hSD10-003]
  center: {card: hSD10-007, as: vivi, cheer: [purple]}
  back: [{card: hSD10-002, as: chihaya}]
do:
  - {bloom: hSD10-003, onto: chihaya}
  - {skill: normal, pick: [vivi]}
  - {arts: ん〜〜〜〜〜ッヴィヴィ〜！}
expect:
  always: {B.center: {damage: 50}}
