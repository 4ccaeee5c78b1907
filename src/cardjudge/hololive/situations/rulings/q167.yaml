game: hololive
title: A reduction of Arts damage leaves the special damage of the same Arts alone
title_ja: アーツのテキストによる特殊ダメージは、アーツダメージではない
source: Q167
A:
  center: {card: hBP01-057, as: lui, cheer: [red]}
B:
  collab: {card: hBP08-015, as: sora}
do:
  - {arts: 漆黒の翼で誘おう, target: sora}
expect:
  always: {sora: {damage: 20}, order: [{kind: damage, amount: 10}, {kind: damage, amount: 10}]}
