game: hololive
title: Noel's oshi skill can follow a down by a Bloom effect
title_ja: ブルームエフェクトでダウンさせた時も、「白銀の騎士達」を使える
source: Q430
A:
  oshi: hBP05-001
  holo_power: 2
  hand: [hBP02-033]
  deck: [hBP02-014, 10]
  center: {card: hBP02-030, as: marine, under: [hBP02-028, hBP02-031]}
B:
  center: {card: blank, as: victim, hp: 50}
  back: [blank]
do:
  - {bloom: hBP02-033, onto: marine, use: [白銀の騎士達]}
expect:
  always: {victim: {zone: archive}, A: {hand: [hBP02-014], holo_power: 0}}
