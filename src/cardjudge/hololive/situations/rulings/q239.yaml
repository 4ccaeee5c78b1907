game: hololive
title: Calliope's two Arts come back to back, with no other Arts between them
title_ja: 「死神ラップ」による2回のアーツの間に、ほかのホロメンのアーツは使えない
source: Q239
A:
  oshi: hBP02-007
  holo_power: 2
  center: {card: hBP02-056, as: calliope, cheer: [purple]}
  collab: {card: hBP02-061, as: ina, cheer: [purple]}
do:
  - {skill: 死神ラップ}
  - {arts: "\"Cash-Money\""}
  - {arts: WAH!, by: ina}
expect:
  always:
    B.center: {damage: 110}
    order: [{kind: arts, card: hBP02-056}, {kind: arts, card: hBP02-056}, {kind: arts, card: hBP02-061}]
