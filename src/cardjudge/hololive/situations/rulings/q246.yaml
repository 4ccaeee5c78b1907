game: hololive
title: Choco's Bloom effect deals one special damage, so a fan reduces it once
title_ja: 「誘惑の視線」の特殊ダメージは1回にまとめて与えるので、軽減も1回だけ
source: Q246
A:
  hand: [hBP02-060]
  center: {card: hSD04-002, as: choco}
  back: [{card: blank, as: patient, damage: 50}]
B:
  center: {card: hBP02-014, as: noel, attached: [hBP02-100]}
do:
  - {bloom: hBP02-060, onto: choco, use: [誘惑の視線]}
expect:
  always: {patient: {damage: 0}, noel: {damage: 40}, order: [{kind: damage, target: noel, amount: 40}]}
