game: hololive
title: Marine's Ahoy! cannot Bloom a holomem that has not Bloomed this turn
title_ja: 「Ahoy!」は、このターンにBloomしていないホロメンには使えない
source: Q266
A:
  oshi: hBP02-003
  holo_power: 3
  hand: [hBP02-030, hBP02-015]
  center: {card: hBP02-028, as: marine}
  back: [{card: hBP02-015, as: noel, bloomed_this_turn: true}]
do:
  - {skill: Ahoy!}
expect:
  always: {marine: {card: hBP02-028}, A: {hand: [hBP02-030]}, order: [{kind: bloom, target: noel}]}
