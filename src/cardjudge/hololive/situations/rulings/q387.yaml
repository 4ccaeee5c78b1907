game: hololive
title: Ririka still deals her 30 to the collab when there is no center
title_ja: 相手のセンターがいなくても、「お？　喧嘩する？」の特殊ダメージ30はコラボに与えられる
source: Q387
A:
  hand: [hBP04-091]
  center: {card: hBP04-037, as: ririka, cheer: [red, red]}
B:
  center: null
  collab: blank
do:
  - {support: hBP04-091}
  - {arts: お？　喧嘩する？, target: B.collab}
expect:
  always: {B.collab: {damage: 110}, order: [{kind: damage, amount: 30}, {kind: damage, amount: 80}]}
