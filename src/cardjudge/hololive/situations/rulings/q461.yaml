game: hololive
title: Flare's Colourful Stream sends two cheer or none
title_ja: 「カラフルストリーム」でエールを送るなら、1枚ではなく2枚送る
source: Q461
A:
  center: {card: hBP05-067, as: flare, cheer: [yellow, yellow, yellow]}
  back: [{card: hBP02-028, as: marine}]
do:
  - {arts: みんなに笑っててほしいから, decline: [みんなに笑っててほしいから]}
expect:
  possible: [{marine: {cheer: 2}}, {marine: {cheer: 0}}]
  never: [{marine: {cheer: 1}}]
