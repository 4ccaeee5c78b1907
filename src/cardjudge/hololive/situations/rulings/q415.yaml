game: hololive
title: Subaru's -30, spent on the back, does not protect the center afterwards
title_ja: バックへの特殊ダメージに「メンタル！ フィジカル！ パッション！」を使うと、続くセンターへのダメージは軽減されない
source: Q415
A:
  center: {card: hBP01-087, as: kobo, cheer: [blue, blue]}
B:
  oshi: hBP04-006
  holo_power: 4
  center: {card: hBP04-067, as: front}
  back: [{card: hBP04-067, as: rear}]
do:
  - {arts: 雨のマントラ, use: [雨のマントラ, メンタル！ フィジカル！ パッション！]}
expect:
  always: {rear: {damage: 0}, front: {damage: 40}}
