game: hololive
title: Haato's Bloom effect deals a single 30 to a center with a tool
title_ja: 「全力でいくぞおおお！」は、ツールが付いたセンターに特殊ダメージ30を1回与える
source: Q314
A:
  hand: [hBP03-033]
  center: {card: hBP03-031, as: haato}
B:
  center: {card: hBP02-014, as: noel, attached: [hBP01-114, hBP02-100]}
do:
  - {bloom: hBP03-033, onto: haato}
expect:
  always: {noel: {damage: 20}, order: [{kind: damage, amount: 20}]}
