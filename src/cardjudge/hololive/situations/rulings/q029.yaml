game: hololive
title: Mumei's -50 cannot be split between special damage and Arts damage
title_ja: 「文明の守護者」の-50を特殊ダメージとアーツダメージに分けることはできない
source: Q29
A:
  center: {card: hBP01-087, as: kobo, cheer: [blue, blue, blue]}
B:
  oshi: hBP01-002
  holo_power: 4
  center: {card: hBP01-017, as: mumei}
  back: [{card: blank, damage: 30}]
do:
  - {arts: 波のマントラ, use: [波のマントラ, 文明の守護者]}
expect:
  always:
    mumei: {damage: 40}
    B: {holo_power: 2}
    order: [{kind: replace, ability: 文明の守護者}, {kind: damage, target: mumei, amount: 40}]
