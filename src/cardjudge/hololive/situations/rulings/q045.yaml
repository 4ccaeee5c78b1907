game: hololive
title: Neither of Kanata's collab bonuses is added to special damage
title_ja: 「お出かけ天使」の+10と+20は特殊ダメージには乗らない
source: Q45
A:
  center: {card: hBP03-052, as: towa, cheer: [purple]}
  back: [{card: hBP01-010, as: kanata}]
do:
  - {collab: kanata}
  - {arts: そういう感じなんだ}
expect:
  always: {B.center: {damage: 60}, order: [{kind: damage, amount: 10}, {kind: damage, amount: 50}]}
