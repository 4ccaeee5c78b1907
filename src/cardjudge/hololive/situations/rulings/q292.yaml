game: hololive
title: Flare's swap into the collab position makes no holo power
title_ja: 「また一つ成長した私を」で交代しても、ホロパワーは増えない
source: Q292
A:
  hand: [hSD07-007]
  collab: {card: hSD01-003, as: sora}
  back: [{card: hSD07-002, as: flare}]
do:
  - {bloom: hSD07-007, onto: flare, use: [また一つ成長した私を]}
expect:
  always: {A: {collab: flare, back: [sora], holo_power: 0}}
