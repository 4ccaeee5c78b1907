game: hololive
title: The +30 from Chihaya's oshi skill stays through a later Bloom
title_ja: 「エンジン全開！レッツゴー！」の+30は、その後Bloomしても残る
source: Q483
A:
  oshi: hSD10-001
  holo_power: 2
  hand: [hSD10-003, hSD10-006]
  center: {card: hSD10-006, as: chihaya, cheer: [green, green]}
  back: [{card: hSD10-002, as: rookie}]
do:
  - {bloom: hSD10-003, onto: rookie}
  - {skill: normal, pick: [chihaya]}
  - {bloom: hSD10-006, onto: chihaya}
  - {arts: 鼓動の操縦者}
expect:
  always: {B.center: {damage: 160}}
