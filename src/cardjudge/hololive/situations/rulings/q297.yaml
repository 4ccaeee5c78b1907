game: hololive
title: Luna's SP skill can be used with every Luknight in the archive
title_ja: 〈ルーナイト〉が4枚ともアーカイブにあっても、「ルーナイト集合」は使える
source: Q297
A:
  oshi: hBP03-001
  holo_power: 2
  archive: [hBP03-105, hBP03-105, hBP03-105, hBP03-105]
  center: {card: hBP03-009, as: luna}
do:
  - {skill: ルーナイト集合}
expect:
  always: {A: {holo_power: 0, archive: 6}, luna: {attached: []}}
