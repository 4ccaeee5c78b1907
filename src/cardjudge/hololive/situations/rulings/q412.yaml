game: hololive
title: Lamy's SP skill stays with her through a Bloom
title_ja: 「ぶーん、バリバリバリバリ」の効果は、Bloomした後も続く
source: Q412
A:
  oshi: hBP04-004
  holo_power: 3
  hand: [hBP04-048]
  center: {card: hBP04-047, as: lamy, cheer: [blue, blue, blue]}
B:
  back: [{card: blank, as: rear}]
do:
  - {skill: ぶーん、バリバリバリバリ}
  - {bloom: hBP04-048, onto: lamy}
  - {arts: 今日も祝福がありますように, use: [今日も祝福がありますように], pick: [rear]}
expect:
  always: {rear: {damage: 130}}
