game: hololive
title: Shion's stick gives no second reroll once she has left the center
title_ja: 〈紫咲シオンの魔法のステッキ〉の付いたシオンがバックに下がると、推しスキルの2回目は使えない
source: Q273
A:
  oshi: hBP02-005
  holo_power: 3
  hand: [hBP02-047, hBP02-047, hBP02-087]
  center: {card: hBP02-044, as: shion, cheer: [purple]}
  back: [{card: hBP02-044, as: second}]
do:
  - {bloom: hBP02-047, onto: second, use: [いたずらの魔法, ねえ゛え゛え゛え゛え゛え゛え゛], dice: [1, 2]}
  - {support: hBP02-087, onto: shion}
  - {baton_pass: second}
  - {bloom: hBP02-047, onto: shion, use: [いたずらの魔法, ねえ゛え゛え゛え゛え゛え゛え゛], dice: [3]}
expect:
  always: {A: {holo_power: 2}, order: [{kind: roll, amount: 2}, {kind: roll, amount: 3}]}
