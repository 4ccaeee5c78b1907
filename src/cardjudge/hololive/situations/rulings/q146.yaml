game: hololive
title: The first player may collab on their first turn
title_ja: 先攻の最初のターンでもコラボできる
source: Q146
turn: {number: 1}
A:
  back: [{card: hSD01-003, as: sora}]
do:
  - {collab: sora}
expect:
  always: {sora: {zone: collab}, A: {holo_power: 1}}
