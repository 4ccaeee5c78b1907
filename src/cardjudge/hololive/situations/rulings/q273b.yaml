game: hololive
title: Shion's second reroll comes back when she and her stick return to the center
title_ja: 〈紫咲シオンの魔法のステッキ〉の付いたシオンがセンターに戻れば、推しスキルの2回目を使える
source: Q273
A:
  oshi: hBP02-005
  holo_power: 3
  hand: [hBP02-047, hBP02-047, hBP02-087, hBP01-106]
  center: {card: hBP02-044, as: shion, cheer: [purple]}
  back: [{card: hBP02-044, as: second}]
do:
  - {bloom: hBP02-047, onto: second, use: [いたずらの魔法, ねえ゛え゛え゛え゛え゛え゛え゛], dice: [1, 2]}
  - {support: hBP02-087, onto: shion}
  - {baton_pass: second}
  - {support: hBP01-106}
  - {bloom: hBP02-047, onto: shion, use: [いたずらの魔法, ねえ゛え゛え゛え゛え゛え゛え゛], dice: [1, 3]}
expect:
  always: {A: {holo_power: 1}, order: [{kind: roll, amount: 2}, {kind: roll, amount: 3}]}
