game: hololive
title: Lamy's +100 applies to each special damage that she deals that turn
title_ja: 「ぶーん、バリバリバリバリ」の+100は、そのターンの特殊ダメージに毎回適用される
source: Q418
A:
  oshi: hBP04-004
  holo_power: 3
  hand: [hBP04-048]
  cheer_deck: [blue, 5]
  back: [{card: hBP04-047, as: lamy, cheer: [blue, blue], attached: [hBP04-106]}]
B:
  back: [{card: blank, as: rear, hp: 400}]
do:
  - {skill: ぶーん、バリバリバリバリ}
  - {collab: lamy, pick: [rear]}
  - {bloom: hBP04-048, onto: lamy}
  - {arts: 今日も祝福がありますように, by: lamy, use: [今日も祝福がありますように], pick: [rear]}
expect:
  always:
    rear: {damage: 250}
    order: [{kind: damage, target: rear, amount: 120}, {kind: damage, target: rear, amount: 130}]
