game: hololive
title: Blooming after a collab gives no second collab effect
title_ja: コラボした後にBloomしても、コラボエフェクトはもう一度使えない
source: Q214
A:
  hand: [hBP01-036]
  center: {card: hSD01-008, as: azki, damage: 40}
  back: [{card: hBP01-033, as: aki}]
do:
  - {collab: aki, use: [ヒーリングランウェイ], dice: [1], pick: [azki]}
  - {bloom: hBP01-036, onto: aki}
expect:
  always: {azki: {damage: 20}, aki: {card: hBP01-036}}
  never: [{order: [{kind: standby, ability: ロゼ隊のみんな応援しててね！}]}]
