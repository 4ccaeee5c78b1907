game: hololive
title: Ayame's three archived cards make a single special damage of 120
title_ja: 「余ーだ余」で3枚アーカイブすると、特殊ダメージ120を1回与える
source: Q247
A:
  hand: 3
  center: {card: hSD02-009, as: ayame, cheer: [red, red, red]}
B:
  center: {card: hBP02-015, as: noel, attached: [hBP02-100]}
  collab: blank
do:
  - {arts: 余ーだ余, target: B.collab, use: [余ーだ余], pick: [3]}
expect:
  always: {noel: {damage: 110}, order: [{kind: damage, target: noel, amount: 110}]}
