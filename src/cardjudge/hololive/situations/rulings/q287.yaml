game: hololive
title: Moving Oruyanke away downs a Fubuki who needed its HP
title_ja: 〈おるやんけ〉を付け替えてHPが足りなくなったフブキはダウンする
source: Q287
A:
  hand: [hBP02-012]
  center: {card: hBP02-008, as: mover}
  back: [{card: hBP02-008, as: wounded, hp_left: 10, attached: [hBP02-089]}]
do:
  - {bloom: hBP02-012, onto: mover, use: [ちょっと動かしますね]}
expect:
  always: {mover: {attached: [hBP02-089]}, wounded: {zone: archive}, A: {life: 4}}
