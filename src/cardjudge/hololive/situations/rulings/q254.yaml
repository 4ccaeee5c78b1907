game: hololive
title: Shion's stick gives no third reroll when she leaves the center and returns
title_ja: 〈紫咲シオンの魔法のステッキ〉の付いたシオンがセンターに戻っても、推しスキルの3回目は使えない
source: Q254
A:
  oshi: hBP02-005
  holo_power: 3
  hand: [hBP02-047, hBP02-047, hBP02-047, hBP02-087, hBP01-106]
  center: {card: hBP02-044, as: shion, cheer: [purple]}
  back: [{card: hBP02-044, as: second}, {card: hBP02-044, as: third}]
do:
  - {bloom: hBP02-047, onto: second, use: [いたずらの魔法, ねえ゛え゛え゛え゛え゛え゛え゛], dice: [1, 2]}
  - {support: hBP02-087, onto: shion}
  - {bloom: hBP02-047, onto: third, use: [いたずらの魔法, ねえ゛え゛え゛え゛え゛え゛え゛], dice: [1, 2]}
  - {baton_pass: second}
  - {support: hBP01-106, pick: [shion]}
  - {bloom: hBP02-047, onto: shion, use: [いたずらの魔法, ねえ゛え゛え゛え゛え゛え゛え゛], dice: [3]}
expect:
  always:
    A: {holo_power: 1, center: shion}
    order: [{kind: roll, amount: 2}, {kind: roll, amount: 2}, {kind: roll, amount: 3}]
