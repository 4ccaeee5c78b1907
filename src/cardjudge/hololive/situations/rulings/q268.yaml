game: hololive
title: Calliope's SP skill can choose the Calliope in the collab position
title_ja: 「死神ラップ」はコラボポジションの〈森カリオペ〉も選べる
source: Q268
A:
  oshi: hBP02-007
  holo_power: 2
  center: {card: hBP02-059, as: lead, cheer: [purple, purple, purple]}
  collab: {card: hBP02-059, as: partner, cheer: [purple, purple, purple]}
B:
  center: {card: blank, hp: 400}
do:
  - {skill: 死神ラップ, pick: [partner]}
  - {arts: Featuring Myth, by: partner}
  - {arts: Featuring Myth, by: lead}
expect:
  always: {B.center: {damage: 240}}
