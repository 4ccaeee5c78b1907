game: hololive
title: Aki's gift does not stop the life lost to a down
title_ja: 「異国の世界の姿」を使っても、ダウンによるライフは減る
source: Q311
A:
  center: {card: hBP03-056, as: towa, cheer: [purple]}
B:
  center: {card: hBP03-022, as: aki}
  collab: {card: blank, as: victim, hp: 30}
do:
  - {arts: 私を縛る固定概念を壊せ, target: aki, use: [異国の世界の姿], pick: [victim, aki]}
expect:
  always:
    B: {life: 4}
    order: [{kind: ability, card: hBP03-022}, {kind: down, target: victim}, {kind: life}]
