game: hololive
title: A die equal to her life gives Flare both the +60 and the card
title_ja: 出た目がライフと同じなら、「みんなに笑っててほしいから」は+60されて1枚引く
source: Q463
A:
  life: 4
  center: {card: hBP05-067, as: flare, cheer: [yellow, yellow, yellow]}
do:
  - {arts: みんなに笑っててほしいから, use: [みんなに笑っててほしいから], dice: [4]}
expect:
  always: {B.center: {damage: 180}, A: {hand: 1}}
