game: hololive
title: V.7, declined once, is offered again for the next damage
title_ja: 「V.7」を一度見送っても、次のダメージで使える
source: Q55
A:
  hand: [hBP01-013]
  center: {card: hBP01-009, as: angel}
  back: [{card: hBP01-014, as: kanata}]
B:
  center: {card: hBP01-029, as: irys}
  collab: {card: hBP01-027, as: zeta}
do:
  - {collab: kanata, decline: [V.7]}
  - {bloom: hBP01-013, onto: angel, use: [V.7], dice: [1]}
expect:
  always: {irys: {damage: 50}, order: [{kind: damage, amount: 50}, {kind: roll, amount: 1}]}
