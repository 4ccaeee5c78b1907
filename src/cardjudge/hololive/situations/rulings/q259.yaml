game: hololive
title: Chocolat's healing and a Bloom effect resolve in either order
title_ja: 〈しょこら〉の回復とブルームエフェクトは、好きな順で解決できる
source: Q259
A:
  hand: [hSD04-007]
  archive: [hSD04-013]
  center: {card: hSD04-002, as: choco, damage: 30, attached: [hSD04-014]}
do:
  - {bloom: hSD04-007, onto: choco, use: [ちょっこーん！]}
expect:
  always: {choco: {damage: 10}, A: {hand: [hSD04-013]}}
  possible:
    - {order: [{kind: ability, card: hSD04-014}, {kind: ability, card: hSD04-007}]}
    - {order: [{kind: ability, card: hSD04-007}, {kind: ability, card: hSD04-014}]}
