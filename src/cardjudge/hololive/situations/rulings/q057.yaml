game: hololive
title: V.7 does not stop damage from its own player's cards
title_ja: 自分のカードによるダメージに「V.7」は使えない
source: Q57
A:
  center: {card: hBP01-032, as: aki, cheer: [green], attached: [hBP01-114]}
  collab: {card: hBP01-027, as: zeta}
do:
  - {arts: アロ～ナ！, use: [V.7]}
expect:
  always: {aki: {damage: 10}}
  never: [{order: [{kind: roll}]}]
