game: hololive
title: On the turn that Hawk Eye is used, holomem can still be swapped
title_ja: 「ホークアイ」を使ったターンには、まだホロメンを交代させられる
source: Q37
A:
  oshi: hBP01-005
  holo_power: 2
  hand: [hBP01-108]
B:
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}]
do:
  - {skill: ホークアイ}
  - {support: hBP01-108}
expect:
  always: {B: {center: azki, back: [sora]}}
