game: hololive
title: Kotori reduces each of Ririka's two special damages
title_ja: 〈Kotori〉は、「お？　喧嘩する？」の2回の特殊ダメージをそれぞれ軽減する
source: Q422
A:
  hand: [hBP04-091]
  center: {card: hBP04-037, as: ririka, cheer: [red, red]}
B:
  center: {card: hBP01-067, as: kiara, attached: [hBP01-121]}
  collab: blank
do:
  - {support: hBP04-091}
  - {arts: お？　喧嘩する？, target: B.collab, pick: [kiara]}
expect:
  always:
    kiara: {damage: 60}
    order: [{kind: damage, target: kiara, amount: 40}, {kind: damage, target: kiara, amount: 20}]
