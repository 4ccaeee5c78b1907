game: hololive
title: Ollie's SP skill cannot Bloom a holomem placed or Bloomed this turn
title_ja: 「蘇るオリー」では、このターンに出したホロメンやBloomしたホロメンはBloomできない
source: Q282
A:
  oshi: hBP02-006
  holo_power: 2
  archive: [hBP02-050, hBP02-053, hBP02-020]
  center: {card: hBP02-050, as: bloomed, bloomed_this_turn: true}
  back: [{card: hBP02-048, as: newcomer, placed_this_turn: true}, {card: hBP02-018, as: reine}]
do:
  - {skill: 蘇るオリー, use: [蘇るオリー]}
expect:
  always: {bloomed: {card: hBP02-050}, newcomer: {card: hBP02-048}, reine: {card: hBP02-020}}
