game: hololive
title: Subaru's -30 applies to only one of Ririka's three damages
title_ja: 「メンタル！ フィジカル！ パッション！」で軽減できるのは、「お？　喧嘩する？」の3回のダメージのうち1回だけ
source: Q428
# The Arts deals 80, and 50 more to a yellow holomem.
A:
  hand: [hBP04-091]
  center: {card: hBP04-037, as: ririka, cheer: [red, red]}
B:
  oshi: hBP04-006
  holo_power: 6
  center: {card: hBP04-069, as: subaru}
do:
  - {support: hBP04-091}
  - {arts: お？　喧嘩する？, use: [メンタル！ フィジカル！ パッション！]}
expect:
  always:
    subaru: {damage: 180}
    B: {holo_power: 4}
    order: [{kind: damage, amount: 20}, {kind: damage, amount: 30}, {kind: damage, amount: 130}]
