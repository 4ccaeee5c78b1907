game: hololive
title: Subaru's collab effect counts cheer only when it resolves
title_ja: 「全力で頑張るから」は、解決した時点のエールの枚数で決まる
source: Q417
A:
  hand: [hBP03-087]
  center: {card: hBP04-069, as: subaru, cheer: [yellow, yellow]}
  back: [{card: hBP04-070, as: partner, cheer: [yellow]}]
do:
  - {collab: partner, pick: [subaru]}
  - {support: hBP03-087, pick: [partner]}
  - {arts: おはようスバル}
expect:
  always: {subaru: {cheer: 3}, B.center: {damage: 50}}
