game: hololive
title: Lamy's Snow flower resolves with every Yukimin in the archive
title_ja: 〈雪民〉が4枚ともアーカイブにあっても、「Snow flower」は使える
source: Q388
A:
  archive: [hBP04-106, hBP04-106, hBP04-106, hBP04-106]
  back: [{card: hBP04-044, as: lamy}]
do:
  - {collab: lamy}
expect:
  always: {lamy: {attached: []}, A: {archive: 4}, order: [{kind: ability, ability: Snow flower}]}
