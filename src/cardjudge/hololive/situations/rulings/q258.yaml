game: hololive
title: Okanyan takes 10 off the special damage and 10 off the Arts damage
title_ja: 〈おかにゃん〉は、特殊ダメージとアーツのダメージをそれぞれ-10する
source: Q258
A:
  center: {card: hBP03-056, as: towa, cheer: [purple]}
B:
  center: {card: hSD03-002, as: okayu, attached: [hSD03-013]}
do:
  - {arts: 私を縛る固定概念を壊せ}
expect:
  always: {okayu: {damage: 40}, order: [{kind: damage, amount: 20}, {kind: damage, amount: 20}]}
