game: hololive
title: Mumei's oshi skill reduces special damage
title_ja: 「文明の守護者」は特殊ダメージも軽減できる
source: Q28
A:
  hand: [hBP01-013]
  center: {card: hBP01-009, as: kanata}
B:
  oshi: hBP01-002
  holo_power: 2
  center: {card: hBP01-017, as: mumei}
do:
  - {bloom: hBP01-013, onto: kanata, use: [文明の守護者]}
expect:
  always: {mumei: {damage: 0}, B: {holo_power: 0}, order: [{kind: replace, ability: 文明の守護者}]}
