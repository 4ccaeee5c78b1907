game: hololive
title: Ollie's SP skill Blooms from the archive after the draw and the discard
title_ja: 「蘇るオリー」は、引いてアーカイブした後にBloomする
source: Q267
A:
  oshi: hBP02-006
  holo_power: 2
  deck: [hBP02-050, 10]
  center: {card: hBP02-048, as: ollie}
do:
  - {skill: 蘇るオリー, use: [蘇るオリー], pick: [hBP02-050]}
expect:
  always: {ollie: {card: hBP02-050}, A: {hand: 2}}
