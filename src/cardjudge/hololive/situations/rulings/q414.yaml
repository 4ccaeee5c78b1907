game: hololive
title: Subaru's -30 reduces only the damage that she is taking when it is used
title_ja: 「メンタル！ フィジカル！ パッション！」の-30は、使った時のダメージだけを軽減する
source: Q414
# The Arts deals 30, and 50 more to a yellow holomem.
A:
  center: {card: hBP03-056, as: towa, cheer: [purple]}
B:
  oshi: hBP04-006
  holo_power: 4
  center: {card: hBP04-069, as: subaru}
do:
  - {arts: 私を縛る固定概念を壊せ, use: [メンタル！ フィジカル！ パッション！]}
expect:
  always: {subaru: {damage: 80}, B: {holo_power: 2}}
