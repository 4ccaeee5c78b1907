game: hololive
title: After sending the cheer, Flare must return the matching 1st
title_ja: 「カラフルストリーム」でエールを送ったら、同名の1stを必ず手札に戻す
source: Q462
A:
  archive: [hBP02-032]
  center: {card: hBP05-067, as: flare, cheer: [yellow, yellow, yellow]}
  back: [{card: hBP02-033, as: marine}]
do:
  - {arts: みんなに笑っててほしいから, decline: [みんなに笑っててほしいから], use: [カラフルストリーム]}
expect:
  always: {marine: {cheer: 2}, A: {hand: [hBP02-032]}}
